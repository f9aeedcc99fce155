"""Judging speed by how the counted work of each line grows from a small input to a large one."""

from collections.abc import Iterator
from dataclasses import replace

from hangman_kit.grading.judges.calls import CallTrial
from hangman_kit.grading.judges.games import start_arguments
from hangman_kit.grading.judges.trial import Code, Failure, Trial, failure_by
from hangman_kit.run.program import Job
from hangman_kit.run.replies import Fault, Outcome, Work
from hangman_kit.spec.cases import growth_of
from hangman_kit.spec.result import Evidence

READ = ("pattern", "remaining", "lives")


class GrowthTrial(Trial):
    """Answers are not compared here: a wrong one is charged in its own part."""

    def jobs(self) -> list[Job]:
        if self.case.calls:
            jobs = CallTrial(self.case, self.settings, self.setup).jobs()
        else:
            steps = [(0, 0, None, READ), (0, 1, self.case.games[0].turns[0].guess, READ)]
            starts = [[(game.word_text, start_arguments(game))] for game in self.case.games]
            jobs = [self.job("games", [self.name, start, steps, False]) for start in starts]
        return [replace(job, extras=job.extras | {"report_work": True}) for job in jobs]

    def failures(self, outcomes: list[Outcome]) -> Iterator[Failure]:
        growth, (small, large) = growth_of(self.case.workload), outcomes
        what = self.name if self.case.calls else "Starting a game and guessing once"
        given = (("input", f"{growth.sizes[0]} {growth.unit}, then {growth.sizes[1]}"),)
        before = {(work.location, work.is_items): work.count for work in small.work}
        pairs = [(work, before.get((work.location, work.is_items), 0)) for work in large.work]
        grown = [pair for pair in pairs if pair[0].count > growth.allowed * pair[1]]
        excess = [pair for pair in grown if pair[0].count > growth.floor]
        readings = [value for seen in outcomes for value in (seen.lost, *seen.readings.values())]
        fault = next((value for value in readings if isinstance(value, Fault)), None)
        if excess:
            overcalled = [work for work, _ in grown if work.location.code.startswith("def ")]
            drivers = [pair for pair in excess if _function(pair[0], large) not in overcalled]
            work, earlier = max(drivers or excess, key=lambda pair: pair[0].count)
            problem = (
                f"For {growth.sizes[1]} {growth.unit}, line {work.location.line} {_did(work)}. "
                f"For {growth.sizes[0]} {growth.unit} that was {earlier:,}."
            )
            expected = f"at most {growth.allowed} times as much work"
            evidence = Evidence(problem, given, expected, location=work.location)
            yield Failure(Code.GROWS, evidence, Code.GROWS.value, kind=growth.diagnosis)
        elif fault:
            yield failure_by(fault, what, Evidence("", given))
        elif self._is_idle(large):
            evidence = Evidence(f"{what} gave no result that could be measured.", given)
            yield Failure(Code.IDLE, evidence, Code.IDLE.value)

    def _is_idle(self, seen: Outcome) -> bool:
        """Code that does nothing is fast too."""
        if self.case.calls:
            return not seen.reading()
        return all(seen.reading(f"0.0.{key}") == seen.reading(f"0.1.{key}") for key in READ)


def _function(line: Work, seen: Outcome) -> Work | None:
    """Return the count of calls of the function that holds a line."""
    place = line.location
    above = [
        work
        for work in seen.work
        if (work.location.file, work.location.cell) == (place.file, place.cell)
        if work.location.code.startswith("def ") and work.location.line <= place.line
    ]
    return max(above, key=lambda work: work.location.line, default=None)


def _did(work: Work) -> str:
    return f"looked at {work.count:,} items" if work.is_items else f"ran {work.count:,} times"
