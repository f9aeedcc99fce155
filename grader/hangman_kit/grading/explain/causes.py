"""Gathering the broken rules under their causes, and saying what each cause is."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from hangman_kit.grading.examiner import Attempt
from hangman_kit.grading.explain.advice import AS_ASKED, CONSOLE, console_advice, evident
from hangman_kit.grading.explain.errors import diagnose_fault, note_on, why_not_run
from hangman_kit.grading.explain.lines import start_of, tells_nothing_more, traced
from hangman_kit.grading.explain.naming import depends_on_chance, find_repair, matching, symptoms_of
from hangman_kit.grading.judges.console import ConsoleTrial
from hangman_kit.grading.judges.trial import Code, Failure, Setup
from hangman_kit.grading.scoring import Scoring, Verdict
from hangman_kit.run.executor.slips import SLIPS, VAGUE
from hangman_kit.run.executor.stand_ins import METHODS
from hangman_kit.run.replies import Fault, Slip
from hangman_kit.spec.result import Diagnosis, Evidence
from hangman_kit.spec.settings import HELPERS, STATUS

MOST_SEARCHES = 14  # for a repair, in one submission


@dataclass(eq=False)
class Cause:
    """One thing to fix."""

    verdicts: list[Verdict]  # of the rules that it breaks; the first has the example
    evidence: Evidence
    diagnoses: list[Diagnosis] = field(default_factory=list)
    cases: set[str] = field(default_factory=set)  # the ids of those that it is known to fail
    is_proved: bool = False  # its line comes from an error or a repair, and is no guess
    is_unwritten: bool = False
    stops_all: bool = False  # its other rules never got as far as what they are about

    @property
    def failure(self) -> Failure:
        return self.verdicts[0].failed[0].failure


def explain(scoring: Scoring) -> list[Cause]:
    """Return the causes of the public failures. Correct work costs nothing here."""
    explainer = Explainer(scoring)
    for verdicts in scoring.verdicts.values():
        for verdict in sorted((one for one in verdicts if one.failed), key=_directness):
            explainer.add(verdict)
    return explainer.causes


def _directness(verdict: Verdict) -> tuple[bool, bool, bool]:
    """Put first the rules that fail in just the way that they are about."""
    rule, failure = verdict.rule, verdict.failed[0].failure
    is_indirect = failure.kind not in ("", rule.covers) or failure.code == Code.NOT_RUN
    return rule.unaided, is_indirect, rule.covers.startswith("tie-")


def _is_the_same(one: Fault | None, other: Fault | None) -> bool:
    """One line that raises one kind of error has one fault, whatever values its text holds."""
    return bool(one and other and other == (replace(one, text=other.text) if one.location else one))


def _clarity(cause: Cause) -> int:
    """Rank what is said of a cause: nothing, what happened, a mistake, or an evident slip."""
    if not (first := next(iter(cause.diagnoses), None)):
        return 0
    if first.id in (*VAGUE, "never-ends") or first.message == cause.evidence.problem:
        return 1
    return 3 if first.id in SLIPS else 2


def _is_alike(one: Failure, other: Failure) -> bool:
    are_choices = all(failure.kind.startswith(("size", "tie-")) for failure in (one, other))
    is_at_the_console = one.code in CONSOLE or one.code == Code.NOT_SHOWN
    return one.code == other.code and (are_choices or is_at_the_console or one.kind == other.kind)


class Explainer:
    """Takes the broken rules one by one, so that a cause is found before its effects."""

    def __init__(self, scoring: Scoring) -> None:
        self.causes: list[Cause] = []
        self._scoring, self._program, self._examiner = scoring, scoring.program, scoring.examiner
        self._names = scoring.course.settings.names
        self._searches = 0

    def add(self, verdict: Verdict) -> None:
        if known := next(self._known_causes(verdict), None):
            known.verdicts.append(verdict)
            return
        new = self._explain(verdict)
        if not (new.diagnoses or new.is_proved) and (known := self._earlier_step(verdict)):
            known.verdicts.append(verdict)
            return
        for old in [one for one in self.causes if self._are_one(one, new)]:
            self.causes.remove(old)
            lead, other = (new, old) if _clarity(new) > _clarity(old) else (old, new)
            if old.evidence.location == new.evidence.location and _clarity(other) == 2:
                lead.diagnoses += [one for one in other.diagnoses if one not in lead.diagnoses]
            if other.is_proved and not lead.is_proved:
                lead.evidence = replace(lead.evidence, location=other.evidence.location)
            lead.verdicts += other.verdicts
            lead.cases |= other.cases
            lead.is_proved |= other.is_proved
            new = lead
        self.causes.append(new)

    def _known_causes(self, verdict: Verdict) -> Iterator[Cause]:
        """Yield the causes that account for a rule, the surest first."""
        failed, part = verdict.failed[0], verdict.part
        failure, kin = failed.failure, self._causes_in(failed.case.subject)
        written = {one.case.id for one in verdict.failed if not one.case.draw} or {failed.case.id}
        yield from (one for one in self.causes if _is_the_same(one.failure.fault, failure.fault))
        yield from (one for one in kin if written <= one.cases or one.stops_all)
        if failure.kind not in ("", verdict.rule.covers) or failure.kind.startswith("tie-"):
            # Its first wrong step is another rule's. Ties mean nothing until the largest is kept.
            kinds = (failure.kind, "size" if failure.kind.startswith("tie-") else None)
            for cause in kin:
                about = [(one.rule.covers, one.failed[0].failure.kind) for one in cause.verdicts]
                yield from (cause for covers, kind in about if covers == kind and kind in kinds)
        if failure.code == Code.NOT_RUN:
            yield from self._causes_in(part.id)
        is_overall = verdict.rule.unaided or (part.kind == "speed" and failure.code != Code.GROWS)
        if is_overall:  # it fails for whatever else is wrong, and seldom for a reason of its own
            yield from (one for one in kin if failed.case.id in one.cases or part.kind == "speed")
            lent: tuple[str, ...] = ()
            for name in filter(self._causes_in, HELPERS if failed.case.games else ()):
                lent += (name,)
                if part.kind == "speed" or self._is_changed_by(lent, failed):
                    yield from self._causes_in(name)
            yield from (one for one in kin if failure.kind and _is_alike(one.failure, failure))
            for cause in (one for one in kin if any(v.rule.tests_status for v in one.verdicts)):
                yield from [cause] if self._is_changed_by((STATUS,), failed) else ()

    def _earlier_step(self, verdict: Verdict) -> Cause | None:
        """Compare the board and the lives after every turn, and not only what the case looks at."""
        failed, games = verdict.failed[0], []
        for game in failed.case.games if failed.case.kind == "games" else ():
            states = ({k: s[k] for k in s.keys() & {"pattern", "lives"}} for s in game.states[1:])
            turns = (
                replace(turn, expect=state) for turn, state in zip(game.turns, states, strict=True)
            )
            games.append(replace(game, turns=tuple(turns)))
        if not games:
            return None
        case = replace(failed.case, games=tuple(games))
        first = self._examiner.run(case, failed.trial.setup).failures[:1]
        kin = self._causes_in(verdict.part.id)
        return next(
            (one for one in kin for step in first if step.kind and _is_alike(one.failure, step)),
            None,
        )

    def _is_changed_by(self, lent: tuple[str, ...], failed: Attempt) -> bool:
        return not self._examiner.run(failed.case, Setup(lent, alone=True)).fails_like(failed)

    def _causes_in(self, part: str) -> list[Cause]:
        """Return the causes that show in a part, with the dearest first."""
        own = [one for one in self.causes if any(v.part.id == part for v in one.verdicts)]
        return sorted(own, key=lambda one: -sum(verdict.rule.points for verdict in one.verdicts))

    def _are_one(self, old: Cause, new: Cause) -> bool:
        is_same_line = old.evidence.location == new.evidence.location
        if (old.is_proved and new.is_proved) or (is_same_line and (old.is_proved or new.is_proved)):
            return is_same_line
        if new.is_proved and old.verdicts[0].failed[0].case.id in new.cases:
            return True
        if old.verdicts[0].part != new.verdicts[0].part:
            return False
        is_alike = new.verdicts[0].rule.unaided or _is_alike(old.failure, new.failure)
        return bool(old.diagnoses and old.diagnoses == new.diagnoses) or (is_same_line and is_alike)

    def _explain(self, verdict: Verdict) -> Cause:
        failed, program = verdict.failed[0], self._program
        fault, trusted = failed.failure.fault, self._trusted(verdict)
        evidence = traced(self._examiner, failed, trusted)
        cause = Cause([verdict], evidence, stops_all=_never_starts(failed))
        found, place = self._evident(verdict, trusted), None
        if found:
            cause.diagnoses, place = [found], found.location
        if (not found or found.id == "never-ends") and not tells_nothing_more(failed):
            slip = self._repair(cause, trusted)
            cause.diagnoses = self._names_for(cause, slip)
            place = slip.location if slip else place
        cause.is_proved = bool(place or (fault and fault.location == evidence.location))
        cause.is_unwritten = bool(fault and fault.is_unwritten and not found)
        name = self._names.get(failed.case.subject, "")
        place, note = place or evidence.location or start_of(program, name), self._notes(cause)
        if verdict.is_a_leak or any(one.id == "depends-on-chance" for one in cause.diagnoses):
            evidence = replace(evidence, snippet="")
        if fault and (cause.is_unwritten or fault.kind == "syntax"):  # an example adds nothing
            evidence = Evidence(why_not_run(fault, program))
        cause.evidence = replace(evidence, location=place, note=note)
        return cause

    def _trusted(self, verdict: Verdict) -> list[str]:
        """Return the functions that cannot be at fault, as the case fails with stand-ins too."""
        others = [] if verdict.rule.unaided else verdict.part.builds_on
        return [
            *map(self._names.__getitem__, others),
            *(("__init__", *METHODS) if "game" in others else ()),
        ]

    def _evident(self, verdict: Verdict, trusted: list[str]) -> Diagnosis | None:
        """Name what needs no repair to confirm it."""
        failed, part, program = verdict.failed[0], verdict.part, self._program
        failure = failed.failure
        if failure.code == Code.GROWS:
            return evident(failure.kind, part.id, place=failure.evidence.location)
        if verdict.is_a_leak:
            slips = program.slips(failed.trial.plan[-1], trusted, 1)
            for slip in (one for one in slips if "share" in one.id):
                return evident(slip.id, part.id, slip.subject, slip.location)
            return evident("state-kept-between-calls", part.id)
        if failure.fault:
            return diagnose_fault(failure.fault, part, program, self._scoring.course.settings)
        is_chance = part.id == "choose_family" and depends_on_chance(self._examiner, failed)
        return evident("depends-on-chance", part.id) if is_chance else None

    def _repair(self, cause: Cause, trusted: list[str]) -> Slip | None:
        verdict, self._searches = cause.verdicts[0], self._searches + 1
        if verdict.part.kind == "speed" or self._searches > MOST_SEARCHES:
            return None
        part = self._scoring.verdicts[verdict.part.id]
        near = cause.evidence.location.line if cause.evidence.location else 1
        if repair := find_repair(self._examiner, verdict, part, trusted, near):
            cause.cases |= repair.mends
        return repair.slip if repair else None

    def _names_for(self, cause: Cause, slip: Slip | None) -> list[Diagnosis]:
        """Try first the ways of naming a mistake that say most."""
        failure, part = cause.failure, cause.verdicts[0].part
        edit = (
            [evident(slip.id, part.id, slip.subject)] if slip and slip.id in SLIPS | VAGUE else []
        )
        if slip and slip.id in SLIPS:
            return edit
        name, hint = console_advice(failure, cause.verdicts[0].failed[0].case)
        is_plain = hint == AS_ASKED or cause.stops_all
        known = cause.diagnoses or ([] if is_plain else self._known_mistakes(cause))
        chooser = self._names["choose_family"]
        if (part.id, failure.kind) == ("game", "size") and not slip:
            is_called = any(chooser in step.location.code for step in cause.evidence.trace)
            if not is_called and all(one.id == "choose-ignores-size" for one in known):
                return [evident("never-cheats", part.id, chooser)]
        if known or name:
            return known or [Diagnosis(name, part.id, cause.evidence.problem, hint), *edit]
        if part.kind == "function" and failure.symptom == "None":
            return [evident("returns-nothing", part.id)]
        if part.kind == "speed" and failure.code == Code.WRONG:
            return [evident("wrong-on-long-lists", part.id)]
        return [replace(one, message=f"{cause.evidence.problem} {one.message}") for one in edit]

    def _known_mistakes(self, cause: Cause) -> list[Diagnosis]:
        """A mistake may be known by this rule's cases, or by those of another that it breaks."""
        part = cause.verdicts[0].part
        verdicts = [one for one in self._scoring.verdicts[part.id] if not one.rule.unaided]
        known = [one for one in self._scoring.course.signatures if one.diagnosis.part == part.id]
        mended = [one for one in verdicts if one.failed and one.failed[0].case.id in cause.cases]
        # Kit 1.0 lent a class less, so a mistake that it stored may now pass a case more.
        spare = 1 if part.kind == "class" and not part.rules else 0
        about = [*cause.verdicts, *(() if cause.failure.code in CONSOLE else mended)]
        for own in ([one] if part.rules else verdicts for one in about):
            group = {attempt.case.id for verdict in own for attempt in verdict.attempts}
            if found := matching(group, symptoms_of(verdicts), known, spare):
                cause.cases |= {
                    case for one in found for case in one.symptoms if one.symptoms[case]
                }
                return [signature.diagnosis for signature in found]
        return []

    def _notes(self, cause: Cause) -> str:
        verdict, failed, fault = cause.verdicts[0], cause.verdicts[0].failed[0], cause.failure.fault
        name = self._names.get(failed.case.subject)
        notes = [note_on(fault, self._program) if fault and not cause.diagnoses else ""]
        if verdict.is_a_leak:
            notes.append("This passes alone and fails after other checks.")
        elif failed.case.extra or failed.case.rule not in ("", verdict.rule.id):
            notes.append("This case breaks no one rule, so it costs the cheapest of its part.")
        places = [one.location for one in self._program.outline if one.name == name]
        if len(places) > 1:  # an old draft further down wins, which is easy to overlook
            first, last = (place.cell or f"line {place.line}" for place in places[-2:])
            notes.append(
                f"`{name}` is defined in {first} and again in {last}. The last one counts."
            )
        if failed.outcome.used_stand_in:
            lent = [self._names.get(one.removesuffix("_alone"), one) for one in failed.trial.lent]
            notes.append(f"A working {' and '.join(lent)} stood in for yours in this check.")
        return " ".join(filter(None, [cause.evidence.note, *notes]))


def _never_starts(failed: Attempt) -> bool:
    """Tell whether a console, given good answers, does not get as far as a first guess."""
    trial, game = failed.trial, next(iter(failed.case.games), None)
    if not isinstance(trial, ConsoleTrial) or trial.covers[0] != "questions" or not game:
        return False
    return not trial.dialogue((game,), failed.outcome).fit().arrives
