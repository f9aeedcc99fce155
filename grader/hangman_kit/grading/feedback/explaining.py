"""Explaining each broken rule: where it shows, and what causes it."""

from dataclasses import dataclass, replace

from hangman_kit.grading.examination import Examination
from hangman_kit.grading.feedback.advice import ADVICE, evident
from hangman_kit.grading.feedback.errors import diagnose_fault, note_on
from hangman_kit.grading.feedback.locating import traced
from hangman_kit.grading.feedback.places import holder_of, start_of
from hangman_kit.grading.feedback.probes import matching, symptoms_of
from hangman_kit.grading.feedback.repairs import Repairs
from hangman_kit.grading.judges.dialogue import (
    CHARGES_FOR_A_GUESS,
    CRASHES_ON_A_GUESS,
    NO_NEW_GAME,
    SKIPS_THE_QUESTIONS,
    STARTS_UNASKED,
)
from hangman_kit.grading.judges.growth import GREW
from hangman_kit.grading.scoring import LEAK, Charge, Standing
from hangman_kit.run.replies import Fault
from hangman_kit.spec.result import Diagnosis, Evidence, Location
from hangman_kit.spec.settings import STATUS

MOST_EXPLAINED = 40  # rules of one part; a course without a rubric has one for each case
DIALECT_HINT = "Ask exactly the handout's questions, in its order, and read nothing else."


@dataclass(frozen=True)
class Explanation:
    """What a student is told about one broken rule."""

    reason: str = ""
    location: Location | None = None
    evidence: Evidence | None = None  # of its smallest failing case
    diagnoses: tuple[Diagnosis, ...] = ()
    follows: str = ""
    is_unwritten: bool = False


def explain(examination: Examination) -> dict[str, Explanation]:
    """Return an explanation for each broken rule, by its id. Correct work costs nothing here."""
    explainer = Explainer(examination)
    for standings in examination.standings.values():
        for standing in standings:
            if not standing.is_met:
                explainer.add(standing)
    return explainer.told


def _is_the_same(one: Fault, other: Fault | None) -> bool:
    """One line that raises one kind of error has one fault, whatever values its text holds."""
    return other == (replace(one, text=other.text) if other and one.location else one)


def _tests(standing: Standing, lent: list[str]) -> bool:
    """Tell whether a rule is about one of the things that were lent."""
    return standing.part.id in lent or (STATUS in lent and standing.rule.tests_status)


class Explainer:
    """Goes through the broken rules in order, so that a cause is told before its effects."""

    def __init__(self, examination: Examination) -> None:
        self.told: dict[str, Explanation] = {}
        self._examination, self._program = examination, examination.program
        self._repairs = Repairs(examination.examiner)
        self._broken: dict[str, Standing] = {}
        self._explained: dict[str, str] = {}  # cases that a named mistake fails, and its rule

    def add(self, standing: Standing) -> None:
        told = self._explain(standing) if standing.charges else self._waiting(standing)
        named = {
            (one.id, one.message): rule for rule, t in self.told.items() for one in t.diagnoses
        }
        if told.diagnoses and all((one.id, one.message) in named for one in told.diagnoses):
            first = told.diagnoses[0]
            told = replace(told, diagnoses=(), follows=named[first.id, first.message])
        self.told[standing.rule.id], self._broken[standing.rule.id] = told, standing

    def _waiting(self, standing: Standing) -> Explanation:
        subject = standing.verdicts[-1].case.subject
        causes = [one for one in self._broken.values() if one.part.id == subject]
        crashes = [one for one in causes if one.charges and one.charges[0].failure.fault]
        for cause in (crashes or causes or list(self._broken.values()))[:1]:
            return self._following(cause.rule.id, standing.lost_unseen, None)
        return Explanation(standing.lost_unseen)

    def _following(self, rule: str, reason: str, evidence: Evidence | None) -> Explanation:
        cause = self.told[rule]
        return Explanation(
            reason, cause.location, evidence, (), cause.follows or rule, cause.is_unwritten
        )

    def _explain(self, standing: Standing) -> Explanation:
        charge, part = standing.charges[0], standing.part
        fault, evidence = charge.failure.fault, charge.failure.evidence
        if rule := self._earlier_cause(standing):
            if fault and fault.is_unwritten and self.told[rule].is_unwritten:
                return self._following(rule, self._unrun(fault), evidence)
            return self._following(rule, evidence.problem, evidence)
        names = self._examination.course.settings.names
        trusted = [names[name] for name in part.builds_on if not self._examination.is_faulty(name)]
        evidence = traced(self._examination.examiner, charge, trusted)
        found = self._diagnose(standing, evidence)
        place = next((one.location for one in found if one.location), evidence.location)
        place = place or start_of(self._program, names.get(charge.case.subject, ""))
        if not found and (rule := self._same_place(standing, place)):
            return self._following(rule, evidence.problem, evidence)
        found = [replace(one, rule=standing.rule.id, location=place) for one in found]
        is_unwritten = bool(fault and fault.is_unwritten and not found)
        evidence = replace(evidence, location=place, note=self._notes(charge, evidence, found))
        if fault and (is_unwritten or fault.kind == "syntax"):  # an example adds nothing
            evidence = Evidence(self._unrun(fault), location=place, note=evidence.note)
        return Explanation(evidence.problem, place, evidence, tuple(found), "", is_unwritten)

    def _unrun(self, fault: Fault) -> str:
        """Say which function could not be tried at all."""
        if fault.kind == "missing":
            return f"There is no `{fault.text}` in the file."
        if fault.kind == "syntax":
            return "Nothing that calls this function can be checked until its syntax is right."
        holder = fault.location and holder_of(self._program, fault.location)
        name = f"`{holder.name.rpartition('.')[2]}`" if holder else "A function"
        return f"{name} is not written yet."

    def _earlier_cause(self, standing: Standing) -> str:
        """Return a broken rule that is known to have the same cause."""
        charge, examiner = standing.charges[0], self._examination.examiner
        if charge.after in self.told:
            return charge.after
        for rule, other in self._broken.items():
            theirs = other.charges[0].failure.fault if other.charges else None
            if theirs and _is_the_same(theirs, charge.failure.fault):
                return rule
        plainest = self._examination.standings[standing.part.id][0]
        is_astray = any(not one.failure.kind for one in plainest.charges)
        if charge.failure.symptom == "out of step" and is_astray and plainest.rule.id in self.told:
            return plainest.rule.id  # it loses step with no bad answer too
        causes = {self._explained.get(one.case.id, "") for one in standing.charges}
        if all(causes):
            return self._explained[charge.case.id]
        if not standing.rule.unaided:
            return ""
        faulty = self._examination.lent[standing.part.id]
        for lent in [*([name] for name in faulty), faulty]:
            if lent and not examiner.attempt([examiner.trial(charge.case, lent)], True)[0].failures:
                return self._dearest([one for one in self._broken.values() if _tests(one, lent)])
        kinds = {failure.kind for failure in charge.attempt.failures[:1]}
        broken = [one for one in self._broken.values() if one.charges]
        return self._dearest([one for one in broken if one.rule.covers in kinds - {""}])

    def _dearest(self, standings: list[Standing]) -> str:
        return max(standings, key=lambda one: one.rule.points).rule.id if standings else ""

    def _same_place(self, standing: Standing, place: Location) -> str:
        """What fails in a known way, at a known line, has no new cause."""
        failure = standing.charges[0].failure
        for rule, other in self._broken.items():
            is_alike = other.charges and other.charges[0].failure.symptom == failure.symptom
            is_console = standing.part.kind == "console" and is_alike
            is_class = (
                other.charges and other.part == standing.part and standing.part.kind == "class"
            )
            is_kin = (
                is_class and bool(failure.kind) and other.charges[0].failure.kind == failure.kind
            )
            is_here = self.told[rule].location == place
            if is_here and (standing.rule.unaided or is_console or is_kin):
                return rule
        return ""

    def _diagnose(self, standing: Standing, evidence: Evidence) -> list[Diagnosis]:
        """Try the surest ways of naming a mistake first."""
        charge, part, examination = standing.charges[0], standing.part, self._examination
        failure, dialect = charge.failure, examination.dialect
        if failure.symptom == GREW:
            return [evident(failure.kind, part.id)]
        is_first = not any(other.part == part for other in self._broken.values())
        if (
            dialect
            and part.kind == "console"
            and (failure.kind == dialect.kind or (is_first and not part.rules))
        ):
            return [Diagnosis(dialect.id, part.id, dialect.message, DIALECT_HINT)]
        settings = examination.course.settings
        if failure.fault and (
            found := diagnose_fault(failure.fault, part, self._program, settings)
        ):
            return [found]
        if charge.attempt.is_hopeless:
            return []
        if self._program.budget.may_explain and len(self.told) < MOST_EXPLAINED:
            if self._repairs.depends_on_chance(charge) and part.id == "choose_family":
                return [evident("depends-on-chance", part.id)]
            for slip in self._repairs.confirmed(charge, self._functions(charge, evidence)):
                return [evident(slip.id, part.id, slip.subject, slip.location)]
        return self._known_mistakes(standing) or self._by_symptom(standing)

    def _functions(self, charge: Charge, evidence: Evidence) -> set[str]:
        """Return the functions that may hold the cause: those traced, and for a class, all."""
        names = {step.function for step in evidence.trace}
        holder = evidence.location and holder_of(self._program, evidence.location)
        names |= {holder.name.rpartition(".")[2]} if holder else set()
        return names | {self._examination.course.settings.names[charge.case.subject]}

    def _known_mistakes(self, standing: Standing) -> list[Diagnosis]:
        part = standing.part
        standings = [s for s in self._examination.standings[part.id] if not s.rule.unaided]
        verdicts = [verdict for one in standings for verdict in one.verdicts]
        group = standing.verdicts if part.rules else verdicts
        known = [
            one for one in self._examination.course.signatures if one.diagnosis.part == part.id
        ]
        failed = {verdict.case.id for verdict in verdicts if verdict.has_failed}
        found = matching({v.case.id for v in group}, symptoms_of(standings), failed, known)
        for signature in found:
            self._explained |= {c: standing.rule.id for c, s in signature.symptoms.items() if s}
        return [signature.diagnosis for signature in found]

    def _by_symptom(self, standing: Standing) -> list[Diagnosis]:
        failure, part = standing.charges[0].failure, standing.part
        # What a console does at the end says little unless the lives are known to be right.
        shows = {other.kind for other in standing.charges[0].attempt.failures}
        is_in_step = bool(part.rules) and "shows-lives" not in shows
        is_whole = is_in_step and len(standing.charges) == len(standing.verdicts)
        causes = {
            "state-kept-between-calls": failure.symptom == LEAK,
            "returns-nothing": part.kind == "function" and failure.symptom == "None",
            "console-refuses-a-good-answer": failure.symptom.startswith("refuses "),
            "console-plays-once": failure.symptom in ("does not ask", NO_NEW_GAME) and is_whole,
            "console-asks-its-questions-once": failure.symptom == SKIPS_THE_QUESTIONS,
            "console-never-asks-to-stop": failure.symptom == STARTS_UNASKED,
            "console-never-stops": failure.symptom == "reads on" and is_whole,
            "console-crashes-on-a-bad-guess": failure.gist == CRASHES_ON_A_GUESS,
            "console-charges-for-a-bad-guess": failure.gist == CHARGES_FOR_A_GUESS,
            "console-game-goes-on": failure.symptom == "goes on" and is_in_step,
            "wrong-on-long-lists": part.kind == "speed" and not failure.fault,
        }
        return [evident(name, part.id) for name in ADVICE if causes.get(name)][:1]

    def _notes(self, charge: Charge, evidence: Evidence, found: list[Diagnosis]) -> str:
        fault, names = charge.failure.fault, self._examination.course.settings.names
        notes = [evidence.note, note_on(fault, self._program) if fault and not found else ""]
        name = names.get(charge.case.subject)
        places = [one.location for one in self._program.outline if one.name == name]
        if len(places) > 1:  # an old draft further down wins, which is easy to overlook
            first, last = (place.cell or f"line {place.line}" for place in places[-2:])
            notes.append(
                f"`{name}` is defined in {first} and again in {last}. The last one counts."
            )
        if charge.attempt.outcome.used_stand_in:
            lent = " and ".join(names.get(part, part) for part in charge.attempt.trial.lent)
            notes.append(f"A working {lent} stood in for yours in this check.")
        return "\n".join(filter(None, notes))
