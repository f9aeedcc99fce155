"""What a class's marks are out of: a setting, on which no student's entry has any effect."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from hangman_kit.base.files import MEGABYTE, read_text
from hangman_kit.classroom.members import ClassMember
from hangman_kit.classroom.output import GRADES
from hangman_kit.classroom.policy import Policy
from hangman_kit.classroom.store import Store
from hangman_kit.classroom.tables import figure
from hangman_kit.spec.settings import Settings


@dataclass(frozen=True)
class Maximum:
    """`awaits_marking`: a mark is not final until a person has marked the work."""

    points: float
    awaits_marking: bool
    warnings: tuple[str, ...] = ()


def settle_maximum(
    policy: Policy, settings: Settings, members: Sequence[ClassMember], folder: Path, store: Store
) -> Maximum:
    """Take the policy's `out_of`, else what the first release made it, else the automatic one."""
    automatic, written = settings.max_score, settings.written_points
    if (earlier := store.memo("maximum")) is None:
        counted_written = written and _first_release_added_written_points(members, folder, store)
        inherited = automatic + written if counted_written else None
        earlier = {"inherited": inherited, "points": inherited}
        store.keep_memo("maximum", earlier)
    chosen = policy.out_of or earlier["inherited"]
    points, warnings = chosen or automatic, []
    if chosen and not policy.out_of:
        warnings.append(
            f"The marks stay out of {figure(points)}. An earlier kit added the written points to "
            "everybody's maximum because somebody had `points`, which this one never does. "
            f"Put `out_of: {figure(points)}` in the policy to confirm it, or "
            f"`out_of: {figure(automatic)}` to count the automatic points alone."
        )
    if earlier["points"] not in (None, points):
        warnings.append(
            f"Every mark is now out of {figure(points)}, in place of {figure(earlier['points'])}."
        )
    return Maximum(points, points > automatic if chosen else written > 0, tuple(warnings))


def remember_maximum(maximum: Maximum, store: Store) -> None:
    """Keep it once a run is complete, so that the next can report a change."""
    store.keep_memo("maximum", store.memo("maximum") | {"points": maximum.points})


def _first_release_added_written_points(
    members: Sequence[ClassMember], folder: Path, store: Store
) -> bool:
    """Go by its own table, since the policy may have gained its first `points` since."""
    text = read_text(folder / GRADES, 100 * MEGABYTE) if (folder / GRADES).is_file() else ""
    table = csv.DictReader(io.StringIO(text))
    columns = table.fieldnames or ()
    if "manual_points" in columns and "out_of" not in columns:
        return any((row["manual_points"] or "")[:1].isdigit() for row in table)
    was_graded = "out_of" not in columns and store.memo("scores") is not None
    return was_graded and any(member.decision.points > 0 for member in members)
