"""Which of a student's files is the work."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from hangman_kit.base.errors import UnreadableSubmission
from hangman_kit.base.files import MEGABYTE
from hangman_kit.base.text import shorten
from hangman_kit.spec.result import Notice
from hangman_kit.spec.source import Source
from hangman_kit.submission.archives import refuse
from hangman_kit.submission.modules import imported_modules
from hangman_kit.submission.outline import definitions
from hangman_kit.submission.parsing import MAX_CODE_CHARACTERS, parse_file, parse_module

SCRIPT, NOTEBOOK = "evil_hangman.py", "evil_hangman.ipynb"
NEVER_THE_WORK = re.compile(
    r"(^|/)(tests/.*|(conftest|strategy|setup|nbgrader_config|tests?|test_[^/]*|[^/]*_test)\.py)$"
)
COPY_MARK = re.compile(r"(-\d+| ?\(\d+\))(?=\.py$)")  # what an upload or a download adds to a name


@dataclass(frozen=True)
class Candidate:
    """A file that may be the submission, and how far its work has got, with what it imports."""

    source: Source
    written: frozenset[str]  # the assignment's names that are more than a stub
    stubs: frozenset[str]
    gaps: int
    only_imports: bool

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def folder(self) -> str:
        return self.name[: self.name.rfind("/") + 1]

    @property
    def has_usual_name(self) -> bool:
        return self.name.rpartition("/")[2].lower() in (SCRIPT, NOTEBOOK)

    @property
    def code(self) -> list[str]:
        """The lines that hold anything, by which copies are recognised."""
        lines = (line.rstrip() for cell in self.source.pieces for line in cell.code.split("\n"))
        return list(filter(None, lines))

    def imports(self, other: "Candidate") -> bool:
        name = COPY_MARK.sub("", other.name)
        return any(self.folder + module.file == name for module in self.source.modules)

    def is_same_work(self, other: "Candidate") -> bool:
        return self.code == other.code or self.imports(other) or other.imports(self)


def no_work(interface: Collection[str]) -> str:
    return f"holds none of the assignment's code ({', '.join(interface)})"


def mentions_the_assignment(source: Source, interface: Collection[str]) -> bool:
    mention = re.compile(rf"\b({'|'.join(map(re.escape, interface))})\b")
    return any(mention.search(cell.code) for cell in source.pieces)


def choose(files: Mapping[str, bytes], whole: str, interface: Collection[str]) -> Source:
    """Pick the work among files of code, and say what was passed over."""
    names = [name for name in sorted(files) if len(files) == 1 or not NEVER_THE_WORK.search(name)]
    sources, problems = _parse_all(names, files, interface)
    relevant = [source for source in sources if mentions_the_assignment(source, interface)]
    if len(relevant) == 1 and len(names) == 1:
        return relevant[0]
    candidates = sorted((_candidate(source, interface) for source in relevant), key=_preference)
    worked = [one for one in candidates if one.written]
    worked = worked or [one for one in candidates if one.source.review]
    # Code that defines the names in some unusual way still comes before the starter.
    worked = worked or [one for one in candidates if not one.stubs]
    strays = [f"{one.name}: {no_work(interface)}." for one in sources if one not in relevant]
    if not worked and (problems or strays):  # the work may be there, so the starter's 0 is unsafe
        raise UnreadableSubmission([*problems, *strays][0])
    if not candidates:
        refuse(whole, "holds no code in a .py file or a notebook")
    best = _winner(worked, whole) if worked else candidates[0]
    notes = [*_passed_over(best, candidates), *(f"Not checked: {text}" for text in problems)]
    return replace(best.source, notices=(*map(Notice, notes[:5]), *best.source.notices))


def with_modules(source: Source, name: str, files: Mapping[str, bytes]) -> Source:
    """Add to the code of the file `name` those of `files` that it imports."""
    folder = name[: name.rfind("/") + 1]
    uploads = {COPY_MARK.sub("", path): path for path in sorted(files)}

    def read(module: str) -> str | None:
        path = folder + module if folder + module in files else uploads.get(folder + module)
        return parse_module(path, files[path]) if path and path != name else None

    return replace(source, modules=imported_modules(source.cells, read))


def _parse_all(
    names: list[str], files: Mapping[str, bytes], interface: Collection[str]
) -> tuple[list[Source], list[str]]:
    """Return the files that can be read, and what is wrong with the others."""
    sources, problems, characters = [], [], 0
    for name in names:
        if not files[name].strip() or name.endswith("__init__.py"):
            continue
        try:
            sources.append(with_modules(parse_file(name, files[name], interface), name, files))
        except UnreadableSubmission as error:
            problems.append(str(error))
        else:
            characters += sum(len(cell.code) for cell in sources[-1].pieces)
            if characters > 2 * MAX_CODE_CHARACTERS:
                refuse(name, f"takes the code past {2 * MAX_CODE_CHARACTERS // MEGABYTE} MB in all")
    return sources, problems


def _candidate(source: Source, interface: Collection[str]) -> Candidate:
    own, imported = (
        {found.name: found for cell in cells for found in definitions(cell.code, interface)}
        for cells in (source.cells, source.modules)
    )
    last = imported | own
    stubs = frozenset(name for name, found in last.items() if found.is_stub)
    gaps = sum(found.gaps for found in last.values())
    return Candidate(source, frozenset(last) - stubs, stubs, gaps, only_imports=not own)


def _preference(candidate: Candidate) -> tuple[bool, int, int, int, bool, bool]:
    """The usual name leads, then the upper folder, then more work, then the .py."""
    return (
        not candidate.has_usual_name,
        candidate.name.count("/"),
        -len(candidate.written),
        candidate.gaps if candidate.written else 0,
        candidate.only_imports,
        candidate.name.lower().endswith(".ipynb"),
    )


def _winner(worked: list[Candidate], whole: str) -> Candidate:
    """Return the one file that is furthest on or has the usual name, or refuse to guess."""
    best, *others = (one for one in worked if not any(one.written < o.written for o in worked))
    rivals = [one for one in others if not best.is_same_work(one) and not _yields(one, best)]
    if rivals:
        names = shorten(", ".join(candidate.name for candidate in (best, *rivals)), 300)
        refuse(whole, f"has several different solutions ({names}). Hand in one")
    return best


def _yields(other: Candidate, best: Candidate) -> bool:
    """A file of the usual name beats other names, its twin, and copies in folders below it."""
    return best.has_usual_name and (not other.has_usual_name or other.name.startswith(best.folder))


def _passed_over(best: Candidate, candidates: list[Candidate]) -> list[str]:
    notes = []
    for other in candidates:
        if best.is_same_work(other):
            continue
        if other.written or other.source.review:
            notes.append(f"{other.name} also holds work, but only {best.name} was checked.")
        elif best.written and other.stubs and other.name.endswith(SCRIPT):
            notes.append(f"{other.name} is untouched, so your work in {best.name} was checked.")
    return notes
