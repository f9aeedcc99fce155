"""What every report says of the points that were lost, whatever its format."""

from dataclasses import dataclass, replace

from hangman_kit.base.messages import counted
from hangman_kit.spec.result import (
    HIDDEN_TITLE,
    SYNTAX,
    Diagnosis,
    Evidence,
    Location,
    PartScore,
    Result,
    RuleScore,
)

NOT_WRITTEN = "not written yet"


@dataclass(frozen=True)
class Loss:
    """One thing to fix, with the rules that it breaks and all that explains it."""

    number: int  # its place in the order in which to fix them, from 1
    rules: tuple[RuleScore, ...]  # the first shows it best
    diagnoses: tuple[Diagnosis, ...]
    evidence: Evidence | None
    place: str  # such as "line 4", or "somewhere in `play`"

    @property
    def rule(self) -> RuleScore:
        return self.rules[0]

    @property
    def location(self) -> Location | None:
        return self.rule.location

    @property
    def price(self) -> float:
        return round(sum(map(price_of, self.rules)), 2)

    @property
    def why(self) -> str:
        """The named mistake, or else what happened and what should."""
        if self.diagnoses:
            return " ".join(found.message for found in self.diagnoses)
        if self.rule.unwritten or self.rule.title == HIDDEN_TITLE:
            return self.rule.reason
        return f"{self.rule.reason} The rule: {self.rule.title}."

    @property
    def headline(self) -> str:
        return f"{self.why} ({self.place})" if self.place else self.why

    @property
    def hint(self) -> str:
        return " ".join(filter(None, (found.hint for found in self.diagnoses))) or self.rule.hint

    @property
    def example(self) -> Evidence | None:
        """The evidence, without a sentence that the headline has."""
        is_told = self.evidence and self.evidence.problem in self.why
        return replace(self.evidence, problem="") if self.evidence and is_told else self.evidence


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
    """Return the things to fix, in the order in which to fix them."""
    broken = {rule.id: rule for rule in rules_of(result) if not rule.met}
    leaders = {name: one.follows if one.follows in broken else name for name, one in broken.items()}
    causes: dict[str, list[RuleScore]] = {}
    for name in sorted(broken, key=lambda name: leaders[name] != name):
        causes.setdefault(leaders[name], []).append(broken[name])
    return [
        Loss(
            number,
            tuple(rules),
            tuple(one for one in result.diagnoses if leaders.get(one.rule or one.part) == leader),
            example_of(rules[0], result),
            _place(rules[0], result),
        )
        for number, (leader, rules) in enumerate(sorted(causes.items(), key=_urgency), 1)
    ]


def _urgency(cause: tuple[str, list[RuleScore]]) -> tuple[bool, bool, float]:
    """A slip of syntax stops the whole file. What is not begun waits, in the handout's order."""
    first, price = cause[1][0], sum(map(price_of, cause[1]))
    return first.id != SYNTAX, first.unwritten, 0 if first.unwritten else -round(price, 2)


def _place(rule: RuleScore, result: Result) -> str:
    """The file is left out if it is the one that was checked."""
    line = str(rule.location or "").removeprefix(f"{result.submission}, ")
    return f"somewhere in `{rule.within}`, from {line}" if rule.within else line


def listed(result: Result) -> list[Loss]:
    """Return the losses that need an entry: a part that is not written says so itself."""
    stubs = {part.id for part in result.parts if is_unwritten(result, part)}
    return [loss for loss in losses(result) if any(one.part not in stubs for one in loss.rules)]


def example_of(rule: RuleScore, result: Result) -> Evidence | None:
    public = (check for check in result.checks if not check.hidden)
    return next((check.evidence for check in public if check.id == rule.example), None)


def price_of(rule: RuleScore) -> float:
    return round(rule.max_score - rule.score, 2)


def warnings_of(result: Result) -> list[str]:
    """Return the notices, and the diagnoses that are about no one rule."""
    placed = [found for loss in losses(result) for found in loss.diagnoses]
    general = [f"{one.message} {one.hint}" for one in result.diagnoses if one not in placed]
    return [*general, *map(str, result.warnings)]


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
        part = next((one for one in result.parts if one.id == first.rule.part), result.parts[0])
        is_stub = first.location and first.location.code.startswith("raise NotImplementedError")
        start = f"Start at {first.place}." if is_stub else first.why
        verb = "Go on with" if part.score else "Write"
        return f"{verb} part {part.number}, {part.title}. {start} {first.hint}".strip()
    look = f"Look at {first.place}." if first.place else ""
    if first.rule.within:
        look = f"Look through `{first.rule.within}`: the checker cannot point to one line."
    return f"{look} {first.why} {first.hint}".strip()


def verdict(result: Result) -> str:
    """Say why the score is not final. For a graded submission, say nothing."""
    if result.status == "graded":
        return ""
    status = "needs a person's review" if result.status == "needs_review" else "was not graded"
    return f"{result.submission} {status}. {result.message}"


def versions(result: Result) -> str:
    """Name the course's release and the Python that ran the code, where they are known."""
    known = {"release": result.release, "Python": result.python}
    return ", ".join(f"{name} {version}" for name, version in known.items() if version)


def against(result: Result) -> str:
    """Only the instructor has hidden cases, and surely has the newest release."""
    if not versions(result):
        return ""
    if result.release and any(check.hidden for check in result.checks):
        return f"Checked against {versions(result)}. An older checker may give another score."
    return f"Checked against {versions(result)}."


def points(scored: Result | PartScore | RuleScore) -> str:
    return f"{scored.score:g} / {scored.max_score:g}"


def counted_points(number: float) -> str:
    return f"{number:g} point{'' if number == 1 else 's'}"


def to_fix(lost: list[Loss]) -> str:
    return f"{counted(len(lost), 'thing')} to fix"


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
    """Return the share of a result that is about one part. The first part has the warnings.

    A cause in another part comes along, without the price that it has there.
    """
    [part] = [part for part in result.parts if part.id == part_id]
    causes = {rule.follows for rule in result.broken(part_id)}
    others = [rule for rule in result.rules if rule.id in causes and rule.part != part_id]
    own = [rule for rule in result.rules if rule.part == part_id]
    rules = (*(replace(rule, score=0, max_score=0) for rule in others), *own)
    about = {part_id, *(rule.id for rule in rules)}
    return replace(
        result,
        score=part.score,
        max_score=part.max_score,
        parts=(part,),
        rules=rules,
        diagnoses=tuple(one for one in result.diagnoses if (one.rule or one.part) in about),
        warnings=result.warnings if part == result.parts[0] else (),
    )
