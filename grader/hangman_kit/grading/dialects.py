"""Finding out which questions a console game really asks, by trying other scripts on it."""

from collections.abc import Sequence

from hangman_kit.grading.examiner import Examiner, Verdict
from hangman_kit.grading.judges.dialogue import NO_NEW_GAME
from hangman_kit.grading.judges.script import DIALECTS, Dialect
from hangman_kit.grading.judges.trial import Failure

PROBES = 4  # failed cases on which each dialect is tried


def find_dialect(
    examiner: Examiner, verdicts: list[Verdict], lent: Sequence[str]
) -> Dialect | None:
    """Return the one dialect that brings the game back in step, if there is one."""
    failed = [v for v in verdicts if v.has_failed and not v.attempts[0].is_hopeless]
    # A game that only fails to show something has understood every question.
    failed = [v for v in failed if not v.attempts[0].failures[0].kind.startswith("shows-")]
    if len(failed) < 2 or not examiner.program.budget.may_explain:
        return None
    # Only these have a y to type, so take them beside the plainest.
    with_yes = [v for v in failed if len(v.case.games) > 1 or v.case.games[0].count]
    probes = list({v.case.id: v for v in (*failed[: PROBES // 2], *with_yes)}.values())[:PROBES]
    controls = [verdict for verdict in verdicts if not verdict.has_failed][:1]
    cases = [verdict.case for verdict in (*probes, *controls)]
    trials = [examiner.trial(case, lent, dialect) for dialect in DIALECTS for case in cases]
    attempts = examiner.attempt(trials)
    best, best_gain = None, 1
    for number, dialect in enumerate(DIALECTS):
        gain = 0
        for verdict, attempt in zip(
            probes + controls, attempts[number * len(cases) :], strict=False
        ):
            before, after = _trouble(verdict.attempts[0].failures), _trouble(attempt.failures)
            is_refused = _is_refused(dialect, verdict.attempts[0].failures, attempt.failures)
            gain += (after < before) - len(cases) * (after > before or is_refused)
        if gain > best_gain:
            best, best_gain = dialect, gain
    return best


def _is_refused(dialect: Dialect, before: Sequence[Failure], after: Sequence[Failure]) -> bool:
    """Tell whether the game asked again for a good answer, or took the dialect's yes for a no."""
    then, now = ({failure.symptom for failure in failures} for failures in (before, after))
    takes_yes_for_no = dialect.yes_no != Dialect().yes_no and NO_NEW_GAME in now - then
    return takes_yes_for_no or any(symptom.startswith("refuses ") for symptom in now)


def _trouble(failures: Sequence[Failure]) -> tuple[bool, int]:
    """A game that is out of step is worse off than one that only fails to show something."""
    kinds = {failure.kind for failure in failures}
    return "" in kinds, len(kinds)
