"""A student's work: the file that counts, its numbered lines, and the written answers."""

import keyword
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from functools import cached_property, lru_cache
from html import escape
from itertools import takewhile
from pathlib import Path

from hangman_kit.base.messages import UnreadableSubmission, printable, shorten
from hangman_kit.classroom.read.submissions import HandIn, Submission
from hangman_kit.classroom.store import digest_of
from hangman_kit.report import html
from hangman_kit.spec.result import Location, Result
from hangman_kit.spec.source import INTERFACE, Source
from hangman_kit.submission import archives, reading
from hangman_kit.submission.cells import SavedCell, definitions, saved_cells, text_without_outputs

Names = Collection[str]
DOCUMENT = re.compile(r"\.(pdf|docx?|odt|rtf|pages|txt|md|jpe?g|png|heic)$", re.I)
# What came with the assignment, and the receipts of nbgrader and Blackboard.
GIVEN = re.compile(
    r"(^|/)(wordlists/|(handout|readme|requirements|timestamp)\.\w+$)|_attempt_[\d-]+\.txt$", re.I
)
MAX_NAMED = 20


@dataclass(frozen=True)
class ChosenWork:
    """The code that counts, the attempt that it is from, and any doubt about the choice."""

    source: Source
    attempt: HandIn
    data: bytes = field(repr=False)  # the whole file, for its written answers
    doubts: tuple[str, ...] = ()
    documents: tuple[str, ...] = ()  # the names of files beside it that may hold answers
    original: "ChosenWork | None" = None  # what was handed in, if this corrects it

    def without_tests(self) -> "ChosenWork":
        original = self.original.without_tests() if self.original else None
        return replace(self, source=replace(self.source, tests=()), original=original)


def choose_work(submission: Submission, file: str = "", interface: Names = INTERFACE) -> ChosenWork:
    """Take the latest attempt, unless it has no work in it and an earlier one has.

    `file` names the one file to consider, and `interface` the course's functions and classes.
    Raises UnreadableSubmission.
    """
    if submission.problem:
        raise UnreadableSubmission(submission.problem)
    work = _latest_work(submission.attempts, file, interface)
    doubts = submission.doubts + work.doubts
    if time := work.attempt.unread_time:
        doubts += (f"The time {time} cannot be read for certain. Check whether this is late.",)
    since = submission.attempts[submission.attempts.index(work.attempt) :]
    return replace(work, doubts=doubts, documents=_documents(since))


def corrected_work(
    path: Path, submission: Submission | None, file: str, interface: Names
) -> ChosenWork:
    """Return the instructor's file as the student's work, as late as what they handed in."""
    work = ChosenWork(reading.read_submission(path, interface), HandIn(list), path.read_bytes())
    if submission and submission.attempts:
        work = replace(work, attempt=submission.attempts[-1])
        with suppress(UnreadableSubmission):
            own = choose_work(submission, file, interface)
            work = replace(work, attempt=own.attempt, documents=own.documents, original=own)
    return work


def _documents(attempts: Sequence[HandIn]) -> tuple[str, ...]:
    names: list[str] = []
    for attempt in attempts:
        with suppress(UnreadableSubmission):  # the code has been read, and must still count
            for entry in attempt.entries():
                if archives.is_zip(entry.name) and not archives.is_clutter(entry.name):
                    inside = archives.zip_entries(entry.read(), entry.name)
                    names += (f"{entry.name}/{each.name}" for each in inside)
                else:
                    names.append(entry.name)
    found = (
        archives.display_name(name)
        for name in names
        if DOCUMENT.search(name) and not GIVEN.search(name)
        if not (archives.is_clutter(name) or archives.CODE_NAME.search(name))
    )
    return tuple(dict.fromkeys(found))[:MAX_NAMED]


def _latest_work(attempts: tuple[HandIn, ...], file: str, interface: Names) -> ChosenWork:
    *earlier, latest = attempts
    work = _work_in(latest, file, interface)
    if earlier and not (work and _written(work.source, interface)):
        for attempt in reversed(earlier):
            with suppress(UnreadableSubmission):
                older = _work_in(attempt, file, interface)
                if older and _written(older.source, interface):
                    doubt = "The latest attempt has no work in it, so an earlier one was graded."
                    return replace(older, doubts=(doubt,))
    if work is None:
        raise UnreadableSubmission(_no_code(latest, file))
    return work


def _work_in(attempt: HandIn, file: str, interface: Names) -> ChosenWork | None:
    everything = archives.read_code(attempt.entries())
    if not (code := _chosen_file(everything, file)):
        return None
    may_replace = attempt.in_upload_order and len(code) > 1
    replaced = _replaced_uploads(attempt, code, interface) if may_replace else []
    code = {name: data for name, data in code.items() if _upload_of(name) not in replaced}
    source = reading.choose_submission(code, interface)
    if file and source.name in everything:  # the chosen file may import the others
        source = reading.with_modules(source, source.name, everything)
        source = reading.with_tests(source, source.name, everything)
    doubts = [f"{archives.display_name(name)} gave way to a later upload." for name in replaced]
    doubts += [notice.message for notice in source.notices]
    data = {archives.display_name(name): data for name, data in code.items()}.get(source.name, b"")
    return ChosenWork(source, attempt, data, tuple(doubts))


def _upload_of(name: str) -> str:
    """Return the file's own name, or that of the zip that it came in."""
    return name.partition("/")[0]


def _replaced_uploads(attempt: HandIn, code: dict[str, bytes], interface: Names) -> list[str]:
    """Name the uploads after which another came with as much work in it, whatever it is called."""
    uploads = []
    for entry in attempt.entries():
        own = {name: data for name, data in code.items() if _upload_of(name) == entry.name}
        if own and not reading.NEVER_THE_WORK.search(entry.name):
            with suppress(UnreadableSubmission):
                source = reading.choose_submission(own, interface)
                uploads.append((entry.name, _written(source, interface)))
    return [
        name
        for at, (name, written) in enumerate(uploads)
        if written and any(_covers(later, written) for _, later in uploads[at + 1 :])
    ]


def _covers(later: dict[str, int], earlier: dict[str, int]) -> bool:
    return all(name in later and later[name] <= gaps for name, gaps in earlier.items())


def _chosen_file(code: dict[str, bytes], file: str) -> dict[str, bytes]:
    if file in code:
        return {file: code[file]}
    return {name: data for name, data in code.items() if not file or name.endswith(f"/{file}")}


def _written(source: Source, interface: Names) -> dict[str, int]:
    """Return the assignment's names that are more than a stub, with the gaps left in each."""
    found = (each for cell in source.pieces for each in definitions(cell.code, interface))
    return {each.name: each.gaps for each in found if not each.is_stub}


def _no_code(attempt: HandIn, file: str) -> str:
    names = ", ".join(archives.display_name(entry.name) for entry in attempt.entries()[:MAX_NAMED])
    wanted = f"The policy's file {file} is not there" if file else "There is no .py or notebook"
    return f"{wanted}. Handed in: {shorten(names, 200) or 'an empty folder'}."


# Python's tokens. Pygments is slow, and `tokenize` gives up at a syntax error. No pattern here can
# fail once it has begun, so the time is linear.
COMMENT = r"\#.*"
STRING = r"""
    \"\"\"(?:[^"\\]+|\\[\s\S]?|"(?!""))*(?:\"\"\")?
    |\'\'\'(?:[^'\\]+|\\[\s\S]?|'(?!''))*(?:\'\'\')?
    |"(?:[^"\\\n]+|\\[\s\S]?)*"?
    |'(?:[^'\\\n]+|\\[\s\S]?)*'?
"""
TOKEN = re.compile(
    rf"""(?P<comment>{COMMENT}) | (?P<string>[rRbBfFuU]{{0,2}}(?:{STRING}))
    | (?P<number>\d[\w.]*) | (?P<name>\w+) | (?P<sign>\S)""",
    re.VERBOSE,
)
# One line, or all the lines of a string. Most of a class's are the same, so they are read once.
STRETCH = re.compile(rf"""(?:[^\#"'\n]+|{COMMENT}|{STRING})*\n?""", re.VERBOSE)
CACHED = 4096
KEYWORDS = frozenset(keyword.kwlist)


@dataclass(frozen=True)
class Listing:
    """The text of `code/<student>.py`. A marker's comment names a line of it."""

    text: str
    headings: tuple[int, ...] = ()  # the lines that name a cell or a further file

    @classmethod
    def of(cls, source: Source) -> "Listing":
        if len(source.pieces) == 1:
            return cls(source.cells[0].code)
        blocks, headings, line = [], [], 1
        for piece in source.pieces:
            title = piece.label or piece.file or "main file"
            blocks.append(f"# %% {title}\n{piece.code.rstrip()}\n")
            headings.append(line)
            line += blocks[-1].count("\n") + 2
        return cls("\n\n".join(blocks), tuple(headings))

    @property
    def length(self) -> int:
        return self.text.rstrip().count("\n") + 1

    def line_in(self, other: "Listing", line: int) -> int:
        """Return where a line of this code stands in an edited copy of it."""
        matcher = SequenceMatcher(None, self.text.split("\n"), other.text.split("\n"))
        for _, start, end, new_start, new_end in matcher.get_opcodes():
            if start < line <= end:
                return max(1, min(new_start + line - start, new_end))
        return line

    @cached_property
    def lines(self) -> list[str]:
        """Each line as HTML, numbered as the student sees it: from the top of its cell."""
        text = "".join(map(_highlighted, STRETCH.findall(self.text.rstrip())))
        headings, top, lines = set(self.headings), 0, []
        for line, markup in enumerate(text.split("\n"), 1):
            top = line if line in headings else top
            lines.append(f'<div data-number="{line - top or ""}">{markup}</div>')
        return lines


@lru_cache(CACHED)
def _highlighted(stretch: str) -> str:
    """Return the code as HTML in which no element spans two lines."""
    text, done = printable(stretch.expandtabs(4)), 0
    pieces: list[str] = []
    for token in TOKEN.finditer(text):
        kind = token.lastgroup
        if kind != "sign" and (kind != "name" or token[0] in KEYWORDS):
            opening = f'<span class="{"keyword" if kind == "name" else kind}">'
            inside = escape(token[0], quote=False).replace("\n", f"</span>\n{opening}")
            pieces += escape(text[done : token.start()], quote=False), opening, inside, "</span>"
            done = token.end()
    return "".join(pieces) + escape(text[done:], quote=False)


# Prose keeps its tabs and joiners.
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
RELEASED_TEXT = re.compile(r"text-\d+")  # the id of a cell of the assignment's own prose
NO_WORK = "no-work"
NO_ANSWERS = "No written answers were found."
COMMENTED = re.compile(r"\s*(#|$)")
QUOTED = re.compile(r"""(?i)((answer|q)\w* *= *)?[rf]?(\"\"\"|''')""")
NUMBERED = re.compile(r"(?i)\b(q|question|answer)[ _]?\d")
# What stands in the starter and the notebook before a student writes anything.
PLACEHOLDER = re.compile(r'\[cell \d+\]|r"""|Question \d+:|YOUR ANSWER HERE')
UNTOUCHED = re.compile(
    r'r"""Question \d+:\s*YOUR ANSWER HERE\s*"""\s*|\[cell \d+\]\nYOUR ANSWER HERE\s*(?=\[cell|\Z)'
)


def written_answers(work: ChosenWork) -> tuple[str, str]:
    """Return a student's text cells or closing comments: without their strings, and with them.

    A corrected file without answers has those of the work that it corrects.
    """
    first = work.source.cells[0]
    plain = _text_cells(work) if first.label else _endings(first.code, COMMENTED)
    full = "\n\n".join(plain if first.label else _endings(first.code, COMMENTED, QUOTED))
    numbered = (cell.code for cell in work.source.cells if NUMBERED.search(cell.code))
    stretches = (one for code in numbered for one in STRETCH.findall(code))
    for string in filter(QUOTED.match, stretches):
        if NUMBERED.search(string) and string.strip() not in full:
            full += f"\n\n{string}"
    without, full = (
        CONTROL.sub(lambda found: printable(found[0]), text.strip())
        for text in ("\n\n".join(plain), UNTOUCHED.sub("", full))
    )
    original = written_answers(work.original) if work.original else (without, full)
    return without or original[0], full if _says_something(full) else original[1]


def _says_something(answers: str) -> bool:
    return bool(re.search(r"\w", PLACEHOLDER.sub("", answers)))


def _text_cells(work: ChosenWork) -> list[str]:
    with suppress(UnreadableSubmission):
        cells = saved_cells(work.source.name, text_without_outputs(work.data))
        return [f"[cell {n}]\n{cell.text}" for n, cell in enumerate(cells, 1) if _is_answer(cell)]
    return []


def _endings(code: str, *kinds: re.Pattern[str]) -> list[str]:
    """The end of the file may mean above its main block, or below it."""
    halves = (STRETCH.findall(half)[::-1] for half in code.rsplit("\nif __name__", 1))
    endings = (
        takewhile(lambda one: any(kind.match(one) for kind in kinds), half) for half in halves
    )
    return ["".join(reversed(list(ending))).strip() for ending in endings]


def _is_answer(cell: SavedCell) -> bool:
    is_released = any(isinstance(name, str) and RELEASED_TEXT.fullmatch(name) for name in cell.ids)
    return cell.kind != "code" and not is_released


@dataclass(frozen=True)
class ShownWork:
    """The work as people read it: the code, the written answers, and the checks as HTML."""

    id: str  # changes with the code or the answers; files in `marks/` hold it
    listing: Listing
    answers: str
    checks: str
    places: dict[Location, int]  # the line of the listing for each line that the checks name
    documents: tuple[str, ...] = ()
    original: "ShownWork | None" = None  # what the student handed in, if this corrects it

    @classmethod
    def of(cls, work: ChosenWork, result: Result | None = None) -> "ShownWork":
        listing, source = Listing.of(work.source), work.source
        without_strings, answers = written_answers(work)
        # Strings are in the listing already. The letter keeps a spreadsheet from seeing a number.
        name = "w" + digest_of(listing.text + (without_strings or NO_ANSWERS), 10)
        starts = {top: source.locate(at, 1) for at, top in enumerate(listing.headings or [0])}
        tops = {(start.file, start.cell): top for top, start in starts.items()}
        places = {
            one: tops[one.file, one.cell] + one.line
            for one in (locations(result) if result else ())
            if (one.file, one.cell) in tops
        }
        checks = html.fragment(result) if result else ""
        original = cls.of(work.original) if work.original else None
        return cls(name, listing, answers, checks, places, work.documents, original)

    @property
    def is_answered(self) -> bool:
        return _says_something(self.answers)

    @property
    def written(self) -> str:
        """The answers as people read them, with the files in which there may be more."""
        if not self.documents:
            return self.answers or NO_ANSWERS
        others = f"Also handed in, and not shown here: {', '.join(self.documents)}."
        return f"{self.answers or 'The code has no written answers in it.'}\n\n{others}"


def locations(result: Result) -> set[Location]:
    """Return the lines of the student's code that a result speaks of."""
    examples = [check.evidence for check in result.checks if check.evidence]
    steps = [step for example in examples for step in example.trace]
    groups = (result.rules, result.diagnoses, result.warnings, examples, steps)
    return {one.location for group in groups for one in group if one.location}
