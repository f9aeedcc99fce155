"""Running the known mistakes, to learn how each fails the public cases."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from hangman_kit.authoring.mistakes import Mistake
from hangman_kit.authoring.own_rule import ANOTHER_RULE, has_own_rule, still_true
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import KIT
from hangman_kit.grading.grader import HELPERS
from hangman_kit.grading.judging.examiner import NONE, Examiner
from hangman_kit.grading.scoring.diagnosis import Signature
from hangman_kit.grading.scoring.findings import symptoms_of
from hangman_kit.run.program import Program
from hangman_kit.spec.cases import Case
from hangman_kit.spec.result import Diagnosis
from hangman_kit.spec.settings import Limits
from hangman_kit.spec.source import Cell, Source


def as_source(code: str) -> Source:
    return Source("evil_hangman.py", (Cell(code),))


def record_signatures(
    mistakes: list[Mistake], solution: str, cases: Sequence[Case]
) -> list[Signature]:
    """Return the signatures of the mistakes that have a message."""
    jobs = []
    if has_own_rule(cases):
        mistakes, jobs = still_true(mistakes), [(ANOTHER_RULE, read_text(KIT.solution))]
    jobs += [(m, code) for m in mistakes if m.message for code in m.versions(solution)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        found = pool.map(lambda job: list(_signatures(job[0], job[1], cases)), jobs)
    distinct = {repr(signature): signature for each in found for signature in each}
    return list(distinct.values())


def fails_any(code: str, cases: Sequence[Case]) -> bool:
    """Tell whether the code fails one of the cases."""
    with Program(as_source(code), Limits()) as program:
        examiner = Examiner(program, Limits())
        return any(examiner.attempt(case, fresh=case.kind == "play") for case in cases)


def _signatures(mistake: Mistake, code: str, cases: Sequence[Case]) -> Iterator[Signature]:
    # A student may make a helper's mistake inside the class, without calling the helper.
    parts = [mistake.part, "game"] if mistake.part in HELPERS else [mistake.part]
    with Program(as_source(code), Limits()) as program:
        examiner = Examiner(program, Limits())
        for part in parts:
            own = [case for case in cases if case.part == part and not case.workload]
            if failures := examiner.examine_all(own, NONE, try_own=False, stages_left=0):
                diagnosis = Diagnosis(mistake.id, part, mistake.message, mistake.hint)
                yield Signature(diagnosis, symptoms_of(failures))
