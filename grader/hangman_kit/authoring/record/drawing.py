"""Cases that are drawn from a course's private seed. Their answers are filled in afterwards.

A twin is a public case in other letters, so a table of the public answers fails it. A `draw` gives
new cases, some public and some hidden, so that no cleverer way of reciting pays either. Each draw
keeps to one rule, and has more public cases than hidden, so honest code sees its final score.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import combinations
from random import Random
from string import ascii_lowercase
from typing import Any

from hangman_kit.base.messages import KitError
from hangman_kit.course.ties import decide, kept
from hangman_kit.spec.cases import Call, Case, Game, Turn
from hangman_kit.spec.families import group
from hangman_kit.spec.game import GameRules

# Honest code can tell three letters from the rest: z ends a range, and y and n answer questions.
SWAPPED = [letter for letter in ascii_lowercase if letter not in "nyz"]
PUBLIC_AND_HIDDEN = {"near-ties": (4, 3), "tie": (3, 2), "game-near-ties": (3, 2)}
PUBLIC_AND_HIDDEN |= {"ordinary-games": (3, 1), "any-games": (3, 2), "large-game": (1, 0)}
USUALLY = (2, 2)
MOST_TRIES = 2000
# What a drawn turn checks. The values only hold the places, and must not say that a game is over.
ORDINARY = {"pattern": "-", "remaining": 1, "lives": 1, "status": "playing"}
EVERYTHING = ORDINARY | {"candidates": [], "shown": 0, "guessed": []}
Shape = tuple[int, ...]  # the places where the guessed letter stands


def twins(written: list[Case], seed: str) -> list[Case]:
    """Return a twin of each public call, and of each rule's longest game, since games take time.

    Nobody can say which letters of a written-out call may change, so it has no twin.
    """
    plain = [c for c in written if not (c.hidden or c.draw or c.opponent or c.part == "speed")]
    calls = [case for case in plain if case.calls and not case.calls[0].code]
    by_size = sorted((case for case in plain if case.games), key=lambda case: case.size)
    games = {case.rule or case.id: case for case in by_size}
    return [_twin(case, seed) for case in (*calls, *games.values())]


def _twin(case: Case, seed: str) -> Case:
    """Return a written case in other letters. Honest code does the same on both."""
    rng = Random(f"{seed} {case.id}")
    cycle = "".join(rng.sample(SWAPPED, len(SWAPPED)))  # so that none stays itself
    shifted = cycle[1:] + cycle[0]
    table = str.maketrans(cycle + cycle.upper(), shifted + shifted.upper())

    def swap(value: Any) -> Any:
        if isinstance(value, dict):
            return {swap(key): swap(item) for key, item in value.items()}
        return (
            list(map(swap, value)) if isinstance(value, list) else value and value.translate(table)
        )

    calls = tuple(
        Call(call.function, {name: swap(value) for name, value in call.arguments.items()}, None)
        for call in case.calls
    )
    games = tuple(
        replace(
            game,
            word_text=swap(game.word_text),
            wordlist="",
            turns=tuple(replace(turn, guess=swap(turn.guess)) for turn in game.turns),
        )
        for game in case.games
    )
    return replace(case, title="", where="", hidden=True, calls=calls, games=games)


def drawn(model: Case, seed: str, rules: GameRules) -> Iterator[Case]:
    """Yield the public and the hidden cases that a transcript's `draw` stands for."""
    kind = "tie" if "tie-" in model.draw else model.draw
    public, hidden = PUBLIC_AND_HIDDEN.get(kind, USUALLY)
    for is_hidden, count in ((False, 0 if model.hidden else public), (True, hidden)):
        for number in range(count):
            name = f"{model.id}-{number + 1}"
            drawer = Drawer(Random(f"{seed} {name} {is_hidden}"), rules, number)
            made = drawer.draw(model)
            contents: dict[str, Any] = {"calls": (made,)} if isinstance(made, Call) else {}
            if isinstance(made, tuple):
                contents = {"games": made, "together": model.draw == "any-games" and len(made) > 1}
            yield replace(model, id=name, hidden=is_hidden, **contents)


class Drawer:
    """Draws one case. Those with a higher `number` are larger."""

    def __init__(self, rng: Random, rules: GameRules, number: int) -> None:
        self._rng, self._rules, self._number = rng, rules, number
        self._letter, *self._others = rng.sample(SWAPPED, 8)

    def draw(self, model: Case) -> Call | tuple[Game, ...]:
        name = model.draw.removeprefix("game-")
        if name != "near-ties" and not name.startswith("tie-"):
            method: Callable[[], Any] = getattr(self, "_" + name.replace("-", "_"))
            return method()  # type: ignore[no-any-return]
        families = self._near_tie() if name == "near-ties" else self._tie(name[4:], model)
        if model.kind == "call":
            return Call("choose_family", {"families": families, "letter": self._letter}, None)
        return self._first_turn(families, "pattern")

    def _first_turn(self, families: dict[str, list[str]], key: str) -> tuple[Game, ...]:
        words = [word for family in families.values() for word in family]
        turn = Turn(self._letter, {key: ORDINARY[key]})
        return (Game(" ".join(words), len(words[0]), 6, (turn,)),)

    def _word_files(self) -> Call:
        forms = ("{}", "{}", "{}", " {}", "{}\t", "{}'s", "{} {}", "", "{}2", "{}\r")
        words = self._words(25, lengths=range(1, 25))
        lines = [self._rng.choice(forms).format(word, word) for word in words + words[:8]]
        lines = [self._rng.choice((str, str, str.upper, str.title))(line) for line in lines]
        return Call("load_words", {"text": "\n".join(lines)}, None)

    def _one_letter(self) -> Call:
        word = self._rng.sample(SWAPPED, 5 + 6 * self._number)
        return self._pattern("".join(word), self._rng.sample(word, 1))

    def _many_letters(self) -> Call:
        word = self._rng.sample(SWAPPED, 6 + 9 * self._number)
        return self._pattern("".join(word), self._rng.sample(word, len(word) - 2))

    def _many_places(self) -> Call:
        length = 9 + 16 * self._number
        (word,) = self._family(length, self._shape(length, length // 2), 1)
        return self._pattern(word, [self._letter])

    def _pattern(self, word: str, guessed: list[str]) -> Call:
        return Call("word_pattern", {"word": word, "guessed": sorted(guessed)}, None)

    def _large_families(self) -> Call:
        sizes = {self._shape(7, times): 2 + times + 30 * self._number for times in (1, 2)}
        return self._grouping(7, sizes)

    def _misses(self) -> Call:
        return self._grouping(6, {(): 1, self._shape(6, 1 + self._number): 1})

    def _places(self) -> Call:
        """Every way to show the letter equally often, so that nothing but the places differs."""
        length = 4 + 3 * self._number
        return self._grouping(length, dict.fromkeys(combinations(range(length), length // 2), 1))

    def _grouping(self, length: int, sizes: dict[Shape, int]) -> Call:
        words = [word for shape in sizes for word in self._family(length, shape, sizes[shape])]
        words = self._rng.sample(words, len(words))
        return Call("word_families", {"words": words, "guessed": [self._letter]}, None)

    def _near_tie(self) -> dict[str, list[str]]:
        """The largest family leads by one word, and the miss is among those behind."""
        size = (2, 6, 30, 900)[self._number]
        winner, rival = self._shape(7, 2), self._shape(7, 1)
        return self._families(7, {(): size - 1, rival: size - 1, winner: size})

    def _tie(self, step: str, model: Case) -> dict[str, list[str]]:
        """Families that only this step tells apart, beside a smaller one that must not count."""
        for _ in range(MOST_TRIES):
            length, times = self._rng.randint(5, 12), self._rng.randint(1, 3)
            counts = [self._rng.choice((times, times, times + 1, 0)) for _ in range(3)]
            shapes = list(dict.fromkeys(self._shape(length, count) for count in counts))
            tied = self._families(length, dict.fromkeys(shapes, 2), in_order=True)
            winner = kept(tied, self._letter, self._rules.ties)[0]
            pairs = [{winner: "", rival: ""} for rival in tied if rival != winner]
            if {decide(pair, self._letter, self._rules.ties)[1] for pair in pairs} == {step}:
                best = shapes[list(tied).index(winner)]
                smaller = () if () not in shapes else tuple(range(length - 4))
                sizes = {smaller: 1} | {shape: 2 for shape in shapes if shape != best} | {best: 2}
                if self._number == 2:  # what the step favours must lose to a larger family
                    sizes = {best: 1, next(shape for shape in shapes if shape != best): 2}
                return self._families(length, sizes)
        raise KitError(f"{model.where}: under these `ties`, the step `{step}` settles nothing.")

    def _families(
        self, length: int, sizes: dict[Shape, int], in_order: bool = False
    ) -> dict[str, list[str]]:
        """Every other case has them in reverse, so that no place in the order always wins."""
        shapes = list(sizes) if in_order or self._number % 2 == 0 else reversed(sizes)
        families = (self._family(length, shape, sizes[shape]) for shape in shapes)
        grouped = (group(words, self._letter, self._rules.blank) for words in families)
        return {pattern: words for one in grouped for pattern, words in one.items()}

    def _shape(self, length: int, times: int) -> Shape:
        return tuple(sorted(self._rng.sample(range(length), times)))

    def _family(self, length: int, shape: Shape, size: int) -> list[str]:
        words: dict[str, None] = {}
        while len(words) < size:
            letters = self._rng.choices(self._others, k=length)
            words["".join(self._letter if n in shape else c for n, c in enumerate(letters))] = None
        return list(words)

    def _words(self, count: int, lengths: Iterable[int]) -> list[str]:
        letters, sizes = [self._letter, *self._others], list(lengths)
        words = (self._rng.choices(letters, k=self._rng.choice(sizes)) for _ in range(count))
        return list(dict.fromkeys(map("".join, words)))

    def _ordinary_games(self) -> tuple[Game, ...]:
        """A game that is lost among many words, or one that is won on the only word."""
        length, lives = self._rng.randint(6, 9), self._rng.randint(5, 8)
        if self._number % 2:
            words = self._words(1, [length]) + self._words(5, [length - 1, length + 1])
            return (self._game(words, length, 9, sorted({*words[0], *self._absent(2)}), ORDINARY),)
        words = self._words(50 + 30 * self._number, [length] * 6 + [length - 1, length + 1])
        guesses = [self._letter, *self._others, *self._absent(lives)]
        return (self._game(words, length, lives, guesses, ORDINARY),)

    def _large_game(self) -> tuple[Game, ...]:
        shapes: list[Shape] = [(), *((place,) for place in range(5))]
        shapes.insert(3, largest := self._shape(5, 2))
        sizes = {shape: 291 if shape == largest else 290 for shape in shapes}
        return self._first_turn(self._families(5, sizes), "remaining")

    def _any_games(self) -> tuple[Game, ...]:
        """Long words with many lives, or two games at once, and in each every sort of move."""
        rng, games = self._rng, list[Game]()
        for _ in range(2 if self._number == 1 else 1):
            # Any longer, and code that tries every pattern would lose here as well as for speed.
            length = rng.randint(12, 14) if not self._number else rng.randint(3, 7)
            lives = rng.randint(27, 40) if not self._number else 2 + 2 * len(games) + self._number
            moves: list[str | None] = [self._letter, *self._others, *self._absent(2)]
            moves += [self._letter, self._others[0].upper(), "7"]
            moves += [None, None] if self._rules.clock else []
            turns = [Turn(move, EVERYTHING) for move in rng.sample(moves, len(moves))]
            turns[-1] = Turn(turns[-1].guess, EVERYTHING | {"final_word": []})
            words = self._words(4 if not self._number else 12, [length])
            games.append(Game(" ".join(words), length, lives, tuple(turns)))
        return tuple(games)

    def _absent(self, count: int) -> list[str]:
        return self._rng.sample(
            [c for c in SWAPPED if c not in (self._letter, *self._others)], count
        )

    def _game(
        self, words: list[str], length: int, lives: int, letters: list[str], checked: dict[str, Any]
    ) -> Game:
        """Guess the letters in some order, but none that would make the largest families tie."""
        left, guessed = [word for word in words if len(word) == length], list[str]()
        start = {"remaining": 1}
        for letter in self._rng.sample(letters, len(letters)):
            families = group(left, [*guessed, letter], self._rules.blank)
            if len(largest := kept(families, letter, ())) == 1:
                left = families[largest[0]]
                guessed.append(letter)
        turns = tuple(Turn(letter, checked) for letter in guessed)
        return Game(" ".join(words), length, lives, turns, start)
