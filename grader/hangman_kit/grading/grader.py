"""Grading one submission. Every front calls `grade`, so no two can disagree."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from hangman_kit.base.errors import UnreadableSubmission
from hangman_kit.course.loading import Course
from hangman_kit.grading.judging.examiner import Examiner
from hangman_kit.grading.scoring.findings import Failures, evident, find_mistakes
from hangman_kit.grading.scoring.marks import Marks
from hangman_kit.run.program import Program
from hangman_kit.spec.cases import Case
from hangman_kit.spec.result import Check, PartScore, Result, RuleScore
from hangman_kit.spec.settings import PART_NAMES, Part
from hangman_kit.spec.source import Source
from hangman_kit.submission.reading import read_submission

OUT_OF_TIME = (
    "The time ran out before every check had run, so the score is not final. "
    "Look for slow code, above all outside the functions."
)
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


class Grading:
    """One submission's way through the parts.

    Hidden cases run last, and nothing that the code says from then on reaches the result.
    """

    def __init__(self, program: Program, course: Course) -> None:
        self._program, self._course = program, course
        self._examiner = Examiner(program, course.settings.limits)
        self._marks: dict[str, Marks] = {}
        self._is_unproved = False  # time ran out for checks that the code may well pass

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
        checks = tuple(check for mark in marks for check in mark.checks(self._program))
        return Result(
            self._program.source.name,
            "needs_review" if self._is_unproved else "graded",
            round(sum(part.score for part in scores), 2),
            round(sum(part.max_score for part in scores), 2),
            OUT_OF_TIME if self._is_unproved else "",
            parts=scores,
            checks=checks,
            rules=tuple(_rule(part, checks) for part in scores),
            diagnoses=tuple(d for mark in marks for d in mark.diagnoses if diagnoses[d.id] is d),
            warnings=notices,
            guards=self._program.guards,
        )

    @property
    def _has_syntax_error(self) -> bool:
        """In a notebook one spoils only its cell, but in a .py file it spoils everything."""
        places = [fault.location for fault in self._program.load_faults if fault.kind == "syntax"]
        return any(place and not place.cell for place in places)

    @property
    def _has_failed_nothing(self) -> bool:
        return all(f.was_skipped for marks in self._marks.values() for f in marks.failures.values())

    def _is_faulty(self, part: str) -> bool:
        """A part that is switched off counts as faulty, since nobody has to write it."""
        marks = self._marks.get(part)
        return marks is None or marks.is_faulty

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
        marks = self._marks[part.id] = Marks(
            part, cases, any(case.part == part.id for case in self._course.hidden)
        )
        marks.failures = self._examine(part.id, cases, stages_left)
        if self._program.is_slow_to_load or self._has_failed_nothing:
            self._is_unproved |= any(failure.was_skipped for failure in marks.failures.values())
        if part.id == "speed":
            marks.charge_once(self._marks)
        if self._has_syntax_error:
            marks.diagnoses = [evident("syntax-error", part.id)]
        elif marks.failures:
            marks.diagnoses = find_mistakes(part.id, cases, marks.failures, self._course.signatures)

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
            failures = self._examine(part, cases, stages_left)
            failed = {name for name, failure in failures.items() if not failure.was_skipped}
            self._is_unproved |= len(failed) < len(failures)
            marks.hidden_failures = len(failed & public) or bool(failed)
        if marks.hidden_failures > len(public) / 2:
            marks.diagnoses.append(evident("fits-only-the-public-cases", part))


def _rule(part: PartScore, checks: tuple[Check, ...]) -> RuleScore:
    rule = RuleScore(part.id, part.id, part.title, part.score, part.max_score)
    for check in checks:
        if check.part == part.id and not check.passed and not check.waived:
            place = check.evidence.location if check.evidence else None
            reason = check.evidence.problem if check.evidence else check.message
            return replace(rule, met=False, location=place, reason=reason, example=check.id)
    return rule
