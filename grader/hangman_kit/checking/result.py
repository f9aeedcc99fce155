"""The outcome of grading one submission: a plain value that every report is made from."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

SCHEMA = 1
Status = Literal["graded", "needs_review", "grader_error"]


@dataclass(frozen=True)
class Location:
    """A line of the student's code. In a notebook, `line` counts from the top of `cell`."""

    file: str
    line: int
    cell: str = ""  # such as "cell 4"; empty in a .py file
    code: str = ""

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


@dataclass(frozen=True)
class Notice:
    """Something that the student should know, which itself costs no points."""

    message: str
    location: Location | None = None

    def __str__(self) -> str:
        return f"{self.location}: {self.message}" if self.location else self.message


@dataclass(frozen=True)
class Result:
    """Checks come in the order of the parts, and in each part the smallest failure leads."""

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

    @property
    def full_marks(self) -> bool:
        return self.status == "graded" and all(check.passed for check in self.checks)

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
        return cls(
            data["submission"],
            data["status"],
            data["score"],
            data["max_score"],
            data["message"],
            parts=tuple(PartScore(**part) for part in data["parts"]),
            checks=tuple(
                Check(**check | {"evidence": _evidence(check["evidence"])})
                for check in data["checks"]
            ),
            diagnoses=tuple(Diagnosis(**found) for found in data["diagnoses"]),
            warnings=tuple(
                Notice(notice["message"], _location(notice["location"]))
                for notice in data["warnings"]
            ),
            guards=tuple(data["guards"]),
        )


def _location(data: dict[str, Any] | None) -> Location | None:
    return Location(**data) if data else None


def _evidence(data: dict[str, Any] | None) -> Evidence | None:
    if data is None:
        return None
    return replace(
        Evidence(**data),
        given=tuple(map(tuple, data["given"])),
        families=tuple(
            Family(**family | {"words": tuple(family["words"])}) for family in data["families"]
        ),
        location=_location(data["location"]),
    )
