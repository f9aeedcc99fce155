"""The arena's panel of guessers. Each knows the word list, and never sees the opponent."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from hangman_kit.strategy.wordsets import Letter, WordIndex, WordSet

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
