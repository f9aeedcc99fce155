"""The outcome of grading one submission: a plain value that every report is made from."""

from dataclasses import asdict, dataclass, field, fields
from typing import Any, Literal

from hangman_kit.base.messages import KitError
from hangman_kit.spec import rebuild

SCHEMA = 1
# The ids of diagnoses that a class report lists as worth a look.
HIDDEN_TITLE = "A hidden case"  # in place of its own, which students must not see
ANOTHER_VERSION, FITS_PUBLIC_ONLY = "another-version", "fits-only-the-public-cases"
SYNTAX = "syntax"  # the id of the rule that holds the price of slips of syntax
Status = Literal["graded", "needs_review", "grader_error"]


@dataclass(frozen=True)
class Location:
    """A line of the student's code. In a notebook, `line` counts from the top of `cell`."""

    file: str
    line: int
    cell: str = ""  # such as "cell 4"; empty in a .py file
    code: str = ""
    indent: int = field(default=0, compare=False)  # the columns that stood before `code`

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.file, self.cell, f"line {self.line}")))


@dataclass(frozen=True)
class Family:
    """One family of the turn that went wrong."""

    pattern: str
    size: int
    words: tuple[str, ...]  # the first few
    kept: bool = False  # by the rules
    chosen: bool = False  # by the student


@dataclass(frozen=True)
class Step:
    """One line of the student's code that ran, and what it did."""

    location: Location
    function: str
    depth: int = 0  # how many of the student's calls enclose it
    changes: tuple[tuple[str, str], ...] = ()  # each name that got a new value, and that value
    outcome: str = ""  # such as "returns 'e---'" or "raises KeyError"
    skipped: int = 0  # steps left out just before this one


@dataclass(frozen=True)
class Evidence:
    """Why a public check failed. Any field but `problem` may be empty."""

    problem: str
    given: tuple[tuple[str, str], ...] = ()  # labelled inputs: ("words", "cool good")
    expected: str = ""
    actual: str = ""
    families: tuple[Family, ...] = ()
    rule: str = ""
    location: Location | None = None
    snippet: str = ""  # lines to paste that reproduce the failure
    note: str = ""
    trace: tuple[Step, ...] = ()  # the student's code on this example, up to the failure
    printed: str = ""  # what it printed meanwhile, cut short


@dataclass(frozen=True)
class Check:
    """One case's verdict. All the hidden cases of a part share one check."""

    id: str
    part: str
    title: str
    passed: bool
    message: str = ""  # the evidence as plain text
    hidden: bool = False
    evidence: Evidence | None = None
    waived: bool = False  # neither passed nor charged, as it waits for an earlier part
    rule: str = ""


@dataclass(frozen=True)
class RuleScore:
    """The points for one rule: all of them, or none. A slip of syntax has a score below 0."""

    id: str
    part: str
    title: str
    score: float
    max_score: float
    location: Location | None = None  # None if the rule is met
    met: bool = True
    reason: str = ""  # why the points are lost; for a rule that is met, why it was not charged
    hint: str = ""  # what to try, where no diagnosis says more
    example: str = ""  # the id of the check that shows the failure best; none for a hidden one
    follows: str = ""  # an earlier rule whose cause is the same, so that one example will do
    unwritten: bool = False  # its function is missing, or still the starter's stub
    within: str = ""  # if the line at fault is not known, the function whose top `location` is


@dataclass(frozen=True)
class PartScore:
    """The points of one numbered part."""

    id: str
    number: int
    title: str
    score: float
    max_score: float


@dataclass(frozen=True)
class Diagnosis:
    """A misconception that fits the wrong answers."""

    id: str
    part: str
    message: str
    hint: str = ""
    rule: str = ""  # the broken rule that it explains; none if it is about the whole file
    location: Location | None = None


@dataclass(frozen=True)
class Notice:
    """Something that the student should know. It has no price of its own."""

    message: str
    location: Location | None = None

    def __str__(self) -> str:
        return f"{self.location}: {self.message}" if self.location else self.message


@dataclass(frozen=True)
class Result:
    """The rules' scores add up to `score`. They stand in the order in which to fix them."""

    submission: str
    status: Status
    score: float
    max_score: float
    message: str = ""  # why the status is not "graded"
    parts: tuple[PartScore, ...] = ()
    checks: tuple[Check, ...] = ()
    diagnoses: tuple[Diagnosis, ...] = ()
    warnings: tuple[Notice, ...] = ()
    guards: tuple[str, ...] = ()
    rules: tuple[RuleScore, ...] = ()  # none in a result stored by the first release
    python: str = ""  # the version that ran the code
    release: str = ""  # the course's release that the work was checked against

    @property
    def full_marks(self) -> bool:
        passed = all(check.passed for check in self.checks)
        return self.status == "graded" and passed and not self.broken()

    def broken(self, part: str | None = None) -> list[RuleScore]:
        """Return the rules that are not met, of one part or of all."""
        return [rule for rule in self.rules if not rule.met and part in (None, rule.part)]

    def failures(self, part: str | None = None) -> list[Check]:
        """Return the failed checks, of one part or of all."""
        failed = [check for check in self.checks if not check.passed and not check.waived]
        return [check for check in failed if part in (None, check.part)]

    def to_json(self) -> dict[str, Any]:
        """Return the result as data for `json.dumps`."""
        return {"schema": SCHEMA, **asdict(self)}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Result":
        """Rebuild what `to_json` returned."""
        if (schema := data.get("schema", SCHEMA)) != SCHEMA:
            raise KitError(f"This result has schema {schema!r}, and this kit reads only {SCHEMA}.")
        known = {one.name for one in fields(cls)}
        return rebuild(cls, {key: value for key, value in data.items() if key in known})
