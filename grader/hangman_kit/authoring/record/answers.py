"""Asking a solution for the answers to cases, and writing them into the transcripts."""

import ast
import difflib
import re
import tempfile
import textwrap
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from string import ascii_lowercase
from traceback import extract_tb
from typing import Any

import yaml

from hangman_kit.base import yamlfile
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import CourseFiles
from hangman_kit.base.messages import KitError
from hangman_kit.base.yamlfile import Value, flow, parse_yaml
from hangman_kit.course import transcripts
from hangman_kit.course.ties import kept
from hangman_kit.course.transcripts import CaseReader, from_text, literal
from hangman_kit.grading.judges.sessions import Effects, SessionTrial, effects_of, is_same
from hangman_kit.grading.judges.trial import Setup
from hangman_kit.reference import load_solution
from hangman_kit.run.in_place import InPlaceRunner
from hangman_kit.run.program import Program
from hangman_kit.run.replies import Fault, show
from hangman_kit.spec.cases import STATE_KEYS, Call, Case, Game, State, Turn
from hangman_kit.spec.families import Groups
from hangman_kit.spec.settings import Settings
from hangman_kit.spec.source import Cell, Source

CHOICE_KEYS = ("pattern", "remaining")  # enough for the stand-ins and for drawing families
ENDING_KEYS = (*CHOICE_KEYS, "lives", "status")  # a stand-in for `status` needs these too
# What the handout says that each function, method and attribute gives.
TYPES: dict[str, type] = {
    **dict.fromkeys(("load_words", "candidates", "guessed"), Collection),
    **dict.fromkeys(("word_pattern", "choose_family", "pattern", "status"), str),
    **dict.fromkeys(("guess", "lives"), int),
    "word_families": dict,
}


class Unexpected(Exception):
    """The solution does something that cannot be recorded."""


def _checked(name: str, value: Any) -> Any:
    if not isinstance(value, TYPES[name]):
        wanted = TYPES[name].__name__.lower()
        raise Unexpected(f"the solution's `{name}` gives {show(value)}, which is no {wanted}")
    return value


def trusted(source: Source, settings: Settings) -> Program:
    """Return the instructor's own code, to be run as the checker would but in this process."""
    return Program(source, settings.limits, InPlaceRunner(), settings.names, settings.rules)


class Oracle:
    """A course's solution, as the source of its answers."""

    def __init__(self, files: CourseFiles, settings: Settings) -> None:
        self.files, self.settings = files, settings
        self.solution = load_solution(files.solution, settings.names.values())

    def answered(self, case: Case) -> Case:
        """Return the case with the solution's answers in place of its own, and its states.

        A game that now ends sooner is cut short, and one that now ends later is played to its end.
        """
        if case.workload:
            return case
        try:
            if case.kind == "session":
                return replace(case, calls=self._session(case))
            calls = tuple(call if call.wordlist else self._call(call) for call in case.calls)
            games = tuple(self._game(game, case) for game in case.games)
        except Unexpected as error:
            raise KitError(f"{case.where}: in `{case.id}`, {error}.") from None
        except (Exception, SystemExit) as error:
            frames = [f for f in extract_tb(error.__traceback__) if "hangman_kit" not in f.filename]
            where = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else case.where
            raise KitError(f"{where}: the solution fails on `{case.id}`: {error!r}") from None
        return replace(case, calls=calls, games=games)

    def without_free_choices(self, case: Case) -> Case:
        """Where any tie will do, check a game only as far as all choices play alike."""
        ties, name = self.settings.rules.ties, self.settings.names["choose_family"]
        if ties[-1] != "any" or not case.games or case.workload or case.opponent:
            return case
        own, ways = self._function("choose_family"), []
        for last in ("earliest", "alphabetical", "latest"):
            setattr(self.solution, name, partial(_first_kept, (*ties[:-1], last)))
            ways.append(self.answered(case).games)
        setattr(self.solution, name, own)
        games = tuple(map(_as_far_as_alike, case.games, *ways))
        if case.kind == "play" and games != case.games:
            return replace(case, opponent="any")  # a session must go on to its end
        return replace(case, games=games)

    def _function(self, part: str) -> Any:
        return getattr(self.solution, self.settings.names[part])

    def _session(self, case: Case) -> tuple[Call, ...]:
        """Note what the solution does, as the checker itself would see it."""
        (job,) = SessionTrial(case, self.settings, Setup(alone=True)).plan
        source = Source(self.files.solution.name, (Cell(read_text(self.files.solution)),))
        with trusted(source, self.settings) as program:
            outcomes = program.run([replace(job, extras={"seed": seed}) for seed in range(3)])
        calls, *other_runs = (
            [_noted(call, effects_of(outcome, number)) for number, call in enumerate(case.calls)]
            for outcome in outcomes
        )
        if any(run != calls for run in other_runs):
            raise Unexpected("the answer depends on chance. List the right ones as `one_of`")
        if not any(call.has_answer for call in calls):
            calls[-1] = replace(calls[-1], expect="None")
        return tuple(calls)

    def _call(self, call: Call) -> Call:
        function = self._function(call.function)
        arguments = deepcopy(call.arguments)
        if "guessed" in arguments:
            arguments["guessed"] = set(arguments["guessed"])
        if call.function == "load_words":
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder, "words.txt")
                path.write_bytes(arguments["text"].encode("utf-8", "replace"))
                answer = function(str(path))
        else:
            answer = function(*arguments.values())
        _checked(call.function, answer)
        if call.function == "choose_family":
            allowed = kept(*call.arguments.values(), self.settings.rules.ties)  # type: ignore[call-arg]
            if len(allowed) > 1 and answer in allowed:
                answer = call.expect if call.expect in allowed else answer
                return replace(call, expect=answer, one_of=tuple(allowed))
        answer = _unordered(answer)
        return call if answer == _unordered(call.expect) else replace(call, expect=answer)

    def _game(self, game: Game, case: Case) -> Game:
        if case.opponent:  # the transcript itself says which families are kept
            return replace(game, recorded=game.expectations)
        if game.wordlist == "course" and not transcripts.has_length(game.word_text, game.length):
            game = replace(game, length=Counter(map(len, game.words)).most_common(1)[0][0])
        try:
            lives = [] if game.lives is None else [game.lives]
            played = Played(self._function("game")(game.words, game.length, *lives))
        except ValueError:
            if not game.refused:
                raise
            return game
        played.follow(game.turns, to_the_end=case.kind == "play")
        turns = []
        for (guess, keys, refused), state in zip(played.moves, played.states[1:], strict=True):
            keys = keys if guess and not refused else keys - {"shown"}
            turns.append(Turn(guess, _pick(state, keys, case), refused))
        return replace(
            game,
            refused=False,
            start=_pick(played.states[0], set(game.start), case),
            turns=tuple(turns),
            recorded=tuple(_recorded(state, case) for state in played.states),
        )


def _noted(call: Call, seen: Effects) -> Call:
    """An error counts if the solution's own lines raise it, or if the transcript expects it."""
    value, raises = seen.value, next(iter(seen.raised), "")
    if isinstance(value, Fault):
        is_meant = value.location and value.kind in ("refused", "error", "exit")
        if call.raises not in seen.raised and (not is_meant or "NameError" in seen.raised):
            where = f" at {value.location}" if value.location else ""
            raise Unexpected(f"`{call.code}` fails{where}: {value.message}")
        value, raises = None, call.raises if call.raises in seen.raised else raises
    expect = _as_literal(value, call)
    if call.one_of and not any(is_same(ast.literal_eval(one), value) for one in call.one_of):
        raise Unexpected(f"the solution's answer {expect} is not in `one_of`")
    if call.one_of or is_same(ast.literal_eval(call.expect or "None"), value):
        expect = call.expect
    changes = {name: _as_literal(after, call) for name, after in seen.changed.items()}
    return replace(call, expect=expect, raises=raises, prints=tuple(seen.printed), changes=changes)


def _as_literal(value: Any, call: Call) -> str:
    if from_text(text := literal(value)) != value:
        raise Unexpected(
            f"`{call.code}` gives {show(value)}, which is no Python literal. In a session, give it "
            "a name, and then ask for what can be compared"
        )
    return text


def _first_kept(steps: Sequence[str], families: Groups, letter: str) -> str:
    return kept(families, letter, steps)[0]


def _as_far_as_alike(game: Game, *others: Game) -> Game:
    for number, turn in enumerate(game.turns):
        if any(other.turns[number : number + 1] != (turn,) for other in others):
            return replace(game, turns=game.turns[:number], recorded=game.recorded[: number + 1])
    return game


def _unordered(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: sorted(value[key]) for key in sorted(value)}
    return value if value is None or isinstance(value, str) else sorted(value)


def _recorded(state: State, case: Case) -> State:
    keys = CHOICE_KEYS if state["status"] == "playing" else ENDING_KEYS
    return {key: state[key] for key in (STATE_KEYS[:-1] if case.kind == "play" else keys)}


def _pick(state: State, keys: set[str], case: Case) -> State:
    if case.kind == "play" and state["status"] != "lost":
        keys = keys - {"final_word"}  # the console need not show it after a win
    return {key: state[key] for key in STATE_KEYS if key in keys}


class Played:
    """A game of the solution's: each move, the keys that it checks, and the state after it."""

    def __init__(self, game: Any) -> None:
        self._game = game
        self.moves: list[tuple[str | None, set[str], bool]] = []
        self.states = [self._state(0)]

    def follow(self, turns: tuple[Turn, ...], to_the_end: bool) -> None:
        endings = [n for n, turn in enumerate(turns, 1) if transcripts.ends_the_game(turn.expect)]
        ending = len(turns) if to_the_end else min(endings, default=0)
        for turn in turns[: ending or None]:
            if not self._is_over or (turn.refused and not ending):
                self._move(turn.guess, set(turn.expect) - {"final_word"})
        if ending:
            self._finish(set(turns[ending - 1].expect))
            for turn in turns[ending:]:
                self._move(turn.guess, set(turn.expect))

    @property
    def _is_over(self) -> bool:
        return bool(self._game.status() != "playing")

    def _finish(self, keys: set[str]) -> None:
        for letter in ascii_lowercase:
            if not self._is_over and letter not in self._game.guessed:
                self._move(letter, keys - {"final_word"})
        self.moves[-1][1].update(keys)

    def _move(self, guess: str | None, keys: set[str]) -> None:
        game, refused = self._game, False
        try:
            shown = game.time_out() if guess is None else _checked("guess", game.guess(guess))
        except ValueError:
            shown, refused = 0, True
        self.moves.append((guess, set(keys), refused))
        self.states.append(self._state(shown))

    def _state(self, shown: int) -> State:
        game = self._game
        candidates = sorted(_checked("candidates", game.candidates))
        return {
            "pattern": _checked("pattern", game.pattern),
            "remaining": len(candidates),
            "candidates": candidates,
            "lives": _checked("lives", game.lives),
            "shown": shown,
            "guessed": sorted(_checked("guessed", game.guessed)),
            "status": _checked("status", game.status()),
            "final_word": candidates,
        }


Texts = dict[Path, str]
Edit = tuple[int, int, str]  # replace the text from one offset to another
Answers = dict[str, Any]  # of a case or a game, under the keys that they have in a transcript


@dataclass(frozen=True)
class Change:
    """A case or a file of examples whose answers are no longer what it said."""

    where: str
    title: str
    lines: list[str]  # each starts with - or +


def differences(old: str, new: str) -> list[str]:
    lines = list(difflib.unified_diff(old.split("\n"), new.split("\n"), n=0, lineterm=""))[2:]
    return [f"{line[0]} {line[1:].strip().removeprefix('- ')}" for line in lines if line[0] in "+-"]


def answer_transcripts(
    reader: CaseReader, oracle: Oracle
) -> tuple[Texts, list[Change], list[Case]]:
    """Return the new texts, what changed, and the answered cases of the parts that are on."""
    paths, settings = transcripts.transcript_files(oracle.files.transcripts), oracle.settings
    texts = {p: redrawn(read_text(p, yamlfile.MAX_BYTES), p, settings.rules.blank) for p in paths}
    changes, cases, edits = [], {}, {path: set[Edit]() for path in paths}
    for value, old in _read(texts, reader):
        if not hasattr(oracle.solution, settings.names.get(old.subject, old.subject)):
            raise KitError(f"{old.where}: the solution has no function `{old.subject}`.")
        if old.subject not in settings.names:  # its part is off
            continue
        text = texts[value.file]
        new = cases[old.id] = oracle.answered(old)
        if own := set(_edits(text, value, _answers(old, value), _answers(new, value))):
            edits[value.file] |= own
            changes.append(Change(old.where, old.title, differences(text, _edited(text, own))))
    texts = {path: _edited(texts[path], edits[path]) for path in paths}
    if changes:
        _check_rewritten(texts, cases, reader)
    return texts, changes, list(cases.values())


def _read(texts: Texts, reader: CaseReader) -> Iterator[tuple[Value, Case]]:
    documents = (parse_yaml(text, path) for path, text in texts.items())
    values = [value for document in documents for value in transcripts.case_values(document)]
    return zip(values, reader.read(values), strict=True)


def _check_rewritten(texts: Texts, wanted: dict[str, Case], reader: CaseReader) -> None:
    try:
        reread = _read(texts, reader)
    except KitError as error:
        cause = "The solution's answers break the rules, so nothing was written."
        raise KitError(f"{cause} {error}") from None
    for value, case in reread:
        if _answers(case, value) != _answers(wanted.get(case.id, case), value):
            raise KitError(
                f"{wanted[case.id].where}: `{case.id}` shares its answers with another case "
                "through an anchor, and they now differ. Write them out."
            )


def _answers(case: Case, written: Value) -> Answers:
    """Return a case's answers as its transcript should have them."""
    fields = _fields(written)
    if "session" in fields:
        return {"session": transcripts.session_text(fields["session"].text(), case.calls)}
    if case.calls:
        call = case.calls[0]
        expect = _for_people(call.expect) if call.code and call.expect else call.expect
        effects = {"raises": call.raises, "prints": list(call.prints), "changes": call.changes}
        return {"expect": expect, **effects}
    games = [
        {"length": game.length, "refused": game.refused, "start": game.start, "turns": game.turns}
        for game in case.games
    ]
    return games[0] if "length" in fields else {case.kind: games}


def _for_people(answer: str) -> Any:
    """Return a literal as YAML can show it best: a number or a word as itself."""
    value = from_text(answer)
    is_plain = type(value) in (int, float) or (type(value) is str and from_text(value) == value)
    return value if is_plain else answer


def _fields(value: Value) -> dict[str, Value]:
    return {key.lower(): item for key, item in value.mapping().items()}


def _edits(text: str, value: Value, old: Answers, new: Answers) -> Iterator[Edit]:
    """Change only what differs in a case or a game, so that its comments and its layout stay."""
    fields = _fields(value)
    changed = {key: answer for key, answer in new.items() if answer != old[key]}
    if added := {key: answer for key, answer in changed.items() if key not in fields}:
        yield _appended(text, value, added)
    for key in changed.keys() & fields.keys():
        if key in ("games", "play"):
            for game in zip(fields[key].items(), old[key], new[key], strict=True):
                yield from _edits(text, *game)
        elif key == "turns":
            yield from _turn_edits(text, fields[key], old[key], new[key])
        else:
            start, end, written = _replaced(text, fields[key], new[key])
            if text[start] == "|" and key == "session" and new[key].replace("\n", "").isprintable():
                indent = " " * (value.node.value[0][0].start_mark.column + 2)
                written = "|\n" + textwrap.indent(new[key].rstrip("\n"), indent)
            yield start, end, written


def _turn_edits(text: str, turns: Value, old: list[Turn], new: list[Turn]) -> Iterator[Edit]:
    items = turns.items()
    for item, before, after in zip(items, old, new, strict=False):
        if before != after:
            yield _replaced(text, item, _turn_data(after))
    if len(old) != len(new):
        indent = " " * max(0, items[0].node.start_mark.column - 2)
        separator = ", " if getattr(turns.node, "flow_style", False) else f"\n{indent}- "
        added = "".join(separator + flow(_turn_data(turn)) for turn in new[len(items) :])
        yield _end(text, items[: len(new)][-1].node), _end(text, items[-1].node), added


def _turn_data(turn: Turn) -> dict[str, Any]:
    move = {"time_out": True} if turn.guess is None else {"guess": turn.guess}
    return {**move, **({"refused": True} if turn.refused else {}), **turn.expect}


def redrawn(text: str, path: Path, blank: str) -> str:
    """Return a transcript file's text with this blank in its patterns."""
    patterns = _patterns(parse_yaml(text, path))
    drawn = ((value, transcripts.with_blank(value.text(), blank)) for value in patterns)
    return _edited(text, {_replaced(text, old, new) for old, new in drawn if new != old.text()})


def _patterns(value: Value, holds_patterns: bool = False) -> Iterator[Value]:
    """Yield the patterns in a transcript. What a written-out `call` gives is left alone."""
    if value.is_list:
        for item in value.items():
            yield from _patterns(item)
    elif value.is_mapping:
        keys = {key.value for key, _ in value.node.value}
        for key, node in value.node.value if "call" not in keys else ():
            yield from _patterns(Value(key, value.file), holds_patterns)
            holds = key.value.lower() in ("pattern", "expect", "families")
            yield from _patterns(Value(node, value.file), holds)
    elif holds_patterns:
        yield value


def _edited(text: str, edits: set[Edit]) -> str:
    for start, end, replacement in sorted(edits, reverse=True):
        text = text[:start] + replacement + text[end:]
    return text


def _replaced(text: str, value: Value, data: Any) -> Edit:
    start = _offset(text, value.node.start_mark)
    anchor = re.match(r"&\S+", text[start : start + 100])
    return start, _end(text, value.node), (f"{anchor[0]} " if anchor else "") + flow(data)


def _appended(text: str, mapping: Value, entries: Answers) -> Edit:
    node: Any = mapping.node
    end, separator = _end(text, node.value[-1][1]), ", "
    if not node.flow_style:
        end = (text + "\n").index("\n", end - 1)  # past a comment on that line
        separator = "\n" + " " * node.value[0][0].start_mark.column
    return end, end, "".join(f"{separator}{key}: {flow(entries[key])}" for key in entries)


def _end(text: str, node: yaml.Node) -> int:
    """A block's own end lies past the comments that follow it, so use its last value's."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        return _end(text, last[1] if isinstance(last, tuple) else last)
    return len(text[: _offset(text, node.end_mark)].rstrip())


def _offset(text: str, mark: yaml.Mark) -> int:
    """Go by line and column, as libyaml does not promise that `index` counts characters."""
    return sum(len(line) + 1 for line in text.split("\n")[: mark.line]) + mark.column
