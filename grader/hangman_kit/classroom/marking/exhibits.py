"""A student's work as a marker sees it, with or without their name."""

import hashlib
import re
from dataclasses import dataclass, replace
from html import escape

from hangman_kit.classroom.answers import written_answers
from hangman_kit.classroom.listing import Listing
from hangman_kit.classroom.lms.submissions import Work
from hangman_kit.classroom.members import ClassMember
from hangman_kit.classroom.tokens import TOKEN
from hangman_kit.report import html
from hangman_kit.spec.result import Result

HIDDEN = "[name]"
NO_WORK = "no-work"
NO_ANSWERS = "No written answers were found."
STYLE = re.compile(r"<style>.*?</style>", re.DOTALL)


@dataclass(frozen=True)
class Exhibit:
    """The code, the written answers, and the automatic result as HTML."""

    listing: Listing
    answers: str
    result: str
    documents: tuple[str, ...] = ()
    original: "Exhibit | None" = None  # what the student handed in, if this corrects it

    @classmethod
    def of(cls, work: Work, result: Result | None = None) -> "Exhibit":
        checks = html.fragment(result) if result else ""
        original = cls.of(work.original) if work.original else None
        return cls(Listing.of(work.source), written_answers(work), checks, work.documents, original)

    @property
    def written(self) -> str:
        """The answers as people read them, with the files in which there may be more."""
        if not self.documents:
            return self.answers or NO_ANSWERS
        others = f"Also handed in, and not shown here: {', '.join(self.documents)}."
        return f"{self.answers or 'The code has no written answers in it.'}\n\n{others}"

    @property
    def id(self) -> str:
        """Changes with the code or the answers. A spreadsheet cannot take it for a number."""
        return "w" + _digest(self.listing.text + (self.answers or NO_ANSWERS), 10)

    @property
    def markup(self) -> str:
        """HTML with an element each for the answers, the code and the result, less its styles."""
        parts = (escape(self.written), "".join(self.listing.lines), STYLE.sub("", self.result, 1))
        return "".join(f"<div>{part}</div>" for part in parts)

    def anonymous(self, member: ClassMember, file: str) -> "Exhibit":
        """Hide the file's name, and the student's in comments, strings, answers and checks."""
        known = filter(None, (member.student, member.listed))
        spellings = " ".join(text for one in known for text in (one.name, one.id, *one.aliases))
        words = re.findall(r"[^\W_]{3,}", spellings) or [member.label]
        names = re.compile(rf"(?i)(?<![^\W_])({'|'.join(map(re.escape, words))})(?![^\W_])")

        def in_prose(token: re.Match[str]) -> str:
            is_prose = token.lastgroup in ("comment", "string")
            return names.sub(HIDDEN, token[0]) if is_prose else token[0]

        result = self.result
        for path in filter(None, (file, file[: file.rfind("/") + 1])):
            result = result.replace(escape(path), "[file]")
        result = re.sub(r">[^<]+", lambda text: names.sub(HIDDEN, text[0]), result)
        listing = replace(self.listing, text=TOKEN.sub(in_prose, self.listing.text))
        documents = tuple(f"[file].{name.rpartition('.')[2]}" for name in self.documents)
        return Exhibit(listing, names.sub(HIDDEN, self.answers), result, documents)


def pseudonym(member: ClassMember) -> str:
    """Return what a student is called while names are hidden. It is the same in every run."""
    return (
        "Student "
        + _digest(f"{member.student.name}\n{member.student.id or member.label}", 8).upper()
    )


def team(member: ClassMember) -> str:
    """Return a name that only the members of one group share, since their work is marked once."""
    return f"Group {_digest(member.group, 8)}" if member.group else pseudonym(member)


def _digest(text: str, length: int) -> str:
    return hashlib.sha256(text.encode("utf-8", "backslashreplace")).hexdigest()[:length]
