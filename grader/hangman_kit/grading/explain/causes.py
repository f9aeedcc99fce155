"""Explaining each broken rule: where it shows, and what causes it."""

from dataclasses import dataclass, replace

from hangman_kit.grading.examiner import Attempt
from hangman_kit.grading.explain.advice import evident
from hangman_kit.grading.explain.errors import diagnose_fault, note_on
from hangman_kit.grading.explain.lines import holder_of, start_of, tells_nothing_more, traced
from hangman_kit.grading.explain.naming import Repairs, matching, symptoms_of
from hangman_kit.grading.judges.trial import Code, Setup
from hangman_kit.grading.scoring import Scoring, Verdict
from hangman_kit.run.replies import Fault
from hangman_kit.spec.result import Diagnosis, Evidence, Location
from hangman_kit.spec.settings import STATUS

MOST_EXPLAINED = 40  # rules; a course without a rubric has one for each case
PLAIN_FROM_THE_CODE = (Code.EXTRA_LINE, Code.SKIPS_THE_COUNT, Code.OTHER_ORDER, Code.OTHER_YES)
NAMES = {
    Code.REFUSES: "console-refuses-a-good-answer",
    Code.DOES_NOT_ASK: "console-plays-once",
    Code.NO_NEW_GAME: "console-plays-once",
    Code.SKIPS_THE_QUESTIONS: "console-asks-its-questions-once",
    Code.STARTS_UNASKED: "console-never-asks-to-stop",
    Code.CRASHES_ON_A_GUESS: "console-crashes-on-a-bad-guess",
    Code.CHARGES_FOR_A_GUESS: "console-charges-for-a-bad-guess",
    Code.GOES_ON: "console-game-goes-on",
}


@dataclass(frozen=True)
class Explanation:
    """What a student is told about one broken rule."""

    reason: str = ""
    location: Location | None = None
    evidence: Evidence | None = None  # of its smallest failing case
    diagnoses: tuple[Diagnosis, ...] = ()
    follows: str = ""
    is_unwritten: bool = False


def explain(scoring: Scoring) -> dict[str, Explanation]:
    """Return an explanation for each broken rule, by its id. Correct work costs nothing here."""
    explainer = Explainer(scoring)
    for verdicts in scoring.verdicts.values():
        broken = [verdict for verdict in verdicts if verdict.failed]
        for verdict in sorted(broken, key=lambda one: bool(_covering(one, broken))):
            explainer.add(verdict, _covering(verdict, broken))
    return explainer.told


def _covering(verdict: Verdict, broken: list[Verdict]) -> str:
    """Return another broken rule that is about the very way in which this one fails."""
    failure = verdict.failed[0].failure
    for other in broken:
        theirs = other.failed[0].failure
        is_about = other.rule.covers == failure.kind == theirs.kind != verdict.rule.covers
        if failure.kind.startswith("tie-"):  # ties mean nothing until the largest is kept
            is_about |= other.rule.covers == "size" == theirs.kind
        if verdict.part.kind == "console" and failure.code != Code.NOT_SHOWN:
            is_about = other.rule.covers.startswith(("ends-", "again")) and other is not verdict
            is_about &= (theirs.code, failure.code) == (Code.GOES_ON, Code.GOES_ON)
            is_about &= broken.index(other) < broken.index(verdict)
        if failure.kind and is_about:
            return other.rule.id
    return ""


def _is_the_same(one: Fault, other: Fault | None) -> bool:
    """One line that raises one kind of error has one fault, whatever values its text holds."""
    return other == (replace(one, text=other.text) if other and one.location else one)


class Explainer:
    """Goes through the broken rules, so that a cause is told before its effects."""

    def __init__(self, scoring: Scoring) -> None:
        self.told: dict[str, Explanation] = {}
        self._scoring, self._program, self._examiner = scoring, scoring.program, scoring.examiner
        self._names = scoring.course.settings.names
        self._repairs = Repairs(scoring.examiner)
        self._broken: dict[str, Verdict] = {}
        self._explained: dict[str, str] = {}  # cases that a named mistake fails, and its rule

    def add(self, verdict: Verdict, covering: str) -> None:
        failed = verdict.failed[0]
        cause = covering if covering in self.told else self._earlier_cause(verdict)
        told = self._following(cause, failed) if cause else self._explain(verdict)
        named = {
            (one.id, one.message): rule for rule, t in self.told.items() for one in t.diagnoses
        }
        if told.diagnoses and all((one.id, one.message) in named for one in told.diagnoses):
            first = told.diagnoses[0]
            told = replace(told, diagnoses=(), follows=named[first.id, first.message])
        self.told[verdict.rule.id], self._broken[verdict.rule.id] = told, verdict

    def _following(self, rule: str, failed: Attempt) -> Explanation:
        cause, fault, evidence = self.told[rule], failed.failure.fault, failed.failure.evidence
        is_unrun = fault and fault.is_unwritten and cause.is_unwritten
        reason = self._unrun(fault) if fault and is_unrun else evidence.problem
        follows = cause.follows or rule
        return Explanation(reason, cause.location, evidence, (), follows, cause.is_unwritten)

    def _explain(self, verdict: Verdict) -> Explanation:
        failed, part = verdict.failed[0], verdict.part
        fault, faulty = failed.failure.fault, self._examiner.faulty
        trusted = [self._names[name] for name in part.builds_on if name not in faulty]
        evidence = traced(self._examiner, failed, trusted)
        found = self._diagnose(verdict, evidence)
        place = next((one.location for one in found if one.location), evidence.location)
        place = place or start_of(self._program, self._names.get(failed.case.subject, ""))
        if not found and (rule := self._same_place(verdict, place)):
            return self._following(rule, failed)
        found = [replace(one, rule=verdict.rule.id, location=place) for one in found]
        is_unwritten = bool(fault and fault.is_unwritten and not found)
        evidence = replace(evidence, location=place, note=self._notes(verdict, evidence, found))
        if verdict.is_a_leak:
            evidence = replace(evidence, snippet="")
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

    def _earlier_cause(self, verdict: Verdict) -> str:
        """Return a broken rule that is known to have the same cause."""
        failed, broken = verdict.failed[0], list(self._broken.values())
        for other in broken:
            theirs = other.failed[0].failure.fault
            if theirs and _is_the_same(theirs, failed.failure.fault):
                return other.rule.id
        written = [one.case.id for one in verdict.failed if not one.case.draw]
        if written and all(case in self._explained for case in written):
            return self._explained[written[0]]
        if failed.failure.code == Code.NOT_RUN:
            return _dearest([one for one in broken if one.part == verdict.part])
        if verdict.rule.unaided:
            faulty = [name for name in verdict.part.builds_on if name in self._examiner.faulty]
            faulty = [name for name in faulty if name not in ("load_words", "game")]
            for lent in filter(None, [*((name,) for name in faulty), tuple(faulty), (STATUS,)]):
                trial = self._examiner.trial(failed.case, Setup(lent, alone=True))
                if failed.case.games and not self._examiner.attempt([trial])[0].failures:
                    return _dearest([one for one in broken if _tests(one, lent)])
        if verdict.rule.unaided or (
            verdict.part.kind == "speed" and failed.failure.code != Code.GROWS
        ):
            own = [one for one in broken if one.part.id == failed.case.subject]
            alike = [one for one in own if one.failed[0].failure.kind == failed.failure.kind]
            return _dearest(alike if verdict.part.kind != "speed" else alike or own)
        return ""

    def _same_place(self, verdict: Verdict, place: Location) -> str:
        """What fails in a known way, at a known line, has no new cause."""
        failure = verdict.failed[0].failure
        for rule, other in self._broken.items():
            theirs, is_kin = other.failed[0].failure, other.part == verdict.part
            is_alike = theirs.symptom == failure.symptom or theirs.kind == failure.kind != ""
            if self.told[rule].location == place and (
                verdict.rule.unaided or (is_kin and is_alike)
            ):
                return rule
        return ""

    def _diagnose(self, verdict: Verdict, evidence: Evidence) -> list[Diagnosis]:
        """Try the surest ways of naming a mistake first."""
        failed, part = verdict.failed[0], verdict.part
        failure, settings = failed.failure, self._scoring.course.settings
        if failure.code == Code.GROWS:
            return [evident(failure.kind, part.id)]
        if failure.code in PLAIN_FROM_THE_CODE:
            return [evident(failure.code.value, part.id)]
        if failure.fault and (
            found := diagnose_fault(failure.fault, part, self._program, settings)
        ):
            return [found]
        if tells_nothing_more(failed):
            return []
        if verdict.is_a_leak:
            return [evident("state-kept-between-calls", part.id)]
        if self._program.budget.may_explain and len(self.told) < MOST_EXPLAINED:
            if part.id == "choose_family" and self._repairs.depends_on_chance(failed):
                return [evident("depends-on-chance", part.id)]
            for slip in self._repairs.confirmed(failed, self._functions(failed, evidence)):
                return [evident(slip.id, part.id, slip.subject, slip.location)]
        return self._known_mistakes(verdict) or self._by_symptom(verdict)

    def _functions(self, failed: Attempt, evidence: Evidence) -> set[str]:
        """Return the functions that may hold the cause: those traced, and for a class, all."""
        names = {step.function for step in evidence.trace}
        holder = evidence.location and holder_of(self._program, evidence.location)
        names |= {holder.name.rpartition(".")[2]} if holder else set()
        return names | {self._names[failed.case.subject]}

    def _known_mistakes(self, verdict: Verdict) -> list[Diagnosis]:
        part, signatures = verdict.part, self._scoring.course.signatures
        verdicts = [one for one in self._scoring.verdicts[part.id] if not one.rule.unaided]
        group = {a.case.id for one in ([verdict] if part.rules else verdicts) for a in one.attempts}
        known = [one for one in signatures if one.diagnosis.part == part.id]
        found = matching(group, symptoms_of(verdicts), known)
        for signature in found:
            self._explained |= {c: verdict.rule.id for c, s in signature.symptoms.items() if s}
        return [signature.diagnosis for signature in found]

    def _by_symptom(self, verdict: Verdict) -> list[Diagnosis]:
        failure, part = verdict.failed[0].failure, verdict.part
        name = NAMES.get(failure.code, "")
        if part.kind == "function" and failure.symptom == "None":
            name = "returns-nothing"
        elif part.kind == "speed" and failure.code == Code.WRONG:
            name = "wrong-on-long-lists"
        return [evident(name, part.id)] if name else []

    def _notes(self, verdict: Verdict, evidence: Evidence, found: list[Diagnosis]) -> str:
        failed = verdict.failed[0]
        fault, name = failed.failure.fault, self._names.get(failed.case.subject)
        notes = [evidence.note, note_on(fault, self._program) if fault and not found else ""]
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
        return "\n".join(filter(None, notes))


def _tests(verdict: Verdict, lent: tuple[str, ...]) -> bool:
    """Tell whether a rule is about one of the things that were lent."""
    return verdict.part.id in lent or (STATUS in lent and verdict.rule.tests_status)


def _dearest(verdicts: list[Verdict]) -> str:
    return max(verdicts, key=lambda one: one.rule.points).rule.id if verdicts else ""
