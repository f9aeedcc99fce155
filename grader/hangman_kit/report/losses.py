"""What every report says of the points that were lost, whatever its format."""

from dataclasses import dataclass, replace

from hangman_kit.base.text import counted
from hangman_kit.spec.result import Diagnosis, Evidence, Location, PartScore, Result, RuleScore

NOT_WRITTEN = "not written yet"
MOST_FOLLOWING = 2


@dataclass(frozen=True)
class Loss:
    """A broken rule, with all that explains it."""

    number: int  # its place in the order in which to fix them, from 1
    rule: RuleScore
    diagnoses: tuple[Diagnosis, ...]
    evidence: Evidence | None
    follows: int  # the number of an earlier loss with the same cause, or 0

    @property
    def price(self) -> float:
        return round(self.rule.max_score - self.rule.score, 2)

    @property
    def location(self) -> Location | None:
        return next((one.location for one in self.diagnoses if one.location), self.rule.location)

    @property
    def why(self) -> str:
        """The named mistake, or else what happened."""
        return " ".join(found.message for found in self.diagnoses) or self.rule.reason

    @property
    def hint(self) -> str:
        return " ".join(filter(None, (found.hint for found in self.diagnoses))) or self.rule.hint

    @property
    def sentences(self) -> list[str]:
        """The named mistake, and what happened unless the example says it."""
        is_told = self.evidence and self.evidence.problem in self.rule.reason
        reason = "" if is_told else self.rule.reason
        return list(filter(None, (*(found.message for found in self.diagnoses), reason)))


def rules_of(result: Result) -> tuple[RuleScore, ...]:
    """Return the rules. A result of the first release has none, so each part stands for one."""
    return result.rules or tuple(_as_rule(result, part) for part in result.parts)


def _as_rule(result: Result, part: PartScore) -> RuleScore:
    rule = RuleScore(part.id, part.id, part.title, part.score, part.max_score)
    for check in result.failures(part.id)[:1]:
        evidence = check.evidence or Evidence(check.message)
        return replace(
            rule,
            title=check.title,
            met=False,
            location=evidence.location,
            reason=evidence.problem,
            example=check.id,
        )
    return rule


def losses(result: Result) -> list[Loss]:
    """Return the broken rules, in the order in which to fix them: what is begun comes first."""
    broken = sorted((one for one in rules_of(result) if not one.met), key=lambda one: one.unwritten)
    numbers = {rule.id: number for number, rule in enumerate(broken, 1)}
    examples = {check.id: check.evidence for check in result.checks if not check.hidden}
    return [
        Loss(
            number,
            rule,
            tuple(one for one in result.diagnoses if (one.rule or one.part) == rule.id),
            examples.get(rule.example),
            numbers.get(rule.follows, 0),
        )
        for number, rule in enumerate(broken, 1)
    ]


def folded(lost: list[Loss]) -> list[Loss]:
    """Return the losses that are too many, and too alike, for a line each."""
    following = [loss for loss in lost if loss.follows and not loss.rule.unwritten]
    return following if len(following) > MOST_FOLLOWING else []


def waiting(lost: list[Loss]) -> str:
    """Say that these rules need code that is not written, and what the first of them needs."""
    return f"{counted(len(lost), 'rule')} cannot be checked yet. {lost[0].why}"


def price_of(lost: list[Loss]) -> float:
    return round(sum(loss.price for loss in lost), 2)


def general_diagnoses(result: Result) -> list[Diagnosis]:
    """Return the diagnoses that are about no one rule."""
    placed = [found for loss in losses(result) for found in loss.diagnoses]
    return [found for found in result.diagnoses if found not in placed]


def is_unwritten(result: Result, part: PartScore) -> bool:
    """Say whether a part earns nothing, and only because its code is still to be written."""
    broken = result.broken(part.id)
    if part.score or any(found.part == part.id for found in result.diagnoses):
        return False
    return bool(broken) and all(rule.unwritten for rule in broken)


def next_step(result: Result, first: Loss | None) -> str:
    """Return the one thing to do next."""
    if first is None:
        return result.message or "Every rule that was checked is met."
    if first.rule.unwritten:
        [part] = [part for part in result.parts if part.id == first.rule.part]
        is_stub = first.location and first.location.code.startswith("raise NotImplementedError")
        start = f"Start at {place(first.location, result)}." if is_stub else first.why
        verb = "Go on with" if part.score else "Write"
        return f"{verb} part {part.number}, {part.title}. {start} {first.hint}".strip()
    look = f"Look at {place(first.location, result)}. " if first.location else ""
    return look + (first.hint or f"Make this true: {first.rule.title}.")


def place(location: Location | None, result: Result) -> str:
    """Name a line briefly: the file is left out if it is the one that was checked."""
    return str(location or "").removeprefix(f"{result.submission}, ")


def verdict(result: Result) -> str:
    """Say why the score is not final. For a graded submission, say nothing."""
    if result.status == "graded":
        return ""
    status = "needs a person's review" if result.status == "needs_review" else "was not graded"
    return f"{result.submission} {status}. {result.message}"


def against(result: Result) -> str:
    """Name the release. Only the instructor has hidden cases, and surely has the newest release."""
    if not result.release:
        return ""
    if any(check.hidden for check in result.checks):
        return f"Checked against release {result.release}. An older checker may give another score."
    return f"Checked against release {result.release}."


def points(scored: Result | PartScore | RuleScore) -> str:
    return f"{scored.score:g} / {scored.max_score:g}"


def counted_points(number: float) -> str:
    return f"{number:g} point{'' if number == 1 else 's'}"


def part_name(part: PartScore) -> str:
    return f"Part {part.number}: {part.title}"


def example_rows(evidence: Evidence) -> list[tuple[str, str]]:
    """Return the inputs and both answers, labelled."""
    rows = [*evidence.given, ("expected", evidence.expected), ("actual", evidence.actual)]
    return [(label, text) for label, text in rows if text]


def where_to_paste(location: Location | None) -> str:
    if location and location.cell:
        return "To see it, run this in a new cell:"
    return "To see it, paste this below your functions, above any `if __name__` line, and run it:"


def one_part(result: Result, part_id: str) -> Result:
    """Return the share of a result that is about one part. The first part has the warnings."""
    [part] = [part for part in result.parts if part.id == part_id]
    return replace(
        result,
        score=part.score,
        max_score=part.max_score,
        parts=(part,),
        rules=tuple(rule for rule in result.rules if rule.part == part_id),
        diagnoses=tuple(found for found in result.diagnoses if found.part == part_id),
        warnings=result.warnings if part == result.parts[0] else (),
    )
