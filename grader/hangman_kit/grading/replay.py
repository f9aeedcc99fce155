"""Playing transcripts against a program, with no score and no stand-ins."""

from collections.abc import Iterable, Iterator

from hangman_kit.grading.examiner import Examiner
from hangman_kit.report.text import describe
from hangman_kit.run.program import Program
from hangman_kit.spec.cases import Case
from hangman_kit.spec.result import Check
from hangman_kit.spec.settings import Settings
from hangman_kit.spec.source import Source


def replay(cases: Iterable[Case], source: Source, settings: Settings) -> Iterator[Check]:
    """Yield each case's verdict. Each has the time of a whole grading."""
    for case in cases:
        with Program(source, settings.limits, None, settings.names, settings.rules) as program:
            examiner = Examiner(program, settings)
            (attempt,) = examiner.attempt([examiner.trial(case)])
        evidence = attempt.failures[0].evidence if attempt.failures else None
        message = describe(evidence) if evidence else ""
        yield Check(case.id, case.part, case.title, not evidence, message, evidence=evidence)
