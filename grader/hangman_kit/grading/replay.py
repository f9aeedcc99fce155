"""Playing transcripts against a program, with no score and no stand-ins."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from hangman_kit.grading.judging.examiner import judge
from hangman_kit.grading.judging.trial import Trial
from hangman_kit.report.text import describe
from hangman_kit.run.program import Program
from hangman_kit.spec.cases import Case
from hangman_kit.spec.result import Check
from hangman_kit.spec.settings import Limits
from hangman_kit.spec.source import Source


def replay(cases: Iterable[Case], source: Source, limits: Limits) -> Iterator[Check]:
    """Yield each case's verdict. One on a large list has the time of a whole grading."""
    with Program(source, limits) as program:
        for case in cases:
            stand_ins = frozenset(["choose_family"] if case.opponent else [])
            program.refresh(stand_ins)
            seconds = limits.total_seconds if case.part == "speed" else limits.check_seconds
            if failure := judge(Trial(case, program, seconds, stand_ins)):
                evidence = failure.evidence
                if broken := next((f for f in program.load_faults if f.kind == "syntax"), None):
                    evidence = replace(evidence, note=f"{broken.location}: {broken.message}.")
                yield Check(
                    case.id, case.part, case.title, False, describe(evidence), evidence=evidence
                )
            else:
                yield Check(case.id, case.part, case.title, True)
