"""A console session as a script: the lines to type, and what must be shown between them."""

from dataclasses import dataclass
from itertools import permutations
from typing import Any

from hangman_kit.spec.cases import Game

LENGTH, LIVES, COUNT = "the length", "the lives", "whether to show the count"
GUESS, AGAIN, EXTRA = "a guess", "whether to play again", "an extra line"
BOARD = {
    "pattern": "the pattern",
    "lives": "the lives left",
    "guessed": "the letters guessed",
    "remaining": "the number of words left",
    "final_word": "the word",
}


@dataclass(frozen=True)
class Dialect:
    """A way in which a game's questions may differ from the handout's."""

    id: str = ""
    message: str = ""
    kind: str = "questions"  # the kind of failure that it is
    questions: tuple[str, ...] = (LENGTH, LIVES, COUNT)
    extra_before: str = ""  # the question before which it reads a line of its own
    yes_no: tuple[str, str] = ("y", "n")


DIALECTS = (
    Dialect(
        "console-skips-the-count-question",
        "You do not ask whether to show how many words remain.",
        "shows-remaining",
        (LENGTH, LIVES),
    ),
    *(
        Dialect(
            "console-reads-an-extra-line",
            f"You read an extra line before {question}, which the handout does not have.",
            extra_before=question,
        )
        for question in (LENGTH, LIVES, COUNT, GUESS, AGAIN)
    ),
    Dialect(
        "console-reads-an-extra-line",
        "You read an extra line before the first guess, which the handout does not have.",
        questions=(LENGTH, LIVES, COUNT, EXTRA),
    ),
    *(
        Dialect(
            "console-asks-in-another-order",
            f"Your game takes its answers as {order[0]}, then {order[1]}, then {order[2]}.",
            questions=order,
        )
        for order in list(permutations((LENGTH, LIVES, COUNT)))[1:]
    ),
    *(
        Dialect(
            "console-wants-another-yes",
            f"Your game understands {yes}, but not a lower-case y on its own.",
            yes_no=(yes, no),
        )
        for yes, no in (("Y", "N"), ("yes", "no"))
    ),
)


@dataclass(frozen=True)
class TypedLine:
    """One line to type."""

    text: str
    question: str
    is_bad: bool = False  # it must be asked for again
    ending: str = ""  # for the answer to "play again?": how the game before it ended

    @property
    def purpose(self) -> str:
        return f"{self.question}, to be refused" if self.is_bad else self.question


@dataclass(frozen=True)
class Showing:
    """Something that must be shown after line `first - 1` is read, and before line `last` is."""

    key: str
    value: Any
    first: int
    last: int
    is_wanted: bool = True  # the count is not, if the answer was n


class Script:
    """The lines and showings of some games in a row."""

    def __init__(self, games: tuple[Game, ...], dialect: Dialect) -> None:
        self.lines: list[TypedLine] = []
        self.showings: list[Showing] = []
        self.boards: list[Showing] = []  # the pattern before each guess, checked or not
        self._dialect = dialect
        for number, game in enumerate(games, 1):
            self._add_game(game)
            answer = dialect.yes_no[number == len(games)]
            self._type(TypedLine(answer, AGAIN, ending=game.states[-1].get("status", "lost")))

    def _type(self, line: TypedLine) -> None:
        is_retry = self.lines and self.lines[-1].is_bad
        if line.question == self._dialect.extra_before and not is_retry:
            self.lines.append(TypedLine("", EXTRA))
        self.lines.append(line)

    def _add_game(self, game: Game) -> None:
        answers = {
            LENGTH: (*game.bad_lengths, str(game.length)),
            LIVES: (*game.bad_lives, str(game.lives)),
            COUNT: (self._dialect.yes_no[not game.count],),
            EXTRA: ("",),
        }
        for question in self._dialect.questions:
            for left, text in enumerate(answers[question], 1 - len(answers[question])):
                self._type(TypedLine(text, question, is_bad=bool(left)))
        board, first = game.start, len(self.lines) - 1
        for turn, state in zip(game.turns, game.states, strict=False):
            self._type(TypedLine(str(turn.guess), GUESS, turn.refused))
            last = len(self.lines) - 1
            for key, value in board.items():
                if key == "guessed":  # a hit is on the board already
                    value = value, sorted(set(value) - set(state.get("pattern", "")))
                if key in BOARD:
                    is_wanted = key != "remaining" or game.count
                    self.showings.append(Showing(key, value, first, last, is_wanted))
            if not turn.refused and "pattern" in state:
                self.boards.append(Showing("pattern", state["pattern"], first, last))
            board, first = {} if turn.refused else turn.expect, last + 1
        last = first + (self._dialect.extra_before == AGAIN)
        for key in board.keys() & {"final_word", "status"}:
            self.showings.append(Showing(key, board[key], first, last))
        self.showings.sort(key=lambda showing: (showing.last, showing.key == "status"))
