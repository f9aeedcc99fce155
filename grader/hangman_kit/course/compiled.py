"""A compiled course: all that grading needs, as JSON beside the course's own word lists.

Reading one parses no YAML and validates nothing, since `record` has done both.
"""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import Field, dataclass, fields, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from hangman_kit.base.files import MEGABYTE, read_text
from hangman_kit.base.locations import CourseFiles
from hangman_kit.base.messages import KitError
from hangman_kit.base.wordlists import read_wordlist
from hangman_kit.spec import rebuild
from hangman_kit.spec.cases import Case, PlantedBug, Signature
from hangman_kit.spec.result import HIDDEN_TITLE
from hangman_kit.spec.settings import Settings

VERSION = 3
MAX_BYTES = 100 * MEGABYTE
REAL_SIZE = 10_000  # letters, from which a list is kept in a file, and a game is about speed
Recording = dict[str, Any]


@dataclass(frozen=True)
class Course:
    """A course's settings and cases. It can be pickled, and grading with it reads no file."""

    files: CourseFiles
    settings: Settings
    cases: tuple[Case, ...]
    hidden: tuple[Case, ...] = ()  # a twin has the id of its public case
    signatures: tuple[Signature, ...] = ()
    fingerprint: str = ""  # changes with whatever could change a result
    wordlist: Path = Path()  # the list that students play with
    unseen: tuple[Case, ...] = ()  # the instructor's hidden cases, without their contents
    release: str = ""  # a short name, which changes when the students' checker must change
    # For the part `tests`, and never in a student's copy: two correct solutions, and the bugs.
    solutions: tuple[str, ...] = ()
    planted: tuple[PlantedBug, ...] = ()

    @cached_property
    def trials(self) -> dict[object, Any]:
        """Where the grader keeps the requests that are the same for every student."""
        return {}

    @property
    def has_hidden(self) -> bool:
        return bool(self.hidden)


def digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode("utf-8", "replace")).hexdigest()[:16]


def list_name(given: str) -> str:
    """Return the name of a list that is given by name, and nothing for one given by path."""
    return given.lower() if given.isalpha() else ""


def wordlist_name(settings: Settings) -> str:
    """Return what the course's list is called in `wordlists/` of a student's copy."""
    return list_name(settings.wordlist) or "course"


def record_command(files: CourseFiles) -> str:
    """Return the command that records this course from the current folder."""
    is_here = files.root.resolve() == Path.cwd().resolve()
    return "hangman record" + ("" if is_here else f" --course {files.root}")


def remedy(files: CourseFiles) -> str:
    if files.solution.exists():
        return f"Run `{record_command(files)}`."
    return "Put back the files that you were given."


def read_recording(path: Path, files: CourseFiles) -> Recording:
    if not path.exists():
        raise KitError(f"{path}: is missing. {remedy(files)}")
    with undamaged(path, files):
        recording: Recording = json.loads(read_text(path, MAX_BYTES))
        if int(recording["version"]) > VERSION:
            raise KitError(f"{path}: was recorded by a newer kit. Upgrade evil-hangman-kit.")
        return recording


@contextmanager
def undamaged(path: Path, files: CourseFiles) -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
        raise KitError(f"{path}: is damaged. {remedy(files)}") from None


def from_recordings(files: CourseFiles, public: Recording, hidden: Recording) -> Course:
    """Rebuild a course from `public.json` and, where there is one, `hidden.json`."""
    if hidden and hidden["public"] != digest(json.dumps(public)):
        raise KitError(f"{files.hidden_recording}: is stale. {remedy(files)}")
    texts, paths = {}, {}
    for stamp, name in public["lists"].items():
        path = paths[stamp] = files.root / name
        texts[stamp] = read_text(path, MAX_BYTES).strip().replace("\n", " ")
        if digest(texts[stamp]) != stamp:
            raise KitError(f"{path}: has changed since it was recorded. {remedy(files)}")
    settings = public["settings"]
    deadline = settings["deadline"] and datetime.fromisoformat(settings["deadline"])
    course = Course(
        files,
        rebuild(Settings, settings | {"deadline": deadline}),
        tuple(case_from_json(case, texts) for case in public["cases"]),
        tuple(case_from_json(case | {"hidden": True}, texts) for case in hidden.get("cases", ())),
        tuple(rebuild(Signature, signature) for signature in public["signatures"]),
        wordlist=paths[public["wordlist"]],
        unseen=tuple(case_from_json(case, texts) for case in public["unseen"]),
        solutions=tuple(hidden.get("solutions", ())),
        planted=tuple(PlantedBug(**bug) for bug in hidden.get("planted", ())),
    )
    return with_dull_names(course)  # which kit 2.0 did not give them


def with_dull_names(course: Course) -> Course:
    """Rename the instructor's hidden cases, since students receive their ids and titles."""
    ids = {case.id: f"hidden-case-{number}" for number, case in enumerate(course.unseen, 1)}

    def dull(case: Case) -> Case:
        return replace(case, id=ids[case.id], title=HIDDEN_TITLE) if case.id in ids else case

    hidden, unseen = (tuple(map(dull, cases)) for cases in (course.hidden, course.unseen))
    return replace(course, hidden=hidden, unseen=unseen)


def as_lines(words: str) -> str:
    return words.replace(" ", "\n") + "\n"


def long_lists(course: Course) -> dict[str, str]:
    """Return the words of the course's list, and of each long one that a case uses, by name."""
    lists = {wordlist_name(course.settings): " ".join(read_wordlist(course.wordlist).words)}
    for case in (*course.cases, *course.hidden):
        for name, text in _long_texts(case):
            if text not in lists.values():
                lists[list_name(name) or f"own{digest(text)[:6]}"] = text
    return lists


def recordings(course: Course, lists: Mapping[str, str], **private: object) -> tuple[str, str]:
    """Return the texts of `public.json` and `hidden.json`. `lists` are by path, the main first."""
    stamps = {digest(text): path for path, text in lists.items()}
    public = {
        "version": VERSION,
        **({"release": course.release} if course.release else {}),
        "settings": _plain(course.settings),
        "wordlist": next(iter(stamps)),
        "lists": stamps,
        "cases": [_plain(_without_long_texts(case)) for case in course.cases],
        "unseen": list(map(_plain, course.unseen)),
        "signatures": list(map(_plain, course.signatures)),
    }
    cases = [_plain(_without_long_texts(case)) for case in course.hidden]
    if course.planted:
        private |= {"solutions": list(course.solutions), "planted": _plain(course.planted)}
    hidden = {"version": VERSION, "public": digest(json.dumps(public)), **private, "cases": cases}
    return _to_text(public), _to_text(hidden)


def compiled_files(course: Course, hidden: bool) -> dict[str, bytes]:
    """Return the files of a folder that holds just this course, compiled, by relative path."""
    shown = course if hidden else replace(course, hidden=(), solutions=(), planted=())
    lists = {f"wordlists/{name}.txt": text for name, text in long_lists(shown).items()}
    settings = replace(course.settings, wordlist=wordlist_name(course.settings))
    public_text, hidden_text = recordings(replace(shown, settings=settings), lists)
    texts = {path: as_lines(text) for path, text in lists.items()}
    texts["recorded/public.json"] = public_text
    texts |= {"recorded/hidden.json": hidden_text} if shown.hidden or shown.planted else {}
    return {path: text.encode() for path, text in texts.items()}


def case_from_json(data: dict[str, Any], texts: Mapping[str, str]) -> Case:
    """Rebuild a case, with each long list in the place of its stamp."""

    def game(given: dict[str, Any]) -> dict[str, Any]:
        return given | {"word_text": texts.get(given["word_text"], given["word_text"])}

    def call(given: dict[str, Any]) -> dict[str, Any]:
        if not given.get("wordlist"):
            return given
        return given | {"arguments": {"text": texts[given["arguments"]["text"]].replace(" ", "\n")}}

    calls, games = list(map(call, data.get("calls", ()))), list(map(game, data.get("games", ())))
    if any(call.get("code") for call in calls):  # kit 2.0 stored these as calls
        data = data | {"kind": "session"}
    return rebuild(Case, data | {"calls": calls, "games": games})


def _long_texts(case: Case) -> Iterator[tuple[str, str]]:
    for call in case.calls:
        if call.wordlist:
            yield call.wordlist, call.arguments["text"].replace("\n", " ")
    for game in case.games:
        if game.wordlist and len(game.word_text) > REAL_SIZE:
            yield game.wordlist, game.word_text


def _without_long_texts(case: Case) -> Case:
    """Put a long list's stamp in its place, and drop the path of the case's file."""
    stamps = {name: digest(text) for name, text in _long_texts(case)}
    calls = [
        replace(call, arguments={"text": stamps[call.wordlist]}) if call.wordlist else call
        for call in case.calls
    ]
    games = [replace(g, word_text=stamps.get(g.wordlist, g.word_text)) for g in case.games]
    return replace(case, calls=tuple(calls), games=tuple(games), where="")


def _plain(value: Any) -> Any:
    """Return a value as JSON's types. Fields that have their default are left out."""
    if isinstance(value, tuple):
        return list(map(_plain, value))
    if not hasattr(value, "__dataclass_fields__"):
        return value.isoformat() if isinstance(value, datetime) else value
    pairs = [(field, getattr(value, field.name)) for field in fields(value)]
    return {f.name: _plain(item) for f, item in pairs if item != _default(f)}


def _default(field: Field[Any]) -> object:
    return {} if field.default_factory is dict else field.default


def _to_text(recording: Recording) -> str:
    """Write one entry a line, so that a version control system shows what changed."""

    def section(value: Any) -> str:
        if isinstance(value, list):
            return "[\n" + ",\n".join(map(json.dumps, value)) + "\n]"
        return json.dumps(value)

    entries = (f'"{key}": {section(value)}' for key, value in recording.items())
    return "{" + ",\n".join(entries) + "}\n"
