"""Seeded games between the panel and an opponent. The words never leave the arena's hands."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random

from hangman_kit.spec.families import stencil
from hangman_kit.spec.game import GameRules
from hangman_kit.strategy.opponents import Opponent
from hangman_kit.strategy.solver import Letter, WordIndex, WordSet

ENGLISH_ORDER = "etaoinshrdlcumwfgypbvkjxqz"
OPENING_LETTERS = "etaoinsrl"
RECALLED_WORDS = 5
HUNCHES = 0.2  # the share of a person's guesses that ignore the board


@dataclass(frozen=True)
class View:
    """What a guesser can work out from the board."""

    index: WordIndex
    candidates: WordSet
    guessed: frozenset[str]

    def open_letters(self) -> list[Letter]:
        """Return the letters not yet guessed, the commonest in English first."""
        return [self.index.letters[name] for name in ENGLISH_ORDER if name not in self.guessed]

    def hits(self, letter: Letter) -> WordSet:
        return self.candidates & letter.words

    def possible_letters(self, random: Random) -> list[Letter]:
        """Return the open letters that some candidate has, shuffled so that ties fall by lot."""
        letters = [letter for letter in self.open_letters() if self.hits(letter)]
        random.shuffle(letters)
        return letters


Guesser = Callable[[View, Random], str]


def opening(view: View, random: Random) -> str:
    """Guesses one of the commonest letters in English, by lot."""
    return random.choice([letter for letter in OPENING_LETTERS if letter not in view.guessed])


def letter_order(view: View, random: Random) -> str:
    """Goes through the letters by their frequency in English, skipping any that cannot fit."""
    return next(letter.name for letter in view.open_letters() if view.hits(letter))


def frequency(view: View, random: Random) -> str:
    """Guesses the letter that the most candidates have."""
    return max(view.possible_letters(random), key=lambda letter: view.hits(letter).bit_count()).name


def even_splits(view: View, random: Random) -> str:
    """Guesses the letter whose largest family is smallest, and the safer of two such."""

    def worst_case(letter: Letter) -> tuple[int, int]:
        hits = view.hits(letter)
        misses = (view.candidates ^ hits).bit_count()
        larger = map(int.bit_count, letter.families(hits, larger_than=misses))
        return max(larger, default=misses), misses

    return min(view.possible_letters(random), key=worst_case).name


def human_like(view: View, random: Random) -> str:
    """Thinks of a few words that fit and guesses from those, but sometimes follows a hunch."""
    if random.random() < HUNCHES:
        return random.choice(view.open_letters()[:5]).name
    recalled = random.choices(view.index.words_in(view.candidates), k=RECALLED_WORDS)
    letters = view.possible_letters(random)
    return max(letters, key=lambda letter: sum(letter.name in word for word in recalled)).name


GUESSERS: dict[str, Guesser] = {
    "letter order": letter_order,
    "frequency": frequency,
    "even splits": even_splits,
    "human-like": human_like,
}


LENGTHS = range(4, 12)
# With few lives, almost any strategy takes them all. Nobody can lose 26, so every miss counts.
AMPLE_LIVES = 26
GAMES = 192  # each length, guesser and one of the three usual lives, twice
# Guessers are nearly predictable, so without a random opening the same few games would repeat.
OPENING_GUESSES = 2


@dataclass(frozen=True)
class Fixture:
    """The setting of one game. Every opponent plays the same fixtures."""

    length: int
    lives: int
    guesser: str
    seed: int


@dataclass(frozen=True)
class GameEnd:
    """How a game ended, seen from the opponent's side."""

    fixture: Fixture
    misses: int

    @property
    def won(self) -> bool:
        return self.misses == self.fixture.lives


class Arena:
    """Holds the words of each length, and the fixtures drawn for them."""

    def __init__(
        self,
        groups: Mapping[int, Sequence[str]],
        games: int = GAMES,
        seed: int = 0,
        lives: Sequence[int] = (),
        rules: GameRules | None = None,
    ) -> None:
        self._rules = rules or GameRules()
        self.lives = lives or (self._rules.lives, AMPLE_LIVES, AMPLE_LIVES)
        self._indexes = {length: WordIndex(sorted(words)) for length, words in groups.items()}
        draws = _fixtures(sorted(groups), self.lives, Random(seed))
        self.fixtures = [next(draws) for _ in range(games)]

    def play_all(self, opponent: Opponent) -> list[GameEnd]:
        return [self.play(fixture, opponent) for fixture in self.fixtures]

    def play(self, fixture: Fixture, opponent: Opponent) -> GameEnd:
        """Play one game. Only the name of a family is taken from the opponent."""
        index, random = self._indexes[fixture.length], Random(fixture.seed)
        candidates, lives = index.everything, fixture.lives
        guessed: set[str] = set()
        while lives and not guessed.issuperset(index.last_word(candidates)):
            guesser = opening if len(guessed) < OPENING_GUESSES else GUESSERS[fixture.guesser]
            letter = guesser(View(index, candidates, frozenset(guessed)), random)
            guessed.add(letter)
            sets = _split(index, candidates, letter, stencil(guessed, self._rules.blank))
            if len(sets) == 1:
                (pattern,) = sets
            else:
                families = {key: index.words_in(words) for key, words in sets.items()}
                pattern = opponent(families, letter, lives, set(guessed))
            candidates = sets[pattern]
            if letter not in pattern:
                lives -= 1
        return GameEnd(fixture, fixture.lives - lives)


def _fixtures(lengths: Sequence[int], lives: Sequence[int], random: Random) -> Iterator[Fixture]:
    """Deal every setting once, in random order, before any comes again."""
    settings = list(product(lengths, lives, GUESSERS))
    while True:
        for setting in random.sample(settings, len(settings)):
            yield Fixture(*setting, seed=random.getrandbits(32))


def _split(
    index: WordIndex, candidates: WordSet, letter: str, table: dict[int, str]
) -> dict[str, WordSet]:
    """Return the families in the order of their patterns."""
    hits = candidates & index.letters[letter].words
    parts = filter(None, [candidates ^ hits, *index.letters[letter].families(hits)])
    return dict(sorted((index.last_word(part).translate(table), part) for part in parts))
