"""Looking through what students will receive for what they must not."""

import base64
import html
import io
import re
import zipfile
from collections.abc import Iterator, Mapping

from hangman_kit.authoring.starter import answer_key
from hangman_kit.authoring.strip import answer_blocks
from hangman_kit.base.errors import KitError
from hangman_kit.base.files import decode, read_text
from hangman_kit.course.loading import Course
from hangman_kit.spec.cases import Case

TELLING_LINE = 24  # letters and digits; a shorter line could be anybody's
TELLING_WORD = 8  # letters; a shorter random word could be a real one
MAX_DEPTH, MAX_UNPACKED = 4, 200_000_000  # zips within zips, and bytes in each
CARRIED_ZIP = re.compile(rb"UEsDB[A-Za-z0-9+/]+=*")  # a zip in base64
NOT_CODE = bytes(byte for byte in range(256) if not bytes([byte]).isalnum())


def find_leak(course: Course, public: Mapping[str, bytes]) -> str:
    """Name a file that holds the seed, an answer or a hidden case. Return "" if none does."""
    seed, answers = read_text(course.files.seed).strip(), _answers(course)
    words = _long_words(course.hidden) - _long_words(course.cases)
    words -= set(read_text(course.wordlist).split())
    files = {data: name for outer in public.items() for name, data in _unpacked(*outer)}
    for data, name in files.items():
        text = decode(data)
        bare = _bare(html.unescape(text))
        if len(seed) >= TELLING_WORD and seed in text:
            return f"{name}: holds the private seed"
        if any(2 * sum(line in bare for line in block) > len(block) for block in answers):
            return f"{name}: holds part of the solution"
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
    blocks = [block.split("\n") for code in sources for block in answer_blocks(code)]
    lines = [[_bare(line.partition("#")[0]) for line in block] for block in blocks]
    return [[line for line in block if len(line) >= TELLING_LINE] for block in lines]


def _long_words(cases: tuple[Case, ...]) -> set[str]:
    inputs = [
        call.code.partition("(")[2] + str([*call.arguments.values()])
        for case in cases
        for call in case.calls
    ]
    inputs += [game.word_text for case in cases for game in case.games]
    return set(re.findall(f"[a-z]{{{TELLING_WORD},}}", " ".join(inputs).replace("\\n", " ")))
