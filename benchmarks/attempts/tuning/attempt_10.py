from functools import cmp_to_key
from string import ascii_letters

BLANK = "-"


def normalise(line: str) -> str | None:
    token = line.strip().lower()
    if token.isalpha() and token.isascii():
        return token
    return None


def load_words(path: str) -> list[str]:
    with open(path, encoding="utf-8") as source:
        tokens = {normalise(line) for line in source}
    tokens.discard(None)
    return list(tokens)


def word_pattern(word: str, guessed: set[str]) -> str:
    return "".join(map(lambda c: c if c in guessed else BLANK, word))


def word_families(words: list[str], guessed: set[str]) -> dict[str, list[str]]:
    buckets: dict[str, list[str]] = {}
    for word in words:
        bucket = buckets.setdefault(word_pattern(word, guessed), [])
        bucket.append(word)
    return buckets


def choose_family(families: dict[str, list[str]], letter: str) -> str:
    # like compareTo in Java: negative means left comes first
    def compare(left: str, right: str) -> int:
        by_size = len(families[right]) - len(families[left])
        if by_size:
            return by_size
        by_count = left.count(letter) - right.count(letter)
        if by_count:
            return by_count
        for x, y in zip(left, right):
            if x != y:
                return -1 if x == letter else 1
        return 0

    return sorted(families, key=cmp_to_key(compare))[0]


class EvilHangman:
    def __init__(self, words: list[str], length: int, lives: int = 6) -> None:
        self._pool = [word for word in words if len(word) == length]
        self._used: set[str] = set()
        self.lives = lives
        if len(self._pool) == 0 or lives < 1:
            raise ValueError("Cannot make a game with these arguments.")
        self.pattern = BLANK * length

    @property
    def candidates(self) -> list[str]:
        return self._pool

    @property
    def guessed(self) -> set[str]:
        return set(self._used)

    def is_over(self) -> bool:
        return self.status() != "playing"

    def _validate(self, letter: str) -> str:
        if self.is_over():
            raise ValueError("No more guesses are allowed.")
        if len(letter) != 1 or letter not in ascii_letters:
            raise ValueError("A guess must be one letter.")
        if letter.lower() in self._used:
            raise ValueError("Duplicate guess.")
        return letter.lower()

    def guess(self, letter: str) -> int:
        letter = self._validate(letter)
        self._used.add(letter)
        buckets = word_families(self._pool, self._used)
        self.pattern = choose_family(buckets, letter)
        self._pool = buckets[self.pattern]
        revealed = self.pattern.count(letter)
        self.lives -= 0 if revealed else 1
        return revealed

    def time_out(self) -> None:
        if self.is_over():
            raise ValueError("The clock has stopped.")
        self.lives -= 1

    def status(self) -> str:
        if all(c != BLANK for c in self.pattern):
            return "won"
        return "lost" if self.lives <= 0 else "playing"

    def final_word(self) -> str:
        return self._pool[0]


def read_number(label: str, options: set[int] | None = None) -> int:
    while True:
        try:
            number = int(input(label + ": "))
            if number < 1 or (options is not None and number not in options):
                raise ValueError
            return number
        except ValueError:
            print("Invalid value.")


def take_turn(game: EvilHangman, show_count: bool) -> None:
    while True:
        print("Pattern:", game.pattern)
        print("Lives remaining:", game.lives)
        print("Previous guesses:", " ".join(sorted(game.guessed)))
        if show_count:
            print("Candidate words:", len(game.candidates))
        try:
            game.guess(input("Next guess: "))
            return
        except ValueError as exc:
            print(exc)


def play(words: list[str]) -> None:
    replay = True
    while replay:
        length = read_number("Word length", set(map(len, words)))
        game = EvilHangman(words, length, read_number("Lives"))
        show_count = input("Display the number of words (y/n): ").lower() == "y"
        while not game.is_over():
            take_turn(game, show_count)
        print("Result: you", game.status())
        print("Secret word:", game.final_word())
        replay = input("Play again (y/n): ").lower() == "y"
