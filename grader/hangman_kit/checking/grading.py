"""Grading one submission. Every front calls `grade`, so no two can disagree."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

from hangman_kit.checking.cases import Case
from hangman_kit.checking.course import Course
from hangman_kit.checking.errors import UnreadableSubmission
from hangman_kit.checking.examiner import Examiner
from hangman_kit.checking.findings import Failures, evident, find_mistakes
from hangman_kit.checking.judging.trial import Failure
from hangman_kit.checking.program import Program
from hangman_kit.checking.reports.text import describe
from hangman_kit.checking.result import Check, Diagnosis, Evidence, PartScore, Result
from hangman_kit.checking.settings import PART_NAMES, Part
from hangman_kit.checking.source import Source
from hangman_kit.checking.submission import read_submission
from hangman_kit.checking.text import counted
from hangman_kit.checking.workloads import WORKLOADS

ATTEMPTED = 0.8  # code that fails more than this share of a part may be fast by doing nothing
HELPERS = ("word_pattern", "word_families", "choose_family")
BUILDS_ON = {
    "word_families": HELPERS[:1],
    "game": HELPERS,
    "play": (*HELPERS, "game"),
    "speed": HELPERS,
}


def grade_path(path: Path, course: Course) -> Result:
    """Grade a `.py`, an `.ipynb`, or a folder or zip that holds one."""
    try:
        return grade(read_submission(path), course)
    except UnreadableSubmission as problem:
        return needs_review(path.name, str(problem), course)


def needs_review(name: str, reason: str, course: Course) -> Result:
    """Return the result for a submission that a person must look at."""
    return Result(name, "needs_review", 0, course.settings.max_score, reason)


def grade(source: Source, course: Course, only: Collection[str] | None = None) -> Result:
    """Grade the code in a confined worker. `only` limits the result to some parts."""
    try:
        with Program(source, course.settings.limits) as program:
            return Grading(program, course).run(only)
    except (OSError, RuntimeError) as error:  # such as a full disk, or no room for a process
        message = f"The grader could not run the code: {error}"
        return Result(source.name, "grader_error", 0, course.settings.max_score, message)


@dataclass
class Marks:
    """How one part went."""

    part: Part
    cases: list[Case]
    failures: Failures = field(default_factory=dict)
    stand_ins: frozenset[str] = frozenset()
    excused: set[str] = field(default_factory=set)
    diagnoses: list[Diagnosis] = field(default_factory=list)
    hidden_failures: int = 0  # in public checks' worth

    @property
    def score(self) -> PartScore:
        part, passed = self.part, len(self.cases) - len(self.failures) - self.hidden_failures
        points = round(part.points * passed / len(self.cases), 2)
        return PartScore(part.id, part.number, part.title, points, part.points)


class Grading:
    """One submission's way through the parts.

    Hidden cases run last, and nothing that the code says from then on reaches the result.
    """

    def __init__(self, program: Program, course: Course) -> None:
        self._program, self._course = program, course
        self._examiner = Examiner(program, course.settings.limits)
        self._marks: dict[str, Marks] = {}

    def run(self, only: Collection[str] | None) -> Result:
        parts = self._course.settings.parts
        wanted = [part.id for part in parts if only is None or part.id in only]
        needed = {*wanted, *(helper for name in wanted for helper in BUILDS_ON.get(name, ()))}
        parts = tuple(part for part in parts if part.id in needed or "speed" in needed)
        for done, part in enumerate(parts, 1):
            self._check_public(part, 2 * len(parts) - done)
        notices = (*self._program.source.notices, *self._program.notices)
        self._look_for_chance()
        for done, part in enumerate(parts, 1):
            self._check_hidden(self._marks[part.id], len(parts) - done)
        marks = [self._marks[name] for name in wanted]
        scores = tuple(mark.score for mark in marks)
        diagnoses = {found.id: found for mark in reversed(marks) for found in mark.diagnoses}
        return Result(
            self._program.source.name,
            "graded",
            round(sum(part.score for part in scores), 2),
            round(sum(part.max_score for part in scores), 2),
            parts=scores,
            checks=tuple(check for mark in marks for check in self._checks(mark)),
            diagnoses=tuple(d for mark in marks for d in mark.diagnoses if diagnoses[d.id] is d),
            warnings=notices,
            guards=self._program.guards,
        )

    def _is_faulty(self, part: str) -> bool:
        """A part that is switched off counts as faulty, since nobody has to write it."""
        marks = self._marks.get(part)
        return marks is None or bool(marks.failures or marks.hidden_failures)

    def _examine(self, part: str, cases: list[Case], stages_left: int) -> Failures:
        faulty = [name for name in BUILDS_ON.get(part, ()) if self._is_faulty(name)]
        earlier = [f for n in faulty if n in self._marks for f in self._marks[n].failures.values()]
        try_own = part != "speed" and not any(failure.lost_the_worker for failure in earlier)
        stand_ins = frozenset(PART_NAMES[name] for name in faulty)
        self._marks[part].stand_ins = self._marks[part].stand_ins or stand_ins
        # A function's own speed is measured on the student's function, never on its stand-in.
        direct = [case for case in cases if case.workload and case.calls]
        others = [case for case in cases if case not in direct]
        failures = self._examiner.examine_all(others, stand_ins, try_own, stages_left)
        if direct:
            lent = stand_ins & {"word_pattern"}
            failures |= self._examiner.examine_all(direct, lent, False, stages_left)
        return failures

    def _check_public(self, part: Part, stages_left: int) -> None:
        cases = [case for case in self._course.cases if case.part == part.id]
        marks = self._marks[part.id] = Marks(part, cases)
        marks.failures = self._examine(part.id, cases, stages_left)
        for case in cases:
            if part.id == "speed" and self._is_charged_already(case, marks.failures.get(case.id)):
                marks.excused.add(case.id)
                del marks.failures[case.id]
        if marks.failures:
            marks.diagnoses = find_mistakes(part.id, cases, marks.failures, self._course.signatures)

    def _is_charged_already(self, case: Case, failure: Failure | None) -> bool:
        """Tell whether a speed check was fast enough, and wrong as its own part was wrong."""
        home = WORKLOADS[case.workload].part if case.workload else "game"
        if home not in self._marks:
            return failure is not None  # that part is switched off
        if not failure or not self._is_faulty(home):
            return False
        marks = self._marks[home]
        is_attempted = len(marks.failures) <= ATTEMPTED * len(marks.cases)
        return failure.did_the_work or (is_attempted and not failure.fault)

    def _look_for_chance(self) -> None:
        """Where no known mistake fits, see whether other seeds give other answers."""
        limits = self._course.settings.limits
        puzzles = [
            marks
            for marks in self._marks.values()
            if marks.part.id != "speed" and not marks.diagnoses
            if any(not failure.fault for failure in marks.failures.values())
        ]
        if not puzzles or self._program.seconds > limits.total_seconds / 6:
            return
        with Program(self._program.source, limits, seed=1) as program:
            examiner = Examiner(program, limits)
            for marks in puzzles:
                for case in marks.cases:
                    first = marks.failures.get(case.id)
                    if first and not first.fault and program.seconds < limits.total_seconds / 12:
                        second = examiner.attempt(case, marks.stand_ins)
                        if not second or second.symptom != first.symptom:
                            marks.diagnoses = [evident("depends-on-chance", marks.part.id)]
                            break

    def _check_hidden(self, marks: Marks, stages_left: int) -> None:
        """A public check counts only if its twin passes too. All fresh cases count as one check."""
        part, public = marks.part.id, {case.id for case in marks.cases}
        hidden = [case for case in self._course.hidden if case.part == part]
        cases = [case for case in hidden if case.id in public and case.id not in marks.failures]
        if not marks.failures:
            cases += [case for case in hidden if case.id not in public]
        if cases:
            failed = self._examine(part, cases, stages_left).keys()
            marks.hidden_failures = len(failed & public) or bool(failed)
        if marks.hidden_failures > len(public) / 2:
            marks.diagnoses.append(evident("fits-only-the-public-cases", part))

    def _checks(self, marks: Marks) -> list[Check]:
        def order(case: Case) -> tuple[int, int]:
            failure = marks.failures.get(case.id)
            if not failure:
                return 3, 0
            if marks.part.id == "speed":  # "what grew" says more than "did not finish"
                return (0 if not failure.fault else 1), 0
            return (1 if failure.is_unwritten or not failure.evidence.given else 0), case.size

        checks = [self._check(case, marks) for case in sorted(marks.cases, key=order)]
        if any(case.part == marks.part.id for case in self._course.hidden):
            checks.append(_hidden_check(marks))
        return checks

    def _check(self, case: Case, marks: Marks) -> Check:
        if not (failure := marks.failures.get(case.id)):
            excuse = "Not charged here: this belongs to another part." * (case.id in marks.excused)
            return Check(case.id, case.part, case.title, True, excuse)
        evidence = self._explained(failure, marks.stand_ins)
        return Check(case.id, case.part, case.title, False, describe(evidence), evidence=evidence)

    def _explained(self, failure: Failure, stand_ins: frozenset[str]) -> Evidence:
        """Point at the syntax error that hides a definition, and own up to any stand-in."""
        evidence, fault = failure.evidence, failure.fault
        if fault and fault.kind == "missing":
            for cause in self._program.load_faults:
                if cause.location and self._defines_at(cause.location.cell, fault.text, cause.kind):
                    problem = f"`{fault.text}` could not be loaded: {cause.message}."
                    return Evidence(problem, location=cause.location)
        if failure.is_unwritten:
            return Evidence(evidence.problem, location=evidence.location)
        if stand_ins and not evidence.note:
            names = " and ".join(sorted(stand_ins))
            return replace(evidence, note=f"A working {names} stood in for yours in this check.")
        return evidence

    def _defines_at(self, label: str, name: str, kind: str) -> bool:
        code = next(cell.code for cell in self._program.source.cells if cell.label == label)
        return kind == "syntax" and (not label or f"{name}(" in code or f"class {name}" in code)


def _hidden_check(marks: Marks) -> Check:
    message = ""
    if marks.hidden_failures:
        message = (
            "Your code fails on hidden cases that test the same rules with other words. "
            f"That costs as much as {counted(marks.hidden_failures, 'public check')}."
        )
    elif marks.failures:
        message = "These cost nothing more. They run in full once the public checks pass."
    name = marks.part.id
    return Check(f"hidden-{name}", name, "The hidden cases", not message, message, hidden=True)
