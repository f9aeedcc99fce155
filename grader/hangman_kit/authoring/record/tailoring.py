"""Making a draft's texts follow its settings, around whatever the instructor has written."""

import json
import os
import re
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from hangman_kit import __version__
from hangman_kit.authoring import stock
from hangman_kit.authoring.record.answers import redrawn
from hangman_kit.authoring.record.merging import Clash, Texts, merge_course, renamed, variables
from hangman_kit.authoring.stock import place, stock_texts
from hangman_kit.authoring.texts import TEMPLATES
from hangman_kit.authoring.texts.handout import emptied
from hangman_kit.authoring.texts.presets import follow_preset
from hangman_kit.base.files import decode, read_text, write_atomic
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.base.messages import KitError
from hangman_kit.base.yamlfile import flow
from hangman_kit.course.settings_file import read_settings
from hangman_kit.spec.game import GameRules
from hangman_kit.spec.settings import Settings, Version

Contents = dict[str, bytes]  # by path from the course's root
BESIDE_SETTINGS = ("rubric.yaml", "marking.yaml", "handout.md", "extra-credit.md", "families.svg")
NAMED_LIST = re.compile(r"""(?i)\bwordlist["']? *: *["']?([^\n,}"'#]+)""")


def require_solution(files: CourseFiles) -> None:
    if not files.solution.exists():
        raise KitError(f"{files.root}: has no solution. Is this a student's copy?")


def contents(files: CourseFiles) -> Contents:
    """Read the files that make up a course, and none of what else lies in its folder."""
    names = [*BESIDE_SETTINGS, "notebooks/assignment.md"]
    for folder in ("solution", "transcripts", "wordlists", "recorded"):
        top = place(files, folder)
        paths = [path for path in sorted(top.rglob("*")) if "__pycache__" not in path.parts]
        names += [path.relative_to(top.parent).as_posix() for path in paths]
    names.append(files.settings.name)  # last, as it is what makes a folder a course
    found = {name: path.read_bytes() for name in names if (path := place(files, name)).is_file()}
    lists = {}
    for name in (name for name in found if name.endswith((".yaml", ".yml")) and files != KIT):
        for listed in NAMED_LIST.findall(decode(found[name])):
            relative = Path(os.path.normpath(Path(name).parent / listed.strip()))
            if not relative.is_absolute() and place(files, relative.as_posix()).is_file():
                lists[relative.as_posix()] = place(files, relative.as_posix()).read_bytes()
    return lists | found


def within_root(found: Contents) -> Contents:
    """Leave out a word list that lies above the course."""
    return {name: data for name, data in found.items() if not name.startswith("..")}


@contextmanager
def draft(found: Contents, root: Path) -> Iterator[CourseFiles]:
    """Write a course to a temporary folder. An error in it is told as if it were at `root`."""
    with tempfile.TemporaryDirectory() as folder:
        # Deep enough for a word list that lies above the course.
        depth = max(Path(name).parts.count("..") for name in found)
        files = CourseFiles(Path(folder).resolve().joinpath(*["course"] * (depth + 1)))
        files.root.mkdir(parents=True)
        for name, data in found.items():
            write_atomic(files.root / name, data)
        try:
            yield files
        except KitError as error:
            raise KitError(str(error).replace(str(files.root), str(root))) from None


def write_changes(files: CourseFiles, before: Contents, after: Mapping[str, bytes]) -> None:
    """Make the course's files those of `after`."""
    for name, data in after.items():
        if before.get(name) != data:
            write_atomic(place(files, name), data)
    for name in before.keys() - after.keys():
        place(files, name).unlink()


def changed_texts(before: Contents, after: Contents) -> list[str]:
    """Name the files that differ, among those that people read."""
    names = (name for name in before | after if not name.startswith(("recorded/", "wordlists/")))
    return sorted(name for name in names if before.get(name) != after.get(name))


FIRST_RELEASE = "1.0.0"


@dataclass(frozen=True)
class Originals:
    """The texts, and the kit and the settings for which they were written."""

    kit: str
    preset: str
    rules: str
    names: dict[str, str]
    layout: str  # the parts, and whether there are written questions
    texts: dict[str, str]
    clashes: tuple[Clash, ...] = ()

    @classmethod
    def of(cls, settings: Settings, texts: dict[str, str]) -> "Originals":
        parts = [(part.id, part.number, part.title) for part in settings.parts]
        layout = json.dumps([parts, bool(settings.written_points)])
        rules = json.dumps(asdict(settings.rules))
        return cls(__version__, settings.preset, rules, settings.version.names, layout, texts)

    @property
    def is_of_this_kit(self) -> bool:
        """Whether the same release wrote them. A third number mends code, and changes no text."""
        return self.kit.split(".")[:2] == __version__.split(".")[:2]

    def changes_to(self, now: "Originals") -> list[str]:
        """Name the settings of the game that are no longer those of these texts."""
        before, after = (json.loads(one.rules) | {"preset": one.preset} for one in (self, now))
        changes = [f"`{key}: {flow(after[key])}`" for key in after if after[key] != before[key]]
        return changes if self.names == now.names else [*changes, "the new `names`"]

    def unsettled(self, files: CourseFiles) -> list[Clash]:
        """Return the clashes whose lines the instructor has not touched since."""
        return [one for one in self.clashes if one.offset is not None and line_of(one, files)]

    def merge_base(self, files: CourseFiles) -> dict[str, str]:
        """Return the texts without the changes that clashed, so that a merge weighs them again."""
        texts = dict(self.texts)
        for clash in reversed(self.unsettled(files)):
            before, after = texts[clash.file][: clash.offset], texts[clash.file][clash.offset :]
            texts[clash.file] = before + clash.base + after.removeprefix(clash.new)
        return texts


def line_of(clash: Clash, files: CourseFiles) -> int | None:
    """Return where the instructor's side of a clash now stands, if anywhere."""
    path = place(files, clash.file)
    text = f"\n{read_text(path)}" if path.exists() and clash.own.strip() else ""
    before, found, _ = text.partition(f"\n{clash.own}")
    return before.count("\n") + 1 if found else None


def read_originals(files: CourseFiles) -> Originals:
    """The first release kept no originals, so the kit has those."""
    if (path := files.originals).exists():
        try:
            stored = Originals(**(data := json.loads(read_text(path))))
            return replace(stored, clashes=tuple(Clash(**one) for one in data.get("clashes", ())))
        except (ValueError, TypeError):
            raise KitError(f"{path}: is damaged. Restore it from a copy of the course.") from None
    with zipfile.ZipFile(TEMPLATES / "first-release.zip") as archive:
        texts = {name: archive.read(name).decode() for name in archive.namelist()}
    rules = json.dumps(asdict(GameRules()))
    return Originals(FIRST_RELEASE, "standard", rules, Version().names, "", texts)


def write_originals(files: CourseFiles, originals: Originals) -> None:
    write_atomic(files.originals, json.dumps(asdict(originals), indent=1) + "\n")


def is_due(files: CourseFiles, originals: Originals) -> bool:
    """Tell whether the texts lag behind the settings. Those of an older kit are left alone."""
    now = Originals.of(read_settings(files.settings), {})
    if not originals.changes_to(now):
        return originals.is_of_this_kit and originals.layout != now.layout
    if originals.is_of_this_kit:
        return True
    if files.settings.parent != files.root:
        raise KitError(f"{files.settings}: is the kit's own. Start a course with `hangman init`.")
    raise KitError(
        f"{files.settings}: this course was made by kit {originals.kit}, so its texts cannot "
        "follow new `rules`, `names` or a `preset`. Run `hangman upgrade` first."
    )


def tailor(files: CourseFiles, old: Originals) -> tuple[Originals, list[str]]:
    """Rewrite a draft. Return its new originals, and the settings that stayed as they were."""
    notes = follow_preset(files, old.preset)
    settings = read_settings(files.settings)
    names = settings.version.names
    renames = {name: names[part] for part, name in old.names.items() if name != names[part]}
    found = {name: data for name, data in contents(files).items() if _is_text(name)}
    own = {name: decode(data) for name, data in found.items()}
    _check_names_are_free(files, renames, own.get(stock.SOLUTION, "") + own.get(stock.STRATEGY, ""))
    new = stock_texts(settings)
    for name in new:
        if name.startswith("transcripts/"):
            new[name] = redrawn(new[name], Path(name), settings.rules.blank)
    base = _prepared(old.merge_base(files), renames)
    merged = merge_course(base, _prepared(own, renames), new)
    originals = Originals.of(settings, new)
    changes = old.changes_to(originals) + ([] if old.is_of_this_kit else ["the upgrade"])
    cause = " and ".join(changes) or "the new `parts`"
    causes = {renamed(one.file, one.own, renames): one.cause for one in old.clashes}
    clashes = tuple(
        replace(clash, file=name, cause=causes.get(clash.own, cause))
        for name, result in merged.items()
        for clash in result.clashes
    )
    for name in own.keys() - merged.keys():
        (files.root / name).unlink()
    for name, result in merged.items():
        if result.text != own.get(name):
            write_atomic(files.root / name, result.text)
    return replace(originals, clashes=clashes), notes


def _is_text(name: str) -> bool:
    is_source = name.endswith((".py", ".md", ".yaml", ".yml", ".svg"))
    return is_source and name != "assignment.yaml" and not name.startswith(("..", "wordlists/"))


def _check_names_are_free(files: CourseFiles, renames: dict[str, str], solution: str) -> None:
    """Refuse a name that the solution gives to something else, as one would hide the other."""
    in_use = set(variables(solution).values())
    for old, new in renames.items():
        if old in in_use and new in in_use and new not in renames:
            where = re.search(rf"(?m)^[^#\n]*: *[\"']?{new}\b", text := read_text(files.settings))
            line = text.count("\n", 0, where.end() if where else 0) + 1
            raise KitError(
                f"{files.settings}:{line}: the solution uses `{new}` for something else. "
                f"Choose another name for `{old}`."
            )


def _prepared(texts: Texts, renames: dict[str, str]) -> dict[str, str]:
    return {
        name: renamed(name, emptied(text) if name == stock.HANDOUT else text, renames)
        for name, text in texts.items()
    }
