"""Reading cases from YAML. Every mistake in a file is reported with its line."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from hangman_kit.base.locations import CourseFiles
from hangman_kit.base.text import shorten
from hangman_kit.base.yamlfile import Value, read_yaml
from hangman_kit.course import workloads
from hangman_kit.course.call_transcripts import ARGUMENTS, read_call, read_written_call
from hangman_kit.course.compiled import REAL_SIZE
from hangman_kit.course.game_transcripts import GAME_KEYS, GameReader
from hangman_kit.spec.cases import Case, Game, Kind
from hangman_kit.spec.settings import Settings

# The key that tells a case's kind, and the other keys that it may have. A lone game has none.
SHAPES = {
    **dict.fromkeys(ARGUMENTS, ("expect",)),
    "call": ("expect", "one_of"),
    "games": ("unchanged",),
    "play": ("must_return",),
    "growth": (),
}
FLAGS = ("unchanged", "must_return", "hidden")


def transcript_files(folder: Path) -> list[Path]:
    """Return the YAML files in a folder, without an editor's hidden copies."""
    files = [path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml")]
    return sorted(path for path in files if "/." not in "/" + path.relative_to(folder).as_posix())


def case_values(document: Value) -> list[Value]:
    """A file holds one case or a list of them."""
    return document.items() if document.is_list else [document]


class CaseReader:
    """Reads cases with a course's rules, names and word lists."""

    def __init__(self, files: CourseFiles, settings: Settings) -> None:
        self._names = settings.names
        self.games = GameReader(files, settings)

    def read_files(self, *paths: Path) -> list[Case]:
        documents = map(read_yaml, paths)
        found = (
            case_values(one) or one.fail("there is no case in this file.") for one in documents
        )
        return self.read(value for values in found for value in values)

    def read(self, values: Iterable[Value]) -> list[Case]:
        cases: dict[str, Case] = {}
        for value in values:
            case = self._case(value)
            if case.id in cases:
                value.fail(f"duplicate id `{case.id}`, first used at {cases[case.id].where}.")
            cases[case.id] = case
        return list(cases.values())

    def _case(self, value: Value) -> Case:
        shape = next((key for key in map(str.lower, value.mapping()) if key in SHAPES), None)
        keys = (shape, *SHAPES[shape]) if shape else (*GAME_KEYS, "unchanged", "opponent")
        fields = value.fields(("id",), ("title", "rule", "hidden", *keys))
        name = fields["id"].text()
        if not re.fullmatch(r"\w[\w .-]{0,99}", name) or re.fullmatch(r"hidden-\d+", name):
            fields["id"].fail("an id is letters, digits and hyphens, and not hidden-NUMBER.")

        def make(kind: Kind, part: str, title: str = name, /, **contents: Any) -> Case:
            title = fields["title"].text() if "title" in fields else title
            contents |= {key: fields[key].flag() for key in FLAGS if key in fields}
            contents |= {key: fields[key].text() for key in ("rule", "opponent") if key in fields}
            if contents.get("hidden") and part == "speed":
                fields["hidden"].fail("a case about speed cannot be hidden.")
            return Case(name, title, kind, part, where=value.where, **contents)

        if shape == "call":
            call = read_written_call(fields, self._names)
            title = f"{shorten(call.code, 60)} gives the right answer"
            return make("call", call.function, title, calls=(call,))
        if shape in ARGUMENTS:
            call = read_call(shape, fields, self.games)
            return make("call", "speed" if call.wordlist else shape, calls=(call,))
        if shape == "growth":
            workload = fields[shape].one_of(workloads.WORKLOADS)
            built = workloads.build(workload, self.games.rules.blank)
            contents = {"games" if isinstance(built[0], Game) else "calls": built}
            return make("growth", "speed", workload=workload, **contents)
        if shape:
            items = fields[shape].items() or fields[shape].fail("there is no game here.")
            games = tuple(self.games.read_listed(item, shape == "play") for item in items)
        else:
            games = (self.games.read(value, fields),)
        if shape == "play":
            if len({game.word_text for game in games}) > 1:
                value.fail("the games of one session must have the same words.")
            return make("play", "play", games=games)
        is_large = games[0].wordlist == "course" or len(games[0].word_text) > REAL_SIZE
        return make("games", "speed" if is_large else "game", games=games)
