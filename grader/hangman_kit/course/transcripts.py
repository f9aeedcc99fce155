"""Reading cases from YAML. Every mistake in a file is reported with its line."""

import ast
import builtins
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from hangman_kit.base.locations import CourseFiles
from hangman_kit.base.messages import KitError, shorten
from hangman_kit.base.wordlists import find_wordlist, is_word, read_word_text
from hangman_kit.base.yamlfile import Value, read_yaml
from hangman_kit.course import workloads
from hangman_kit.course.compiled import REAL_SIZE
from hangman_kit.course.settings_file import course_wordlist
from hangman_kit.spec.cases import STATE_KEYS, Call, Case, Game, Kind, State, Turn
from hangman_kit.spec.game import BLANKS, TIE_STEPS, GameRules
from hangman_kit.spec.settings import Settings

GAME_KEYS = ("words", "wordlist", "length", "lives", "refused", "start", "turns")
CONSOLE_KEYS = ("words", "length", "lives", "bad_lengths", "bad_lives", "count", "start", "turns")
START_KEYS = tuple(key for key in STATE_KEYS if key not in ("shown", "final_word"))
STATUSES = ("playing", "won", "lost")
Fields = dict[str, Value]


def read_words(value: Value) -> list[str]:
    """Read a list of distinct words, or a single one."""
    words: dict[str, None] = {}
    for item in value.items() if value.is_list else [value]:
        word = item.text().lower()
        if not is_word(word):
            item.fail(f"{value.name} must hold words of the letters a-z, not `{word[:40]}`.")
        if word in words:
            item.fail(f"`{word}` stands twice in {value.name}.")
        words[word] = None
    return list(words)


def read_letters(value: Value) -> list[str]:
    letters = read_words(value)
    if any(len(letter) > 1 for letter in letters):
        value.fail(f"{value.name} must hold single letters, as in [e, t].")
    return sorted(letters)


def with_blank(pattern: str, blank: str) -> str:
    """Accept any blank in a transcript, so that one still opens when the course's changes."""
    return "".join(blank if place in BLANKS else place for place in pattern)


def has_length(word_text: str, length: int) -> bool:
    return bool(re.search(rf"\b\w{{{length}}}\b", word_text))


def ends_the_game(state: State) -> bool:
    """Tell whether a turn's own keys say that the game is over."""
    is_decided = state.get("status", "playing") != "playing" or "final_word" in state
    return is_decided or state.get("lives") == 0 or state.get("pattern", "").isalpha()


def _read_lines(value: Value | None) -> tuple[str, ...]:
    if value and not value.is_list:
        return tuple(value.text().splitlines())
    return tuple(item.text() for item in value.items()) if value else ()


def _read_turns(value: Value, length: int, lives: int | None, rules: GameRules) -> tuple[Turn, ...]:
    turns: list[Turn] = []
    letters: set[str] = set()
    is_over = False
    for item in value.items() or value.fail("a game needs at least one turn."):
        fields = item.mapping(("guess", "time_out", "refused", *STATE_KEYS))
        if ("guess" in fields) == ("time_out" in fields and fields["time_out"].flag()):
            item.fail("a turn needs either `guess: LETTER` or `time_out: true`.")
        guess = fields["guess"].text() if "guess" in fields else None
        refused = "refused" in fields and fields["refused"].flag()
        used = set() if rules.repeat_costs_a_life else letters
        if not refused and (reason := _why_impossible(guess, used, is_over)):
            item.fail(f"impossible turn: {reason}. If it must be refused, add `refused: true`.")
        if guess and not refused:
            letters.add(guess.lower())
        state = _read_state(fields, length, letters, lives, rules.blank)
        is_over |= ends_the_game(state)
        if "final_word" in state and item.node is not value.node.value[-1]:
            item.fail("`final_word` belongs to the last turn.")
        turns.append(Turn(guess, state, refused))
    return tuple(turns)


def _why_impossible(guess: str | None, letters: set[str], is_over: bool) -> str:
    if is_over:
        return "the game is already over"
    if guess is None:
        return ""
    if not re.fullmatch("[A-Za-z]", guess):
        return f"`{guess[:40]}` is not one letter"
    return f"`{guess}` has been guessed already" if guess.lower() in letters else ""


def _read_state(
    fields: Fields, length: int, letters: set[str], lives: int | None, blank: str
) -> State:
    def read(key: str, value: Value) -> Any:
        if key == "pattern":
            return _read_pattern(value, length, letters, blank)
        if key == "status":
            return value.one_of(STATUSES)
        if key == "guessed":
            return read_letters(value)
        if key in ("candidates", "final_word"):
            return sorted(read_words(value))
        number = value.integer(1 if key == "remaining" else 0)
        if key == "lives" and lives and number > lives:
            value.fail(f"impossible turn: {number} lives, in a game that starts with {lives}.")
        return number

    return {key: read(key, fields[key]) for key in STATE_KEYS if key in fields}


def _read_pattern(value: Value, length: int, letters: set[str], blank: str) -> str:
    pattern = with_blank(value.text().lower(), blank)
    if len(pattern) != length:
        value.fail(f"impossible turn: the pattern has {len(pattern)} places, not {length}.")
    if strangers := sorted(set(pattern) - letters - {blank}):
        value.fail(f"impossible turn: the pattern shows `{strangers[0]}`, which was not guessed.")
    return pattern


ARGUMENTS = {
    "load_words": ("text",),
    "word_pattern": ("word", "guessed"),
    "word_families": ("words", "guessed"),
    "choose_family": ("families", "letter"),
}
NOT_A_LITERAL = (ValueError, SyntaxError, TypeError, RecursionError, MemoryError)


def read_call(function: str, fields: Fields, blank: str) -> Call:
    """Read a call of a standard function. Until it is recorded, it may lack its answer."""

    def pattern(value: Value) -> str:
        return with_blank(value.text(), blank)

    def families(value: Value) -> dict[str, list[str]]:
        entries = value.mapping().items()
        return {with_blank(key.lower(), blank): read_words(words) for key, words in entries}

    readers: dict[str, Callable[[Value], Any]] = {
        "text": Value.text,
        "word": lambda value: read_words(value)[0],
        "words": read_words,
        "guessed": read_letters,
        "families": families,
        "letter": lambda value: read_letters(value)[0],
    }
    arguments = fields[function].fields(ARGUMENTS[function], ())
    for key in ("word", "letter", "families"):
        if key in arguments and not arguments[key].node.value:
            arguments[key].fail(f"`{key}` is empty.")
    given = {key: readers[key](arguments[key]) for key in ARGUMENTS[function]}
    answer = {"load_words": read_words, "word_families": families}.get(function, pattern)
    return Call(function, given, answer(fields["expect"]) if "expect" in fields else None)


# A statement as Python's prompt shows it, and the lines of its answers.
STATEMENT = re.compile(r"(?m)^(>>> .*\n(?:\.\.\..*\n)*)((?:(?!>>>|#).+\n)*)")


def read_written_call(fields: Fields) -> Call:
    """Read `call: "best_guess(['cool'], {'o'})"`, which is a session of one statement."""
    value = fields["call"]
    code = value.text().strip()
    try:
        tree = ast.parse(code, mode="eval")
        calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
        for call in calls:
            for argument in (*call.args, *(keyword.value for keyword in call.keywords)):
                ast.literal_eval(argument)
    except NOT_A_LITERAL:
        calls = []
    if not calls:
        value.fail("`call` must be a call with literal arguments, such as f(['cool'], {'o'}).")
    answers = fields["one_of"].items() if "one_of" in fields else []
    changes = fields["changes"].mapping() if "changes" in fields else {}
    return Call(
        "",
        {},
        literal(_python(fields["expect"])) if "expect" in fields else None,
        tuple(literal(_python(answer)) for answer in answers),
        code,
        raises=fields["raises"].text() if "raises" in fields else "",
        prints=tuple(line.rstrip() for line in _read_lines(fields.get("prints"))),
        changes={name: literal(_python(item)) for name, item in changes.items()},
    )


def read_session(value: Value) -> list[Call]:
    """Read statements after `>>>`, each with what it does on the lines below."""
    text = value.text().rstrip("\n") + "\n"
    if not STATEMENT.search(text) or re.search(r"(?m)^[ \t]*[^#\s]", STATEMENT.sub("", text)):
        value.fail("write `session: |`, and below it each statement after `>>> `.")
    calls = []
    for typed, answers in STATEMENT.findall(text):
        code = re.sub(r"(?m)^... ?", "", typed).strip()
        try:
            (_,) = ast.parse(code).body
        except NOT_A_LITERAL:
            value.fail(f"`{shorten(code, 60)}` is not one statement of Python.")
        calls.append(_with_answers(Call("", {}, None, code=code), answers.split("\n")[:-1]))
    return calls


def _with_answers(call: Call, lines: list[str]) -> Call:
    """Read the lines that `session_text` writes, or those of a doctest."""
    if lines[:1] == ["Traceback (most recent call last):"]:
        return replace(call, raises=lines[-1].partition(":")[0])
    for line in lines:
        label, _, rest = line.rstrip().partition(":")
        name, _, after = rest.strip().partition(" to ")
        if label == "raises":
            call = replace(call, raises=rest.strip())
        elif label == "changes":
            call = replace(call, changes=call.changes | {name: literal(from_text(after))})
        elif from_text(line) != line:
            call = replace(call, expect=literal(from_text(line)))
        else:
            call = replace(call, prints=(*call.prints, rest[1:] if label == "prints" else line))
    return call


def session_text(text: str, calls: Iterable[Call]) -> str:
    """Return a session with these answers under its statements. Its comments stay."""
    answered = iter(calls)

    def statement(found: re.Match[str]) -> str:
        call = next(answered)
        lines = [f"prints: {line}".rstrip() for line in call.prints]
        lines += [f"changes: {name} to {after}" for name, after in call.changes.items()]
        lines += [call.raises and f"raises: {call.raises}", call.expect or ""]
        return found[1] + "".join(f"{line}\n" for line in lines if line)

    return STATEMENT.sub(statement, text.rstrip("\n") + "\n")


def part_of(value: Value, calls: list[Call], settings: Settings) -> str:
    """Return the last part that the statements use, or else a name that no part has."""
    nodes = [node for call in calls for node in ast.walk(ast.parse(call.code))]
    called = [getattr(node.func, "id", "") for node in nodes if isinstance(node, ast.Call)]
    used = [node.id for node in nodes if isinstance(node, ast.Name)]
    parts = [part for part, name in settings.names.items() if name in used]
    parts += [name for name in settings.switched_off if name in used]
    parts = parts or [name for name in called if name and not hasattr(builtins, name)][:1]
    if not parts:
        value.fail("this calls no function or class of the assignment.")
    if parts[-1] in ("game", "play", "load_words"):
        value.fail(f"`{settings.names[parts[-1]]}` has cases of its own kind, and takes no other.")
    return parts[-1]


def literal(value: Any) -> str:
    """Write a value as Python that gives it back. A set is put in order."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{literal(k)}: {literal(v)}" for k, v in value.items()) + "}"
    if isinstance(value, set | frozenset):
        return "{" + ", ".join(sorted(map(literal, value))) + "}" if value else "set()"
    if isinstance(value, tuple):
        return f"({', '.join(map(literal, value))}{',' * (len(value) == 1)})"
    return f"[{', '.join(map(literal, value))}]" if isinstance(value, list) else repr(value)


def from_text(text: str) -> Any:
    """Read a Python literal. Any other text stands for itself."""
    try:
        return ast.literal_eval(text)
    except NOT_A_LITERAL:
        return text


def _python(value: Value) -> Any:
    if value.is_list:
        return list(map(_python, value.items()))
    if value.is_mapping:
        return {from_text(key): _python(item) for key, item in value.mapping().items()}
    return from_text(value.text())


# The key that tells a case's kind, and the other keys that it may have. A lone game has none.
SHAPES = {
    **dict.fromkeys(ARGUMENTS, ("expect", "finds_a_limit")),
    "call": ("expect", "one_of", "raises", "prints", "changes"),
    "session": (),
    "games": ("unchanged", "together", "free_repeats"),
    "play": ("must_return",),
    "growth": (),
    "draw": (),
}
# What `record` can draw from the seed: the part of each, and its kind of case.
DRAWS: dict[str, tuple[str, Kind]] = {
    "word-files": ("load_words", "call"),
    **dict.fromkeys(("one-letter", "many-places", "many-letters"), ("word_pattern", "call")),
    **dict.fromkeys(("large-families", "misses", "places"), ("word_families", "call")),
    **dict.fromkeys(("near-ties", *(f"tie-{s}" for s in TIE_STEPS)), ("choose_family", "call")),
    **dict.fromkeys(("game-near-ties", *(f"game-tie-{s}" for s in TIE_STEPS)), ("game", "games")),
    **dict.fromkeys(("ordinary-games", "any-games"), ("game", "games")),
    "large-game": ("speed", "games"),
}
FLAGS = ("unchanged", "together", "free_repeats", "finds_a_limit", "must_return", "hidden")


def transcript_files(folder: Path) -> list[Path]:
    """Return the YAML files in a folder, without an editor's hidden copies."""
    files = [path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml")]
    return sorted(path for path in files if "/." not in "/" + path.relative_to(folder).as_posix())


def case_values(document: Value) -> list[Value]:
    """A file holds one case or a list of them."""
    return document.items() if document.is_list else [document]


class CaseReader:
    """Reads cases with a course's rules and names, and each word list that they name only once."""

    def __init__(self, files: CourseFiles, settings: Settings) -> None:
        self._files, self._settings, self._rules = files, settings, settings.rules
        self._course_list = course_wordlist(files, settings)
        self.lists: dict[Path, str] = {}  # the words of each list so far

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

    def _statements(self, shape: str, fields: Fields) -> tuple[Call, ...]:
        """A call may go by its part's id, so that it still works when the function is renamed."""
        if shape == "session":
            calls = read_session(fields[shape])
        else:
            call, names = read_written_call(fields), self._settings.names
            name, bracket, rest = call.code.partition("(")
            name = name if name in names.values() else names.get(name, name)
            calls = [replace(call, code=name + bracket + rest)]
        part = part_of(fields[shape], calls, self._settings)
        return tuple(replace(call, function=part) for call in calls)

    def _case(self, value: Value) -> Case:
        shape = next((key for key in map(str.lower, value.mapping()) if key in SHAPES), None)
        keys = (
            (shape, *SHAPES[shape])
            if shape
            else (*GAME_KEYS, "unchanged", "free_repeats", "finds_a_limit", "opponent")
        )
        fields = value.fields(("id",), ("title", "rule", "hidden", *keys))
        name = fields["id"].text()
        if not re.fullmatch(r"\w[\w .-]{0,99}", name) or re.fullmatch(r"hidden-(case-)?\d+", name):
            fields["id"].fail("an id is letters, digits and hyphens, and not hidden-case-NUMBER.")

        def make(kind: Kind, part: str, title: str = name, /, **contents: Any) -> Case:
            title = fields["title"].text() if "title" in fields else title
            contents |= {key: fields[key].flag() for key in FLAGS if key in fields}
            contents |= {key: fields[key].text() for key in ("rule", "opponent") if key in fields}
            if contents.get("hidden") and part == "speed":
                fields["hidden"].fail("a case about speed cannot be hidden.")
            return Case(name, title, kind, part, where=value.where, **contents)

        if shape in ("call", "session"):
            calls = self._statements(shape, fields)
            title = f"{shorten(calls[0].code, 60)} gives the right answer"
            return make(
                "session", calls[0].function, title if shape == "call" else name, calls=calls
            )
        if shape == "load_words" and "wordlist" in fields[shape].mapping():
            return make("call", "speed", calls=(self._long_file(fields[shape]),))
        if shape in ARGUMENTS:
            return make("call", shape, calls=(read_call(shape, fields, self._rules.blank),))
        if shape == "draw":
            part, kind = DRAWS[draw := fields[shape].one_of(DRAWS)]
            return make(kind, part, draw=draw)
        if shape == "growth":
            workload = fields[shape].one_of(workloads.WORKLOADS)
            built = workloads.build(workload, self._rules.blank)
            contents = {"games" if isinstance(built[0], Game) else "calls": built}
            return make("growth", "speed", workload=workload, **contents)
        if shape:
            items = fields[shape].items() or fields[shape].fail("there is no game here.")
            games = tuple(self._listed_game(item, shape == "play") for item in items)
        else:
            games = (self._game(value, fields),)
        if shape == "play":
            if len({game.word_text for game in games}) > 1:
                value.fail("the games of one session must have the same words.")
            return make("play", "play", games=games)
        is_large = games[0].wordlist == "course" or len(games[0].word_text) > REAL_SIZE
        return make("games", "speed" if is_large else "game", games=games)

    def _long_file(self, value: Value) -> Call:
        """Read a call of `load_words` on a list. Its answer counts the words and their letters."""
        fields = value.fields(("wordlist",), ("first",))
        text = self._wordlist(name := fields["wordlist"])
        words = text.split()[: fields["first"].integer(1) if "first" in fields else None]
        summary = [len(words), sum(map(len, words))]
        return Call("load_words", {"text": text.replace(" ", "\n")}, summary, wordlist=name.text())

    def _listed_game(self, value: Value, at_console: bool) -> Game:
        """Read one of the games under `games` or `play`."""
        if not at_console:
            return self._game(value, value.mapping(GAME_KEYS))
        fields = value.fields(("words", "lives"), CONSOLE_KEYS)
        game = self._game(value, fields)
        if any(turn.guess is None for turn in game.turns):
            fields["turns"].fail("the console has no clock, so a turn cannot be a time-out.")
        return game

    def _game(self, value: Value, fields: Fields) -> Game:
        refused = "refused" in fields and fields["refused"].flag()
        for key in ("length",) if refused or "start" in fields else ("length", "turns"):
            if key not in fields:
                value.fail(f"the key `{key}` is missing.")
        if ("words" in fields) == ("wordlist" in fields):
            value.fail("a game needs either `words` or `wordlist`.")
        least = -1000 if refused else 1
        length = fields["length"].integer(least, 1000)
        lives = fields["lives"].integer(least) if "lives" in fields else None
        wordlist = fields["wordlist"].text() if "wordlist" in fields else ""
        text = (
            self._wordlist(fields["wordlist"])
            if wordlist
            else " ".join(read_words(fields["words"]))
        )
        # `hangman record` finds a new length when the course's list changes.
        if not refused and wordlist != "course" and not has_length(text, length):
            fields["length"].fail(f"no word here has {length} letters.")
        start = fields["start"].mapping(START_KEYS) if "start" in fields else {}
        turns = (
            _read_turns(fields["turns"], length, lives, self._rules) if "turns" in fields else ()
        )
        return Game(
            text,
            length,
            lives,
            turns=turns,
            start=_read_state(start, length, set(), lives, self._rules.blank),
            refused=refused,
            wordlist=wordlist,
            bad_lengths=_read_lines(fields.get("bad_lengths")),
            bad_lives=_read_lines(fields.get("bad_lives")),
            count="count" in fields and fields["count"].flag(),
        )

    def _wordlist(self, name: Value) -> str:
        """Return the words of the list that a transcript names, with spaces between."""
        try:
            path = self._course_list
            if name.text() != "course":
                path = find_wordlist(name.text(), name.file.parent, self._files)
            if path not in self.lists:
                self.lists[path] = read_word_text(path)
        except KitError as error:
            name.fail(str(error))
        return self.lists[path]
