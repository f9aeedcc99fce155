"""Finding a student's code in whatever they handed in: a .py, a notebook, a folder or a zip."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from hangman_kit.base.errors import KitError, UnreadableSubmission
from hangman_kit.base.files import MEGABYTE
from hangman_kit.base.text import shorten
from hangman_kit.spec.result import Notice
from hangman_kit.spec.source import INTERFACE, Cell, Source
from hangman_kit.submission import archives
from hangman_kit.submission.archives import display_name, refuse
from hangman_kit.submission.notebook_cells import (
    code_cells,
    runnable,
    saved_cells,
    text_without_outputs,
)
from hangman_kit.submission.outline import definitions, statements

SCRIPT, NOTEBOOK = "evil_hangman.py", "evil_hangman.ipynb"
MAX_CODE_CHARACTERS = 2 * MEGABYTE  # saved outputs do not count

NEVER_THE_WORK = re.compile(
    r"(^|/)(tests/.*|(conftest|strategy|setup|nbgrader_config|tests?|test_[^/]*|[^/]*_test)\.py)$"
)
MENTION = re.compile(rf"\b({'|'.join(INTERFACE)})\b")
NO_WORK = f"holds none of the assignment's code ({', '.join(INTERFACE)})"


@dataclass(frozen=True)
class Candidate:
    """A file that may be the submission, and how far its work has got."""

    source: Source
    written: frozenset[str]  # the assignment's names that are more than a stub
    stubs: frozenset[str]
    gaps: int

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def has_usual_name(self) -> bool:
        return self.name.rpartition("/")[2].lower() in (SCRIPT, NOTEBOOK)

    @property
    def code(self) -> list[str]:
        """The lines that hold anything, by which copies are recognised."""
        lines = (line.rstrip() for cell in self.source.cells for line in cell.code.split("\n"))
        return list(filter(None, lines))


def read_submission(path: Path) -> Source:
    """Return the code in a .py file of any name, a notebook, a folder or a zip."""
    try:
        path.stat()
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise KitError(f"{path}: {cause}. Give a .py, an .ipynb, a folder or a zip.") from None
    if path.is_dir():
        return _choose(archives.read_code(archives.folder_entries(path)), str(path))
    data = archives.read_file(path)
    if archives.is_zip(path.name) or data.startswith(b"PK\x03\x04"):
        name = path.name if archives.is_zip(path.name) else f"{path.name}.zip"
        files = archives.read_code(archives.memory_entries({name.lstrip("."): data}))
        return _choose({inner.partition("/")[2]: code for inner, code in files.items()}, path.name)
    source = parse_file(path.name, data)
    if not _mentions_the_assignment(source):
        refuse(path.name, NO_WORK)
    return source


def choose_submission(files: Mapping[str, bytes]) -> Source:
    """Return the code among one student's files, given by relative path. Zips are opened."""
    code = archives.read_code(archives.memory_entries(files))
    return _choose(code, shorten(", ".join(sorted(files)), 120) or "The submission")


def read_student_copy(folder: Path) -> Source:
    """Return evil_hangman.py or evil_hangman.ipynb, whichever holds the work."""
    elsewhere: tuple[Notice, ...] = ()
    with suppress(UnreadableSubmission):
        best = read_submission(folder)
        if best.name in (SCRIPT, NOTEBOOK):
            return best
        elsewhere = (Notice(f"Your work seems to be in {best.name}. Move it to {SCRIPT}."),)
    paths = [folder / name for name in (SCRIPT, NOTEBOOK) if (folder / name).is_file()]
    if not paths:
        refuse(str(folder), f"has neither {SCRIPT} nor {NOTEBOOK}")
    source = _choose({path.name: archives.read_file(path) for path in paths}, str(folder))
    return replace(source, notices=elsewhere + source.notices)


def parse_file(name: str, data: bytes) -> Source:
    """Return the code in one file. Its content, not its name, tells a notebook from a .py."""
    text = text_without_outputs(data)
    is_json = re.match(r'\s*\{\s*"', text)
    if is_json or (name.lower().endswith(".ipynb") and not _is_script(text)):
        typed = code_cells(saved_cells(name, text))
        _check_size(name, sum(len(cell.code) for cell in typed))
        cells = runnable(typed)
    elif "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        refuse(name, "is not plain text. Hand in the .py file or the notebook itself")
    else:
        _check_size(name, len(text))
        cells = (Cell(text),)
    if not any(any(statements(cell.code)) for cell in cells):
        refuse(name, "holds no code")
    return Source(display_name(name), cells)


def _is_script(text: str) -> bool:
    return len(text) <= MAX_CODE_CHARACTERS and bool(definitions(text))


def _check_size(name: str, characters: int) -> None:
    if characters > MAX_CODE_CHARACTERS:
        refuse(name, f"holds more than {MAX_CODE_CHARACTERS // MEGABYTE} MB of code")


def _mentions_the_assignment(source: Source) -> bool:
    return any(MENTION.search(cell.code) for cell in source.cells)


def _choose(files: Mapping[str, bytes], whole: str) -> Source:
    """Pick the work among files of code, and say what was passed over."""
    names = [name for name in sorted(files) if len(files) == 1 or not NEVER_THE_WORK.search(name)]
    sources, problems = _parse_all({name: files[name] for name in names})
    relevant = list(filter(_mentions_the_assignment, sources))
    if len(relevant) == 1 and len(names) == 1:
        return relevant[0]
    candidates = sorted(map(_candidate, relevant), key=_preference)
    worked = [candidate for candidate in candidates if candidate.written]
    if not worked:
        # Code that defines the names in some unusual way still comes before the starter.
        worked = [candidate for candidate in candidates if not candidate.stubs]
    strays = [f"{source.name}: {NO_WORK}." for source in sources if source not in relevant]
    if not worked and (problems or strays):  # the work may be there, so the starter's 0 is unsafe
        raise UnreadableSubmission([*problems, *strays][0])
    if not candidates:
        refuse(whole, "holds no code in a .py file or a notebook")
    best = _winner(worked, whole) if worked else candidates[0]
    notes = [*_passed_over(best, candidates), *(f"Not checked: {text}" for text in problems)]
    return replace(best.source, notices=tuple(map(Notice, notes[:5])))


def _parse_all(files: Mapping[str, bytes]) -> tuple[list[Source], list[str]]:
    """Return the files that can be read, and what is wrong with the others."""
    sources, problems, characters = [], [], 0
    for name, data in files.items():
        if not data.strip():  # such as an __init__.py
            continue
        try:
            sources.append(parse_file(name, data))
        except UnreadableSubmission as error:
            problems.append(str(error))
        else:
            characters += sum(len(cell.code) for cell in sources[-1].cells)
            if characters > 2 * MAX_CODE_CHARACTERS:
                refuse(name, f"takes the code past {2 * MAX_CODE_CHARACTERS // MEGABYTE} MB in all")
    return sources, problems


def _candidate(source: Source) -> Candidate:
    last = {found.name: found for cell in source.cells for found in definitions(cell.code)}
    stubs = frozenset(name for name, found in last.items() if found.is_stub)
    gaps = sum(found.gaps for found in last.values())
    return Candidate(source, frozenset(last) - stubs, stubs, gaps)


def _preference(candidate: Candidate) -> tuple[bool, int, int, int, bool]:
    """The usual name leads, then the upper folder, then more work, then the .py."""
    return (
        not candidate.has_usual_name,
        candidate.name.count("/"),
        -len(candidate.written),
        candidate.gaps if candidate.written else 0,
        candidate.name.lower().endswith(".ipynb"),
    )


def _winner(worked: list[Candidate], whole: str) -> Candidate:
    """Return the one file that is furthest on or has the usual name, or refuse to guess."""
    best, *others = (one for one in worked if not any(one.written < o.written for o in worked))
    rivals = [other for other in others if other.code != best.code and not _yields(other, best)]
    if rivals:
        names = shorten(", ".join(candidate.name for candidate in (best, *rivals)), 300)
        refuse(whole, f"has several different solutions ({names}). Hand in one")
    return best


def _yields(other: Candidate, best: Candidate) -> bool:
    """A file of the usual name beats other names, its twin, and copies in folders below it."""
    folder = best.name[: best.name.rfind("/") + 1]
    return best.has_usual_name and (not other.has_usual_name or other.name.startswith(folder))


def _passed_over(best: Candidate, candidates: list[Candidate]) -> list[str]:
    notes = []
    for other in candidates:
        if other is best or other.code == best.code:
            continue
        if other.written:
            notes.append(f"{other.name} also holds work, but only {best.name} was checked.")
        elif best.written and other.stubs and other.name.endswith(SCRIPT):
            notes.append(f"{other.name} is untouched, so your work in {best.name} was checked.")
    return notes
