"""What must hold before a course is handed out. Each proof says what it showed, or raises."""

import base64
import html
import io
import re
import zipfile
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, repeat

from hangman_kit.authoring.texts.handout import checked_examples
from hangman_kit.authoring.texts.starter import BLOCK, STUB, answer_key
from hangman_kit.base.files import decode, read_text
from hangman_kit.base.messages import KitError
from hangman_kit.base.process import ctrl_c_postponed
from hangman_kit.course.compiled import remedy
from hangman_kit.course.loading import Course
from hangman_kit.grading.grader import grade
from hangman_kit.reference import load_solution
from hangman_kit.report.text import render
from hangman_kit.spec.cases import Case
from hangman_kit.spec.result import Result
from hangman_kit.spec.settings import TESTS
from hangman_kit.submission.reading import NOTEBOOK, parse_file

TELLING_LINE = 24  # letters and digits; a shorter line could be anybody's
TELLING_WORD = 8  # letters; a shorter random word could be a real one
MAX_DEPTH, MAX_UNPACKED = 4, 200_000_000  # zips within zips, and bytes in each
CARRIED_ZIP = re.compile(rb"UEsDB[A-Za-z0-9+/]+=*")  # a zip in base64
QUOTED = re.compile(r"""'[^']*'|"[^"]*\"""")
NOT_CODE = bytes(byte for byte in range(256) if not bytes([byte]).isalnum())


def find_leak(course: Course, public: Mapping[str, bytes]) -> str:
    """Name a file that holds the seed, an answer or a hidden case. Return "" if none does."""
    seed, answers = read_text(course.files.seed).strip(), _answers(course)
    words = _long_words(course.hidden) - _long_words(course.cases)
    words -= set(read_text(course.wordlist).split())
    bugs = _planted_lines(course)
    files = {data: name for outer in public.items() for name, data in _unpacked(*outer)}
    for data, name in files.items():
        text = decode(data)
        bare = _bare(html.unescape(text))
        if len(seed) >= TELLING_WORD and seed in text:
            return f"{name}: holds the private seed"
        if any(2 * sum(line in bare for line in block) > len(block) for block in answers):
            return f"{name}: holds part of the solution"
        if any(all(line in bare for line in lines) for lines in bugs):
            return f"{name}: holds a planted bug"
        if not words.isdisjoint(re.findall(f"[a-z]{{{TELLING_WORD},}}", text)):
            return f"{name}: holds a hidden case"
    return ""


def _unpacked(name: str, data: bytes, depth: int = 0) -> Iterator[tuple[str, bytes]]:
    """Yield a file or, for a zip, each of its members. A text may carry zips as well."""
    if not data.startswith(b"PK\x03\x04"):
        carried = CARRIED_ZIP.findall(data)
        yield name, CARRIED_ZIP.sub(b"", data) if carried else data
        for text in carried:
            yield from _unpacked(name, base64.b64decode(text + b"=="), depth)
        return
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = archive.infolist()
            if depth == MAX_DEPTH or sum(entry.file_size for entry in entries) > MAX_UNPACKED:
                raise zipfile.BadZipFile("it is too large or too deep")
            members = [(entry.filename, archive.read(entry)) for entry in entries]
    except (zipfile.BadZipFile, RuntimeError) as error:  # the second is for a password
        raise KitError(f"{name}: is a zip that cannot be searched for answers: {error}.") from None
    for inner, content in members:
        yield from _unpacked(f"{name}/{inner}", content, depth + 1)


def _bare(text: str) -> bytes:
    """Keep only letters and digits, so that no layout or escaping hides a line of code."""
    return text.encode("ascii", "ignore").translate(None, NOT_CODE)


def _answers(course: Course) -> list[list[bytes]]:
    """Return the telling lines of each block that students must write."""
    others = set(course.files.solution.parent.glob("*.py")) - {course.files.solution}
    sources = [answer_key(course.files, course.settings), *map(read_text, others)]
    blocks = [block.split("\n") for code in sources for _, block in BLOCK.findall(code)]
    lines = [[_bare(line.partition("#")[0]) for line in block] for block in blocks]
    return [[line for line in block if len(line) >= TELLING_LINE] for block in lines]


def _planted_lines(course: Course) -> list[list[bytes]]:
    """Return the telling lines by which each planted bug differs from the solution."""
    right = set("".join(course.solutions[:1]).split("\n"))
    edits = [map(_bare, set(bug.code.split("\n")) - right) for bug in course.planted]
    return list(filter(None, ([one for one in edit if len(one) >= TELLING_LINE] for edit in edits)))


def _long_words(cases: tuple[Case, ...]) -> set[str]:
    inputs = [
        str([*call.arguments.values(), *QUOTED.findall(call.code)])
        for case in cases
        for call in case.calls
    ]
    inputs += [game.word_text for case in cases for game in case.games]
    return set(re.findall(f"[a-z]{{{TELLING_WORD},}}", " ".join(inputs).replace("\\n", " ")))


def prove(course: Course, public: Mapping[str, bytes]) -> Iterator[str]:
    """Run every proof over the files that students will receive, by name."""
    name, names = course.files.solution.name, course.settings.interface
    work = [(name, read_text(course.files.solution).encode())]
    work += [(starter, public[starter]) for starter in (name, NOTEBOOK)]
    work.append((name, public[name].replace(STUB.encode(), b"pass")))
    of_code = [part.id for part in course.settings.parts if part.id != TESTS]
    with ctrl_c_postponed(), ThreadPoolExecutor() as pool:  # each waits for a process of its own
        sources = [parse_file(*file, names) for file in work]
        results = pool.map(grade, sources, repeat(course), chain([of_code], repeat(None)))
        leak = find_leak(course, public)
        reference, *starters, empty = results
    solution = course.files.solution
    if not reference.full_marks:
        raise KitError(f"{solution}: does not get full marks.\n\n{render(reference)}")
    yield f"The reference scores {reference.score:g} of {reference.max_score:g}."
    for result in starters:
        advice = "Put that answer between the solution markers, or switch the part off."
        _require_no_points(result, f"{solution}: the starter", advice)
        faults = [notice.message for notice in result.warnings if "Syntax" in notice.message]
        if fault := next(iter(faults), result.message):
            raise KitError(f"{solution}: its starter does not run: {fault}")
    advice = "Add a case in which the solution returns, raises, prints or changes something. "
    nothing = f"{course.files.transcripts}: code that does nothing"
    _require_no_points(empty, nothing, advice + remedy(course.files))
    yield "The starter scores 0, as a file and as a notebook. So does code with empty bodies."
    _require_right_examples(course)
    yield "The examples in the handout and the starter are right."
    if leak:
        raise KitError(f"{leak}, and would go to students.")
    if course.settings.tests_part:
        yield f"Students' tests are scored on {len(course.planted)} planted bugs."
    yield "No file for students holds the solution, the seed or a hidden case."


def _require_no_points(result: Result, what: str, advice: str) -> None:
    if earned := [part.title for part in result.parts if part.score]:
        raise KitError(f"{what} earns points for {', '.join(earned)}. {advice}")


def _require_right_examples(course: Course) -> None:
    solution = load_solution(course.files.solution)
    wrong = [
        line
        for path in (course.files.handout, course.files.solution)
        for line in checked_examples(read_text(path), path, solution, course.settings)[1]
    ]
    if wrong:
        raise KitError("\n".join(["Run `hangman record`, or correct these examples:", *wrong]))
