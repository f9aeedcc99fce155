"""Judging one session at the console, by what reached the game and by what was shown.

Each check needs the session to have got so far. If it went astray before that, the check fails.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from hangman_kit.base.messages import counted, printable, shorten
from hangman_kit.grading.judges import screen
from hangman_kit.grading.judges.trial import (
    COUNT,
    EXTRA,
    LENGTH,
    LIVES,
    Code,
    Dialect,
    Failure,
    failure_by,
    show_words,
)
from hangman_kit.run.executor.surroundings import AGAIN, GUESS
from hangman_kit.run.replies import Fault, GameState, Outcome, Screen, TypedLine, show
from hangman_kit.spec.cases import Game
from hangman_kit.spec.result import Evidence, Location

PURPOSES = {
    LENGTH: "the length",
    LIVES: "the lives",
    COUNT: "whether to show the count",
    EXTRA: "an extra line",
    GUESS: "a guess",
    AGAIN: "whether to play again",
}
BOARD = {
    "pattern": "the pattern",
    "lives": "the lives left",
    "guessed": "the letters guessed",
    "remaining": "the number of words left",
}
EXCHANGES = 4  # shown from each end of a long dialogue
END, ASKED = 1000, 1001  # as turns: the end of a game, and the question after it
Point = tuple[int, int]  # a game and a turn


class Fit(NamedTuple):
    """How well a dialect suits a console. The greater is the better."""

    arrives: bool = False  # the first guess reaches the game
    length: bool = False
    lives: bool = False
    at_once: bool = False  # no question of the game's own swallows that guess
    shows_count: bool = False
    is_plain: bool = False  # it is the handout's, or asks for no lives that the game then lacks


class Dialogue:
    """A session in which the player watched the game object."""

    def __init__(
        self, name: str, games: tuple[Game, ...], dialect: Dialect, outcome: Outcome
    ) -> None:
        self.name, self.games, self.dialect = name, games, dialect
        self.screens = outcome.dialogue  # each is what was shown before the read of its number
        result = outcome.reading()
        self.fault = result if isinstance(result, Fault) else None
        self._reads = defaultdict[tuple[int, str, int], list[int]](list)
        for number, one in enumerate(self.screens):
            if one.typed:
                self._reads[one.typed[:3]].append(number)
        self._endings: dict[int, int] = {}  # for each game that ended, the screen after its end
        self._astray = self._follow()

    # What happened. A console without a game object has other ways of telling.

    def _guesses(self, game: int, turn: int) -> list[int]:
        return self._reads[game, GUESS, turn]

    def _has_arrived(self, game: int, turn: int) -> bool:
        before, after = self.screens[self._guesses(game, turn)[-1] :][:2]
        return after.moves > before.moves or bool(turn and before.state != after.state)

    def _is_over(self, game: int, turn: int) -> bool:
        return self.screens[self._guesses(game, turn)[-1] + 1].is_over

    def _guesses_on(self, ending: list[int]) -> bool:
        return self.screens[ending[-1] + 1].calls > self.screens[ending[0]].calls

    def _board(self, game: int, turn: int) -> GameState | None:
        """Return how the game stood before a turn, or at its END."""
        now = self._endings[game] if turn == END else self._guesses(game, turn)[-1]
        return next((one.board for one in self.screens[now::-1] if one.board), None)

    def _follow(self) -> tuple[Point, Failure] | None:
        """Return the first point at which the session went astray, and how."""
        for number, game in enumerate(self.games):
            turn = 0
            while number not in self._endings:
                if failure := self._wrong_turn(number, turn):
                    return (number, turn), failure
                if self._is_over(number, turn):
                    self._endings[number] = self._guesses(number, turn)[-1] + 1
                turn += 1
            ending, end = self._reads[number, AGAIN, 0], self._endings[number]
            board, status = self._board(number, END), game.states[-1].get("status")
            if status and board and board.pattern.isalpha() != (status == "won"):
                problem = f"This game ended without being {status}."
                # The class is to blame, so any other attempt says more about `play`.
                failure = replace(self._failure(Code.ENDS_EARLY, problem, end), progress=0)
                return (number, END), failure
            if ending and self._guesses_on(ending):
                problem = f"The game is over, but {self.name} asks for another guess."
                return (number, END), self._failure(Code.GOES_ON, problem, end)
            if not ending and self._crash:
                return (number, END), self._crash
            if not ending:
                problem = f"After the game, {self.name} ended without asking whether to play again."
                return (number, ASKED), self._failure(Code.DOES_NOT_ASK, problem, end)
            if game is self.games[-1] and (failure := self._wrong_stop(ending)):
                return (number, ASKED), failure
        return None

    def _wrong_turn(self, game: int, turn: int) -> Failure | None:
        reads, turns = self._guesses(game, turn), self.games[game].turns
        if reads and turn < len(turns) and turns[turn].refused:
            before, after = self.screens[reads[0] :][:2]
            if before.state == after.state:
                return None
            problem = f"{self.name} must ask again after {show(turns[turn].guess)}, at no cost."
            return self._failure(Code.CHARGES_FOR_A_GUESS, problem, reads[0] + 1, reads[0])
        has_begun = bool(turn) or not self._guessed_too_soon(game)
        if reads and has_begun and self._has_arrived(game, turn):
            return None
        return self._why_not_played(game, turn)

    def _guessed_too_soon(self, game: int) -> bool:
        """Tell whether an answer to one of the first questions reached the game as a guess."""
        before = (one.moves for one in self.screens if one.typed and one.typed.game == game)
        return any(self.screens[read].moves > next(before) for read in self._guesses(game, 0)[:1])

    def _why_not_played(self, game: int, turn: int) -> Failure:
        reads, name = self._guesses(game, turn), self.name
        upto = reads[0] + 1 if reads else len(self._typed)
        last = self._typed[upto - 1] if upto else None
        own = self.games[game]
        bad = [*own.bad_lengths, *own.bad_lives] if not turn else []
        if (again := self._asked_again(game)) is not None and not turn and not bad:
            line = self._typed[again]
            problem = f"{name} asks again for {PURPOSES[line.question]} after {show(line.text)}."
            return self._failure(Code.REFUSES, problem, again + 1, again)
        if self._crash and not (bad and self._typed[-1:] and self._typed[-1].text not in bad):
            return self._crash
        if bad and last:
            question = LENGTH if own.bad_lengths else LIVES
            problem = (
                f"{name} must ask again for {PURPOSES[question]} after "
                f"{', '.join(map(show, bad))}. It did not go on to the right game."
            )
            blamed = next(iter(self._reads[game, question, 0]), None)
            return self._failure(Code.TAKES_A_BAD_ANSWER, problem, upto, blamed)
        if last and last.question == AGAIN:
            problem = f"After {last.text}, {name} ended, and started no new game."
            return self._failure(Code.NO_NEW_GAME, problem, upto, upto - 1)
        if game and not turn:
            problem = f"After y, {name} does not start a new game by asking for the length."
            ending = self._reads[game - 1, AGAIN, 0][0]
            if _asker(self.screens[ending + 1]) == _asker(self.screens[0]):
                problem = f"After y, {name} does not play the first guess of the new game."
            return self._failure(Code.SKIPS_THE_QUESTIONS, problem, upto, ending + 1)
        if turn and turn < len(own.turns) and any(one.refused for one in own.turns[:turn]):
            problem = f"After a guess that is refused, {name} does not go on with the same game."
            return self._failure(Code.CHARGES_FOR_A_GUESS, problem, upto, upto - 1)
        if reads and last and len(self._typed) > upto:
            problem = f"The guess {show(last.text)} was not played."
            if turn and _asker(self.screens[reads[0]]) != _asker(self.screens[reads[0] - 1]):
                problem = f"The game is not over, but {name} has stopped asking for guesses."
                return self._failure(Code.DROPS_A_GUESS, problem, upto)
            return self._failure(Code.DROPS_A_GUESS, problem, upto, upto - 1)
        problem = f"{name} stopped before the game was over."
        if self.screens and len(self.screens) > upto + 1:
            problem = "The game did not end, although every guess was played."
        return self._failure(Code.ENDS_EARLY, problem, upto, upto - 1 if upto else None)

    def _asked_again(self, game: int) -> int | None:
        """Return the first good number after which the very same question came again."""
        for question in (LENGTH, LIVES):
            for read in self._reads[game, question, 0][-1:]:
                then, now = (_prompt(one) for one in self.screens[read : read + 2])
                first = _prompt(self.screens[self._reads[0, question, 0][0]])
                if (
                    then == now != ""
                    and (not game or then == first)
                    and self.screens[read + 1].typed
                ):
                    return read
        return None

    def _wrong_stop(self, ending: list[int]) -> Failure | None:
        if len(ending) == 1:
            return self._crash
        if _prompt(self.screens[ending[0]]) == _prompt(self.screens[0]) != "":
            problem = f"After the game, {self.name} starts again without asking whether to."
            return self._failure(Code.STARTS_UNASKED, problem, ending[0], ending[0])
        problem = f"After the game and the answer n, {self.name} reads another line."
        return self._failure(Code.READS_ON, problem, ending[0] + 1, ending[0])

    @cached_property
    def _typed(self) -> list[TypedLine]:
        return [one.typed for one in self.screens if one.typed]

    @cached_property
    def _crash(self) -> Failure | None:
        """Describe the fault, unless it is a plain exit or came only once the input had run out."""
        fault, reads = self.fault, len(self._typed)
        if not fault or fault.kind == "exit" or len(self.screens) > reads + 1:
            return None
        failure = failure_by(fault, self.name, replace(self._evidence("", reads), actual=""))
        code = failure.code
        if self._typed and fault.kind == "refused" and self._is_bad(last := self._typed[-1]):
            if last.question == GUESS:
                is_first = not any(map(self._is_bad, self._typed[:-1]))
                code = Code.CRASHES_ON_A_GUESS if is_first else Code.CRASHES_ON_A_LATER_GUESS
            elif not last.text.lstrip("-").isdecimal():
                code = Code.CRASHES_ON_TEXT
        gist = code.value if code != failure.code else ""
        return replace(failure, code=code, gist=gist, progress=reads)

    def _is_bad(self, line: TypedLine) -> bool:
        game = self.games[line.game]
        if line.question == GUESS:
            return any(turn.refused for turn in game.turns[line.turn : line.turn + 1])
        return line.text in {LENGTH: game.bad_lengths, LIVES: game.bad_lives}.get(line.question, ())

    def _short_of(self, game: int, turn: int) -> list[Failure]:
        """Return what went astray, if it did so at this point or before."""
        return [self._astray[1]] if self._astray and self._astray[0] <= (game, turn) else []

    # The checks.

    def check(self, kind: str) -> Iterator[Failure]:
        """Yield the failures of one of the kinds that a console rule may cover."""
        if stuck := self._short_of(0, 0):
            yield from stuck
        elif kind == "questions":
            yield from self._questions()
        elif kind == "again":
            yield from self._again()
        for number in range(len(self.games)) if not stuck else ():
            if kind == "shows-final_word":
                yield from self._word(number)
            elif kind.startswith("shows-"):
                yield from self._showings(number, kind.removeprefix("shows-"))
            elif kind == f"ends-when-{self.games[number].states[-1].get('status')}":
                yield from self._ending(number, kind.removeprefix("ends-when-"))

    def answers(self, may_skip: bool) -> Iterator[Failure]:
        """Check that bad answers are asked for again, and that the good ones are taken."""
        for number, game in enumerate(self.games):
            refused = [turn for turn, one in enumerate(game.turns) if one.refused]
            about = [LENGTH] if game.bad_lengths else [LIVES] if game.bad_lives else []
            capitals = [turn for turn, one in enumerate(game.turns) if str(one.guess).isupper()]
            last = max([*capitals, *(turn + 1 for turn in refused)], default=len(game.turns) - 1)
            if stuck := self._short_of(number, 0 if about or may_skip else last):
                yield from stuck
                return
            if skipped := [question for question in about if question not in self.dialect.opening]:
                yield self._skips(skipped[0])
            elif about or not (refused or may_skip):
                yield from self._numbers(number, about or [LENGTH, LIVES])
            for key in BOARD:
                if any(key in turn.expect for turn in game.turns):
                    yield from self._showings(number, key)

    def returns(self) -> Iterator[Failure]:
        if stuck := self._short_of(len(self.games) - 1, END):
            yield from stuck
        elif self.fault and self.fault.kind == "exit":
            evidence = replace(self._evidence("", len(self._typed)), actual="")
            failure = failure_by(self.fault, self.name, evidence, f"{len(self._typed)} ")
            yield replace(failure, progress=len(self._typed))
        elif self.fault:
            yield from self._short_of(len(self.games) - 1, ASKED)

    def _questions(self) -> Iterator[Failure]:
        opening, name = self.dialect.opening, self.name
        asked = [question for question in opening if question != EXTRA]
        swallowed = [reads[0] for turn in range(3) if len(reads := self._guesses(0, turn)) > 1]
        if swallowed and not self._has_arrived(0, self._typed[swallowed[0]].turn):
            swallowed = []
        for question in (LENGTH, LIVES):
            if question not in opening:
                yield self._skips(question)
        for read in [*self._reads[0, EXTRA, 0], *swallowed][:1]:
            problem = f"{name} reads a line here that the handout does not have."
            yield self._failure(Code.EXTRA_LINE, problem, read + 1, read)
        if asked != [question for question in Dialect().opening if question in asked]:
            problem = (
                f"{name} takes its answers as {', then '.join(map(PURPOSES.__getitem__, asked))}."
            )
            yield self._failure(Code.OTHER_ORDER, problem, len(opening), 0)
        if self.dialect.yes_no != Dialect().yes_no:
            problem = f"{name} takes {self.dialect.yes_no[0]} for an answer, but not y on its own."
            read = self._reads[0, COUNT, 0][0]
            yield self._failure(Code.OTHER_YES, problem, read + 1, read)
        yield from self._numbers(0, asked)

    def _skips(self, question: str) -> Failure:
        code = Code.SKIPS_THE_COUNT if question == COUNT else Code.SKIPS_A_NUMBER
        verb = "ask" if question == COUNT else "ask for"
        problem = f"{self.name} does not {verb} {PURPOSES[question]}."
        reads = len(self.dialect.opening)
        return self._failure(code, problem, reads, 1 if question == COUNT and reads > 1 else 0)

    def _numbers(self, number: int, questions: list[str]) -> Iterator[Failure]:
        """Check that the game has the length and the lives that were typed."""
        game, board = self.games[number], self._board(number, 0)
        pairs = {LENGTH: (game.length, board and len(board.pattern))}
        pairs[LIVES] = game.lives or 0, board and board.lives
        for question, (typed, real) in pairs.items():
            if question in questions and question in self.dialect.opening and typed != real:
                problem = (
                    f"The answer for {PURPOSES[question]} was {typed}, and the game has {real}."
                )
                code = Code.TAKES_A_BAD_ANSWER if game.bad_lengths or game.bad_lives else None
                reads = self._guesses(number, 0)[0], self._reads[number, question, 0][0]
                yield self._failure(code or Code.OTHER_GAME, problem, *reads)

    def _all_the_words(self, number: int) -> Iterator[Failure]:
        board, read = self._board(number, 0), self._guesses(number, 0)[0]
        words = [w for w in self.games[number].words if board and len(w) == len(board.pattern)]
        if board and (board.remaining != len(words) or board.guessed):
            problem = f"The game starts with {counted(board.remaining, 'word')}, not {len(words)}."
            if board.guessed:
                problem = "The game starts with letters that have been guessed already."
            yield self._failure(Code.OTHER_GAME, problem, read, read)

    def _again(self) -> Iterator[Failure]:
        for number in range(1, len(self.games)):
            if not self._short_of(number, 0):
                was_right = not any(self._numbers(0, [LIVES]))
                yield from self._numbers(number, [LENGTH, LIVES] if was_right else [LENGTH])
                yield from self._all_the_words(number)
        yield from self._short_of(len(self.games) - 1, ASKED)

    def _ending(self, number: int, status: str) -> Iterator[Failure]:
        if stuck := self._short_of(number, END):
            yield from stuck
            return
        end = self._endings[number]
        told = screen.announcements(screen.clean(self.screens[end].text))
        if told and status not in told and "status" in self.games[number].turns[-1].expect:
            problem = f"The game is {status}, but {self.name} tells the player the opposite."
            yield self._not_shown(Code.OPPOSITE_ENDING, problem, "status", range(end, end + 1))

    def _word(self, number: int) -> Iterator[Failure]:
        game = self.games[number]
        if "final_word" not in game.turns[-1].expect:
            return
        if number not in self._endings:
            yield from self._short_of(number, END)
            return
        board, end = self._board(number, END), self._endings[number]
        window = range(end, max([end, *self._reads[number, AGAIN, 0][:2]]) + 1)
        words, text = board.candidates if board else [], self._text(window)
        others = [word for word in game.words if len(word) == game.length and word not in words]
        if not screen.shows("final_word", words, text):
            problem = f"After the loss, {self.name} did not show the word."
            expected = "one of " + show_words(words)
            yield from self._short_of(number, END) or [
                self._not_shown(Code.NOT_SHOWN, problem, "final_word", window[:1], expected)
            ]
        elif len(others) > 1 and all(screen.shows("final_word", [one], text) for one in others):
            problem = f"After the loss, {self.name} shows words that no longer fit, too."
            yield self._not_shown(Code.SHOWS_EVERYTHING, problem, "final_word", window[:1])

    def _showings(self, number: int, key: str) -> Iterator[Failure]:
        """Check one thing on the board, before each guess for which the transcript has it."""
        game = self.games[number]
        turns = [turn for turn in range(len(game.turns)) if key in game.expectations[turn]]
        turns = [turn for turn in turns if not turn or not game.turns[turn - 1].refused]
        if stuck := self._short_of(number, 0):
            yield from stuck
            return
        if key == "pattern" and turns and not number:
            yield from self._all_the_words(number)
        if key == "remaining" and turns and COUNT not in self.dialect.opening:
            yield self._skips(COUNT)
            return
        seen = [t for t in turns if self._guesses(number, t) and not self._short_of(number, t - 1)]
        if seen and self._short_of(number, seen[-1]):  # what was read there may have been no guess
            text = self._text(self._window(number, seen[-1]))
            seen = (
                seen if screen.shows(key, self._value(number, seen[-1], key), text) else seen[:-1]
            )
        windows = [self._window(number, turn) for turn in seen]
        values = [self._value(number, turn, key) for turn in seen]
        if key == "remaining" and not game.count:
            yield from self._unwanted_count(game, windows, values)
        else:
            yield from self._wanted(key, windows, values)
        # Two boards are enough from a game that ends too soon, but a crash may be the board's own.
        if len(seen) < len(turns) and (len(seen) < 2 or self._crash):
            yield from self._short_of(number, turns[-1])

    def _wanted(self, key: str, windows: list[range], values: list[Any]) -> Iterator[Failure]:
        texts = list(map(self._text, windows))
        shown = [screen.shows(key, *pair) for pair in zip(values, texts, strict=True)]
        if not all(shown):
            first = shown.index(False)
            is_late = key == "pattern" and len(shown) > 1 and not first and all(shown[1:])
            problem = f"Before this guess, {self.name} did not show {BOARD[key]}."
            expected = " ".join(values[first][0]) if key == "guessed" else str(values[first])
            code = Code.LATE_BOARD if is_late else Code.NOT_SHOWN
            yield self._not_shown(code, problem, key, windows[first], expected)
        elif screen.tells_nothing(key, values, [self._raw(window) for window in windows]):
            problem = f"{self.name} shows so much that nobody can tell {BOARD[key]}."
            yield self._not_shown(Code.SHOWS_EVERYTHING, problem, key, windows[-1])

    def _unwanted_count(
        self, game: Game, windows: list[range], counts: list[Any]
    ) -> Iterator[Failure]:
        """A small number could stand for anything, so only a count of two digits tells."""
        for window, count in zip(windows, counts, strict=True):
            is_telling = count and count > 9 and count not in (game.length, game.lives)
            if is_telling and screen.states_number(count, self._text(window[-1:])):
                problem = f"{self.name} shows the number of words left, though the answer was n."
                yield self._not_shown(Code.SHOWS_THE_COUNT, problem, "remaining", window[-1:])

    def _value(self, game: int, turn: int, key: str) -> Any:
        board = self._board(game, turn)
        if board and key == "guessed":  # a hit is on the board already
            letters = [one.lower() for one in board.guessed]
            return letters, sorted(set(letters) - set(board.pattern))
        return board and getattr(board, key)

    def _window(self, game: int, turn: int) -> range:
        """Return the screens since the last guess. A first board may precede the last question."""
        reads = self._guesses(game, turn)
        return range(reads[0] if turn else max(reads[0] - 1 - self._extras, 0), reads[-1] + 1)

    @property
    def _extras(self) -> int:
        return self.dialect.opening[-2:].count(EXTRA)

    def _raw(self, window: range) -> str:
        return "\n".join(self.screens[number].text for number in window)

    def _text(self, window: range) -> str:
        return screen.clean(self._raw(window))

    # For learning the dialect.

    @property
    def was_watched(self) -> bool:
        return any(one.moves and one.typed for one in self.screens)

    @property
    def is_beyond_dialects(self) -> bool:
        """Tell whether it read nothing, or made the right game and then crashed."""
        pattern, _, lives = self.screens[-1].state.rpartition(" ") if self.screens else ("", "", "")
        is_made = (len(pattern), lives) == (self.games[0].length, str(self.games[0].lives))
        return not self._typed or bool(is_made and self._crash)

    def fit(self) -> Fit:
        if self._short_of(0, 0):
            return Fit()
        opening, count = self.dialect.opening, self._value(0, 0, "remaining")
        has_the_lives = LIVES in opening and not any(self._numbers(0, [LIVES]))
        return Fit(
            True,
            LENGTH in opening and not any(self._numbers(0, [LENGTH])),
            has_the_lives,
            len(self._guesses(0, 0)) == 1,
            screen.shows("remaining", count, self._text(self._window(0, 0))),
            has_the_lives or opening == Dialect().opening or LIVES not in opening,
        )

    # The evidence.

    def _failure(self, code: Code, problem: str, reads: int, blamed: int | None = None) -> Failure:
        """Describe the session up to a read. `blamed` is the read whose line of code to look at."""
        readers = self.screens[blamed].readers if blamed is not None else ()
        evidence = replace(self._evidence(problem, reads), location=next(iter(readers[::-1]), None))
        return Failure(code, evidence, code.value, progress=reads)

    def _not_shown(
        self, code: Code, problem: str, key: str, window: range, expected: str = ""
    ) -> Failure:
        place = _printer([self.screens[number] for number in window])
        evidence = replace(self._evidence(problem, window[-1]), expected=expected, location=place)
        gist = f"shows-{key}" if code == Code.NOT_SHOWN else code.value
        if code == Code.OPPOSITE_ENDING:
            gist = f"ends-when-{self.games[0].states[-1].get('status')}"
        return Failure(code, evidence, f"{key} {window[-1]}", gist, progress=window[-1])

    def _evidence(self, problem: str, reads: int) -> Evidence:
        words, rows = self.games[0].words, []
        typed = [line.text if line.text.isalnum() else show(line.text) for line in self._typed]
        for one, line, text in zip(self.screens[:reads], self._typed, typed, strict=False):
            purpose = PURPOSES[line.question] + (", to be refused" if self._is_bad(line) else "")
            rows.append(f"{printable(shorten(_prompt(one), 40))} {text}  <- {purpose}".lstrip())
        if len(rows) > 2 * EXCHANGES + 1:
            rows[EXCHANGES:-EXCHANGES] = ["..."]
        given = [("words", show_words(words)), ("dialogue", "\n".join(rows))]
        last = "".join(one.text[-600:] for one in self.screens[reads : reads + 1])
        shown = shorten(printable(screen.ESCAPES.sub("", last).strip()[-300:]), 300)
        lines = f"\n# Type, one a line: {' '.join(typed[:reads])}" if reads else ""
        return Evidence(
            problem,
            tuple(pair for pair in given if pair[1]),
            actual=(shown or "nothing was shown") if self.screens else "",
            snippet=f"{self.name}({words!r}){lines}",
        )


class UnwatchedDialogue(Dialogue):
    """A session of a `play` that has no game object, judged by the screen and the recording."""

    def __init__(
        self, name: str, games: tuple[Game, ...], dialect: Dialect, outcome: Outcome
    ) -> None:
        screens = outcome.dialogue
        if screens and not screens[-1].typed and not any(one.text for one in screens[1:-1]):
            outcome = replace(outcome, dialogue=_as_if_in_turn(screens, games))
        super().__init__(name, games, dialect, outcome)

    def _has_arrived(self, game: int, turn: int) -> bool:
        own = self.games[game]
        if turn + 1 == len(own.turns):
            after = screen.clean(self.screens[self._guesses(game, turn)[-1] + 1].text)
            has_ended = self._reads[game, AGAIN, 0] or screen.shows("final_word", own.words, after)
            return bool(has_ended) or not any(one.refused for one in own.turns)
        if not self._guesses(game, turn + 1):
            return False
        state, text = own.states[turn + 1], self._text(self._window(game, turn + 1))
        keys = state.keys() & {"pattern", "lives"}
        return not keys or any(screen.shows(key, state[key], text) for key in keys)

    def _is_over(self, game: int, turn: int) -> bool:
        return turn + 1 == len(self.games[game].turns)

    def _guesses_on(self, ending: list[int]) -> bool:
        last_guess, first = (_prompt(one) for one in self.screens[ending[0] - 1 : ending[0] + 1])
        return len(ending) > 1 and last_guess == first

    def _board(self, game: int, turn: int) -> GameState | None:
        own = self.games[game]
        state = own.states[min(turn, len(own.turns))]
        words = [word for word in own.words if len(word) == own.length]
        is_won = state.get("status") == "won"
        return GameState(
            state.get("pattern", (words[0] if is_won else "-" * own.length)),
            state.get("lives", own.lives or 0),
            state.get("guessed", []),
            state.get("remaining", len(words)),
            state.get("final_word") or state.get("candidates", []),
        )

    def fit(self) -> Fit:
        """Only a board that changes as it should proves that there is a game."""
        is_a_game = not all(any(self._showings(0, key)) for key in ("pattern", "lives"))
        return super().fit() if is_a_game else Fit()


def _as_if_in_turn(screens: tuple[Screen, ...], games: tuple[Game, ...]) -> tuple[Screen, ...]:
    """Share out the output of a `play` that read all of its input first, by its patterns."""
    typed = [one for one in screens if one.typed]
    while len(typed) > 1 and typed[-1].typed == typed[-2].typed:
        typed.pop()
    text, spans = screen.clean(screens[-1].text), [(0, 0)]
    for one in typed:
        if (line := one.typed) and line.question == GUESS:
            game = games[line.game]
            pattern = game.states[line.turn].get("pattern", "")
            is_new = pattern and not (line.turn and game.turns[line.turn - 1].refused)
            spans.append((is_new and screen.span_of(pattern, text, spans[-1][1])) or spans[-1])
    shared, boards = [], 0
    for one in typed:
        question = one.typed and one.typed.question
        boards += question == GUESS
        start = spans[boards - 1 if question == GUESS else boards][1]
        end = next((span[0] for span in spans[boards:] if span != spans[boards]), len(text))
        shared.append(one._replace(text=text[start:end] if question in (GUESS, AGAIN) else ""))
    return (*shared, screens[-1]._replace(text=""))


def _prompt(one: Screen) -> str:
    return screen.ESCAPES.sub("", one.text[-600:]).rstrip().rpartition("\n")[2].strip()


def _asker(one: Screen) -> object:
    """Tell one question from another: by its line of code if that was watched, or by its words."""
    return one.readers[:2] or _prompt(one)


def _printer(window: list[Screen]) -> Location | None:
    """Return the last line that printed, or else the line that then waits for input."""
    waiting = [place for one in window[-1:] for place in one.readers]
    printers = [place for one in window for place in one.printers if place not in waiting]
    return next(reversed(printers or waiting), None)
