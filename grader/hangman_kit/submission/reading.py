"""Finding a student's code in whatever they handed in: a .py, a notebook, a folder or a zip.

`interface` is the names by which the work is recognised: a course's `settings.interface`.
"""

import posixpath
import re
import sys
import textwrap
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from hangman_kit.base.files import MEGABYTE, read_bytes
from hangman_kit.base.messages import KitError, UnreadableSubmission, shorten
from hangman_kit.spec.result import Notice
from hangman_kit.spec.source import INTERFACE, ONLY_TESTS, Cell, Source, folder_of
from hangman_kit.submission import archives
from hangman_kit.submission.archives import MAX_CODE_FILES, display_name, is_clutter, refuse
from hangman_kit.submission.cells import (
    SavedCell,
    definitions,
    plain_script,
    plain_spaces,
    runnable,
    saved_cells,
    statements,
    text_without_outputs,
    without_checker,
)

MAX_CODE_CHARACTERS = 2 * MEGABYTE  # saved outputs and a carried checker do not count

HEADER = re.compile(r"^[ \t]*(?:def|class) +(\w+)", re.MULTILINE)
WEB_PAGE = re.compile(r"\s*(<\?xml.*?>\s*|<!--.*?-->\s*){0,3}<(!doctype html|html|head)\b", re.I)
NOT_THE_FILE = (
    "is a web page, and not the file that the page shows. Download the file itself: in Jupyter or "
    "Colab with File > Download, and on GitHub with Download raw file"
)
SETS_BLANK = re.compile(r"\bBLANK\b[\w ,:]{0,80}=(?!=)|import (\*|[\w ,(]{0,200}\bBLANK)")
NO_SET_UP = (
    "Mend this first: your code uses `BLANK`, but the set-up cell that gave it a value is gone. "
    'Add a cell above your functions with `BLANK = "-"`, or with the blank that your handout uses.'
)
ODD_SPACE = (
    "This line has a no-break or invisible space, probably from pasting. It was read as an "
    "ordinary one, but Python refuses it, so type the spaces again."
)


def parse_file(name: str, data: bytes, interface: Collection[str] = INTERFACE) -> Source:
    """Return the code in one file. Its content, not its name, tells a notebook from a .py."""
    text = text_without_outputs(data)
    if WEB_PAGE.match(text):
        refuse(name, NOT_THE_FILE)
    is_json = re.match(r'\s*\{\s*"', text)
    if is_json or (name.lower().endswith(".ipynb") and not _is_script(text, interface)):
        source = notebook_source(name, saved_cells(name, text), interface)
    else:
        source = _with_plain_spaces(Source(display_name(name), (Cell(_script(name, text)),)))
    if not any(any(statements(cell.code)) for cell in source.cells):
        refuse(name, f"holds no code. {source.review}".rstrip(". "))
    return source


def parse_module(name: str, data: bytes) -> str:
    """Return the code of a file that the submission imports. It may be empty."""
    return plain_spaces(_script(name, text_without_outputs(data)))


def notebook_source(name: str, cells: Sequence[SavedCell], interface: Collection[str]) -> Source:
    """Return the code that is graded in a notebook with these cells."""
    typed = [Cell(without_checker(cell.text), cell.label) for cell in cells if cell.kind == "code"]
    _check_size(name, sum(len(cell.code) for cell in typed))
    source = _with_plain_spaces(Source(display_name(name), runnable(typed, interface)))
    code = "\n".join(text for cell in source.cells for _, text in statements(cell.code))
    if re.search(r"(?<![.\w])BLANK\b", code) and not SETS_BLANK.search(code):
        source = replace(source, notices=(Notice(NO_SET_UP), *source.notices))
    return replace(source, review=_code_left_as_text(cells, source, interface))


def _script(name: str, text: str) -> str:
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        refuse(name, "is not plain text. Hand in the .py file or the notebook itself")
    text = without_checker(text)
    _check_size(name, len(text))
    return plain_script(text)


def _is_script(text: str, interface: Collection[str]) -> bool:
    return len(text) <= MAX_CODE_CHARACTERS and bool(definitions(text, interface))


def _check_size(name: str, characters: int) -> None:
    if characters > MAX_CODE_CHARACTERS:
        refuse(name, f"holds more than {MAX_CODE_CHARACTERS // MEGABYTE} MB of code")


def _with_plain_spaces(source: Source) -> Source:
    """Mend pasted spaces, and point at the first of them."""
    cells = tuple(replace(cell, code=plain_spaces(cell.code)) for cell in source.cells)
    mended = replace(source, cells=cells)
    for index, (typed, cell) in enumerate(zip(source.cells, cells, strict=True)):
        if typed != cell:
            pairs = enumerate(zip(typed.code.split("\n"), cell.code.split("\n"), strict=True), 1)
            line = next(number for number, (before, after) in pairs if before != after)
            return replace(mended, notices=(Notice(ODD_SPACE, mended.locate(index, line)),))
    return mended


def _code_left_as_text(
    cells: Sequence[SavedCell], source: Source, interface: Collection[str]
) -> str:
    """Name a definition that the code lacks, and that stands in a cell which does not run."""
    texts = [(cell.label, cell.text) for cell in cells if cell.kind != "code"]
    headers = [(at, found) for at, text in texts for found in HEADER.finditer(text[:50_000])][:100]
    if not headers:
        return ""
    code = "\n".join(cell.code for cell in source.cells)
    used = {word for _, text in statements(code) for word in re.findall(r"(?<![.\w])\w+", text)}
    wanted = {found[1] for _, found in headers} & {*interface, *used}
    gaps = {one.name: one.gaps for cell in source.cells for one in definitions(cell.code, wanted)}
    for label, found in headers:
        block = textwrap.dedent(plain_spaces(found.string[found.start() :].partition("```")[0]))
        for one in definitions(block, wanted & {found[1]})[:1]:
            if len(one.lines) > 1 and not one.is_stub and one.gaps < gaps.get(one.name, len(block)):
                return (
                    f"`{one.name}` is written in {label}, which is a text cell, so it was "
                    "not run. Make that a code cell, or have a person grade it."
                )
    return ""


IMPORT = re.compile(r"(?:^|[:;])\s*(?:from\s+([\w.]+)\s+)?import\b([^;]*)")


def imported_modules(cells: Sequence[Cell], read: Callable[[str], str | None]) -> tuple[Cell, ...]:
    """Follow the imports of the cells, and of whatever they import.

    `read` gives the code at a path from the main file's folder, or None if there is no such file.
    """
    modules: list[Cell] = []
    pending, tried = list(cells), set()
    for cell in pending:
        for path in _paths(cell):
            if path not in tried and len(modules) < MAX_CODE_FILES and not is_clutter(path):
                tried.add(path)
                if (code := read(path)) is not None:
                    modules.append(Cell(code, file=path))
                    pending.append(modules[-1])
    return tuple(modules)


def _paths(cell: Cell) -> Iterator[str]:
    """Yield each file that one of the cell's imports could mean."""
    for parts in _dotted_names(cell):
        if parts and parts[0] not in sys.stdlib_module_names:
            for end in range(1, min(len(parts), 8) + 1):
                yield "/".join(parts[:end]) + "/__init__.py"
                yield "/".join(parts[:end]) + ".py"


def _dotted_names(cell: Cell) -> Iterator[list[str]]:
    package = posixpath.dirname(cell.file).split("/")
    for _, text in statements(cell.code) if "import" in cell.code else ():
        for origin, names in IMPORT.findall(text):
            dots = len(origin) - len(origin.lstrip("."))
            start = package[: max(0, len(package) + 1 - dots)] if dots else []
            for name in names.split(","):
                first = re.search(r"[\w.]+", name)
                parts = [*start, *origin.split("."), *(first[0] if first else "").split(".")]
                yield list(filter(None, parts))


SCRIPT, NOTEBOOK = "evil_hangman.py", "evil_hangman.ipynb"
NEVER_THE_WORK = re.compile(
    r"(^|/)(tests/.*|(conftest|strategy|setup|nbgrader_config|tests?|test_[^/]*|[^/]*_test)\.py)$"
)
TEST_FILE = re.compile(r"(^|/)test_[^/]*\.py$", re.IGNORECASE)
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
    def has_usual_name(self) -> bool:
        return self.name.rpartition("/")[2].lower() in (SCRIPT, NOTEBOOK)

    @property
    def code(self) -> list[str]:
        """The lines that hold anything, by which copies are recognised."""
        lines = (line.rstrip() for cell in self.source.pieces for line in cell.code.split("\n"))
        return list(filter(None, lines))

    def imports(self, other: "Candidate") -> bool:
        name = COPY_MARK.sub("", other.name)
        return any(folder_of(self.name) + module.file == name for module in self.source.modules)

    def is_same_work(self, other: "Candidate") -> bool:
        return self.code == other.code or self.imports(other) or other.imports(self)


def no_work(interface: Collection[str]) -> str:
    return f"holds none of the assignment's code ({', '.join(interface)})"


def mentions_the_assignment(source: Source, interface: Collection[str]) -> bool:
    mention = re.compile(rf"\b({'|'.join(map(re.escape, interface))})\b")
    return any(mention.search(cell.code) for cell in source.pieces)


def choose(files: Mapping[str, bytes], whole: str, interface: Collection[str]) -> Source:
    """Pick the work among files of code, and add the tests. These may be all that there is."""
    tests = [name for name in sorted(files) if TEST_FILE.search(name)]
    if tests:
        alone = _tests_alone(tests[0], files)
        helpers = {folder_of(tests[0]) + cell.file for cell in alone.tests}
        has_others = any(not NEVER_THE_WORK.search(name) for name in files.keys() - helpers)
        if alone.tests and not has_others and not _holds_work(alone.tests, interface):
            return alone
    source = _choose_work(files, whole, interface)
    return with_tests(source, source.name, files)


def _tests_alone(name: str, files: Mapping[str, bytes]) -> Source:
    return with_tests(Source(display_name(name), (Cell(""),), review=ONLY_TESTS), name, files)


def _holds_work(cells: Sequence[Cell], interface: Collection[str]) -> bool:
    """Tell tests from work. A `play` among tests is most likely a helper of theirs."""
    return any(definitions(cell.code, set(interface) - {"play"}) for cell in cells)


def with_tests(source: Source, name: str, files: Mapping[str, bytes]) -> Source:
    """Add each test_*.py among `files`, which lie around the file `name`, and what they import."""
    folder, tests, notices = folder_of(name), [], []
    taken = {SCRIPT, *(module.file for module in source.modules)}
    if source.review != ONLY_TESTS:
        taken.add(name.removeprefix(folder))

    def read(module: str) -> str | None:
        path = folder + module if folder + module in files else module
        if path not in files or module in taken:
            return None
        try:
            return parse_module(path, files[path])
        except UnreadableSubmission as problem:
            notices.append(Notice(f"Not checked: {problem}"))
            return None

    for path in (path.removeprefix(folder) for path in sorted(files) if TEST_FILE.search(path)):
        if code := read(path):
            tests.append(Cell(code, file=path))
            taken.add(path)
    tests += imported_modules(tests, read)
    return replace(source, tests=tuple(tests), notices=(*source.notices, *notices))


def _choose_work(files: Mapping[str, bytes], whole: str, interface: Collection[str]) -> Source:
    """Pick the work, and say what was passed over."""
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
    folder = folder_of(name)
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
    is_below = other.name.startswith(folder_of(best.name))
    return best.has_usual_name and (is_below or not other.has_usual_name)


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


def read_submission(path: Path, interface: Collection[str] = INTERFACE) -> Source:
    """Return the code in a .py file of any name, a notebook, a folder or a zip."""
    try:
        path.stat()
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise KitError(f"{path}: {cause}. Give a .py, an .ipynb, a folder or a zip.") from None
    if path.is_dir():
        return choose(archives.read_code(archives.folder_entries(path)), str(path), interface)
    data = archives.read_file(path)
    if archives.is_zip(path.name) or data.startswith(b"PK\x03\x04"):
        name = path.name if archives.is_zip(path.name) else f"{path.name}.zip"
        files = archives.read_code(archives.memory_entries({name.lstrip("."): data}))
        inside = {inner.partition("/")[2]: code for inner, code in files.items()}
        return choose(inside, path.name, interface)
    source = with_neighbours(parse_file(path.name, data, interface), path)
    if TEST_FILE.search(path.name) and not _holds_work(source.cells + source.modules, interface):
        return _tests_alone(path.name, _beside(path) | {path.name: data})
    if not mentions_the_assignment(source, interface):
        refuse(path.name, no_work(interface))
    return source


def choose_submission(files: Mapping[str, bytes], interface: Collection[str] = INTERFACE) -> Source:
    """Return the code among one student's files, given by relative path. Zips are opened."""
    code = archives.read_code(archives.memory_entries(files))
    return choose(code, shorten(", ".join(sorted(files)), 120) or "The submission", interface)


def read_student_copy(folder: Path, interface: Collection[str]) -> Source:
    """Return evil_hangman.py or evil_hangman.ipynb, whichever holds the work."""
    elsewhere: tuple[Notice, ...] = ()
    with suppress(UnreadableSubmission):
        best = read_submission(folder, interface)
        if best.name in (SCRIPT, NOTEBOOK):
            return best
        elsewhere = (Notice(f"Your work seems to be in {best.name}. Move it to {SCRIPT}."),)
    paths = [folder / name for name in (SCRIPT, NOTEBOOK) if (folder / name).is_file()]
    if not paths:
        refuse(str(folder), f"has neither {SCRIPT} nor {NOTEBOOK}")
    source = choose({path.name: archives.read_file(path) for path in paths}, str(folder), interface)
    source = with_neighbours(source, folder / source.name)
    return replace(source, notices=elsewhere + source.notices)


def with_neighbours(source: Source, path: Path) -> Source:
    """Add the tests beside `path`, and the files that it imports, with a reminder of those."""
    folder = path.parent.resolve()

    def read(module: str) -> str | None:
        file = folder / module
        with suppress(OSError):  # a name too long to be a file's
            if module != path.name and file.is_file() and file.resolve() == file:
                return parse_module(module, archives.read_file(file))
        return None

    modules = imported_modules(source.cells, read)
    source = with_tests(replace(source, modules=modules), path.name, _beside(path))
    if not modules:
        return source
    names = shorten(", ".join(module.file for module in modules), 120)
    reminder = Notice(f"{source.name} imports {names}, so they must be handed in together.")
    return replace(source, notices=(*source.notices, reminder))


def _beside(path: Path) -> dict[str, bytes]:
    """Return the other .py files of a folder that has tests in it."""
    files = sorted(path.parent.glob("*.py"), key=lambda one: not TEST_FILE.search(one.name))
    files = [one for one in files if one != path and one.is_file() and not one.is_symlink()]
    if not TEST_FILE.search(path.name) and not (files and TEST_FILE.search(files[0].name)):
        return {}
    found = {}
    for file in files[:MAX_CODE_FILES]:
        with suppress(KitError):  # it may be somebody else's
            found[file.name] = read_bytes(file, MAX_CODE_CHARACTERS)
    return found
