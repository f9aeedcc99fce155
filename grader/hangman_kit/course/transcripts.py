"""Reading cases from YAML. Every mistake in a file is reported with its line."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from hangman_kit.base.yamlfile import Value, read_yaml
from hangman_kit.course.game_transcripts import (
    GAME_KEYS,
    GameReader,
    read_letters,
    read_words,
)
from hangman_kit.course.workloads import WORKLOADS
from hangman_kit.spec.cases import Call, Case, Game, Kind

ARGUMENTS = {
    "load_words": ("text",),
    "word_pattern": ("word", "guessed"),
    "word_families": ("words", "guessed"),
    "choose_family": ("families", "letter"),
}
# The key that tells a case's kind, and the other keys that it may have. A lone game has none.
SHAPES = {
    **dict.fromkeys(ARGUMENTS, ("expect",)),
    "games": ("unchanged",),
    "play": ("must_return",),
    "growth": (),
}
FLAGS = ("unchanged", "must_return")
REAL_SIZE = 10_000  # letters in a list, from which a game belongs to the speed part


def transcript_files(folder: Path) -> list[Path]:
    """Return the YAML files in a folder, without an editor's hidden copies."""
    files = [path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml")]
    return sorted(path for path in files if "/." not in "/" + path.relative_to(folder).as_posix())


def case_values(document: Value) -> list[Value]:
    """A file holds one case or a list of them."""
    return document.items() if document.is_list else [document]


def read_transcripts(*paths: Path, course_list: Path | None = None) -> list[Case]:
    """Read the cases of these files. `wordlist: course` stands for `course_list`."""
    values = [value for path in paths for value in _cases_in(read_yaml(path))]
    return read_cases(values, course_list)


def _cases_in(document: Value) -> list[Value]:
    return case_values(document) or document.fail("there is no case in this file.")


def read_cases(values: Iterable[Value], course_list: Path | None) -> list[Case]:
    reader = GameReader(course_list)
    cases: dict[str, Case] = {}
    for value in values:
        case = _read_case(value, reader)
        if case.id in cases:
            value.fail(f"duplicate id `{case.id}`, first used at {cases[case.id].where}.")
        cases[case.id] = case
    return list(cases.values())


def _read_case(value: Value, reader: GameReader) -> Case:
    shape = next((key for key in map(str.lower, value.mapping()) if key in SHAPES), None)
    keys = (shape, *SHAPES[shape]) if shape else (*GAME_KEYS, "unchanged", "opponent")
    fields = value.fields(("id",), ("title", *keys))
    name = fields["id"].text()
    if not re.fullmatch(r"\w[\w .-]{0,99}", name) or name.startswith("hidden-"):
        fields["id"].fail("an id is letters, digits and hyphens, and does not start with hidden-.")

    def make(kind: Kind, part: str, **contents: Any) -> Case:
        title = fields["title"].text() if "title" in fields else name
        contents |= {key: fields[key].flag() for key in FLAGS if key in fields}
        return Case(name, title, kind, part, where=value.where, **contents)

    if shape in ARGUMENTS:
        if "expect" not in fields:
            value.fail("the key `expect` is missing.")
        return make("call", shape, calls=(_read_call(shape, fields[shape], fields["expect"]),))
    if shape == "growth":
        workload = fields[shape].one_of(WORKLOADS)
        built = tuple(map(WORKLOADS[workload].build, WORKLOADS[workload].sizes))
        contents = {"games" if isinstance(built[0], Game) else "calls": built}
        return make("growth", "speed", workload=workload, **contents)
    if shape:
        items = fields[shape].items() or fields[shape].fail("there is no game here.")
        games = tuple(reader.read_listed(item, at_console=shape == "play") for item in items)
    else:
        games = (reader.read(value, fields),)
    if shape == "play":
        if len({game.word_text for game in games}) > 1:
            value.fail("the games of one session must have the same words.")
        return make("play", "play", games=games)
    opponent = fields["opponent"].text() if "opponent" in fields else ""
    is_large = games[0].wordlist == "course" or len(games[0].word_text) > REAL_SIZE
    return make("games", "speed" if is_large else "game", games=games, opponent=opponent)


def _read_call(function: str, arguments: Value, expect: Value) -> Call:
    fields = arguments.fields(ARGUMENTS[function], ())
    readers: dict[str, Callable[[Value], Any]] = {
        "text": Value.text,
        "word": lambda value: read_words(value)[0],
        "words": read_words,
        "guessed": read_letters,
        "families": _read_families,
        "letter": lambda value: read_letters(value)[0],
    }
    for name in ("word", "letter", "families"):
        if name in fields and not fields[name].node.value:
            fields[name].fail(f"`{name}` is empty.")
    given = {name: readers[name](fields[name]) for name in ARGUMENTS[function]}
    answers: dict[str, Callable[[Value], Any]] = {
        "load_words": read_words,
        "word_families": _read_families,
    }
    return Call(function, given, answers.get(function, Value.text)(expect))


def _read_families(value: Value) -> dict[str, list[str]]:
    return {pattern.lower(): read_words(words) for pattern, words in value.mapping().items()}
