"""A moment in a case's games, and how to describe it to a student."""

from dataclasses import dataclass, replace

from hangman_kit.base.text import counted
from hangman_kit.grading.judges.trial import show_words
from hangman_kit.run.replies import show
from hangman_kit.spec.cases import Game
from hangman_kit.spec.families import Groups, group, stencil
from hangman_kit.spec.result import Evidence
from hangman_kit.spec.settings import Settings

MAX_WORDS_TO_PASTE = 400  # characters


@dataclass(frozen=True)
class Moment:
    """The start (turn 0) or a turn of one of the games."""

    games: tuple[Game, ...]
    index: int
    turn: int
    settings: Settings

    @property
    def game(self) -> Game:
        return self.games[self.index]

    @property
    def guess(self) -> str | None:
        return self.game.turns[self.turn - 1].guess if self.turn else None

    @property
    def is_refused(self) -> bool:
        return self.game.turns[self.turn - 1].refused if self.turn else self.game.refused

    @property
    def move(self) -> str:
        """The call that is made at this moment."""
        if not self.turn:
            arguments = ", ".join(map(str, start_arguments(self.game)))
            return f"{self.settings.names['game']}(words, {arguments})"
        return "time_out()" if self.guess is None else f"guess({self.guess!r})"

    @property
    def lives(self) -> int | None:
        """The lives that are left now, if every pattern so far is known."""
        game = self.game
        lives = self.settings.rules.lives if game.lives is None else game.lives
        for before, turn in enumerate(game.turns[: self.turn]):
            pattern, letter = game.states[before + 1].get("pattern"), (turn.guess or "").lower()
            if not pattern:
                return None
            is_hit = letter and letter in pattern and letter not in game.letters(before)
            lives -= not (is_hit or turn.refused)
        return lives

    def key(self, field: str) -> str:
        """Return the key under which the executor notes a field at this moment."""
        return f"{self.index}.{self.turn}.{field}"

    def families(self) -> Groups:
        """Return the families of this turn. There are none if no pattern is known."""
        game, blank = self.game, self.settings.rules.blank
        kept = game.states[self.turn].get("pattern")
        before, after = game.letters(max(self.turn - 1, 0)), game.letters(self.turn)
        if not kept or before == after:
            return {}
        earlier = stencil(before, blank)
        board = kept.translate(earlier)
        words = [w for w in game.words if len(w) == game.length and w.translate(earlier) == board]
        return group(words, after, blank)

    def evidence(self, problem: str, expression: str = "") -> Evidence:
        """Describe the game so far. The snippet ends by printing `expression`, or the last move."""
        game = self.game
        words = f"the {game.wordlist} list" if game.wordlist else show_words(game.words)
        lives = "default lives" if game.lives is None else counted(game.lives, "life", "lives")
        given = [("words", words or "none"), ("game", f"length {game.length}, {lives}")]
        if self.index:
            given.append(("after", counted(self.index, "earlier game")))
        if self.turn:
            moves = [_spell(turn.guess) for turn in game.turns[: self.turn]]
            earlier = f", after {' '.join(moves[:-1])}" if moves[:-1] else ""
            given.append((f"turn {self.turn}", moves[-1] + earlier))
        return Evidence(problem, tuple(given), snippet=self._snippet(expression))

    def _snippet(self, expression: str) -> str:
        lines, words = [], None
        for index, game in enumerate(self.games[: self.index + 1]):
            if game.word_text != words:
                words = game.word_text
                if len(words) <= MAX_WORDS_TO_PASTE:
                    lines.append(f"words = {game.words!r}")
                elif game.wordlist == "course":
                    lines.append(f"words = {self.settings.names['load_words']}(WORD_LIST)")
                else:
                    return ""
            name = "game" if index == self.index else f"game{index + 1}"
            for turn in range((self.turn if index == self.index else len(game.turns)) + 1):
                moment = replace(self, index=index, turn=turn)
                line = f"{name}.{moment.move}" if turn else f"{name} = {moment.move}"
                if (index, turn) == (self.index, self.turn) and not expression:
                    lines.append(f"print({line})" if turn else line)
                elif moment.is_refused:
                    lines += [f"try: {line}", "except ValueError: pass"]
                else:
                    lines.append(line)
        return "\n".join(lines + ([f"print({expression})"] if expression else []))


def start_arguments(game: Game) -> list[int]:
    return [game.length] if game.lives is None else [game.length, game.lives]


def _spell(guess: str | None) -> str:
    return "(time-out)" if guess is None else guess if guess.isalpha() else show(guess)
