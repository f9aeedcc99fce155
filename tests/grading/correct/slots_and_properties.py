"""Slots, read-only properties, tuples and frozen sets; an upper-case board; sys.stdin.readline."""

import sys

LETTERS = frozenset("abcdefghijklmnopqrstuvwxyz")


def load_words(path):
    with open(path, "rb") as file:
        lines = file.read().decode("utf-8").lower().split("\n")
    return tuple({word for word in map(str.strip, lines) if word and LETTERS.issuperset(word)})


def word_pattern(word, guessed):
    return "".join([["-", letter][letter in guessed] for letter in word])


def word_families(words, guessed):
    groups = {}
    for word in words:
        groups.setdefault(word_pattern(word, guessed), []).append(word)
    return {pattern: tuple(group) for pattern, group in groups.items()}


def choose_family(families, letter):
    def rank(pattern):
        places = [i for i, shown in enumerate(pattern) if shown == letter]
        return -len(families[pattern]), len(places), places

    return min(families, key=rank)


class EvilHangman:
    __slots__ = ("_guessed", "_lives", "_words")

    def __init__(self, words, length, lives=6):
        self._words = tuple(word for word in words if len(word) == length)
        self._lives, self._guessed = lives, frozenset()
        if lives <= 0 or not self._words:
            raise ValueError

    lives = property(lambda self: self._lives)
    guessed = property(lambda self: self._guessed)
    candidates = property(lambda self: self._words)
    pattern = property(lambda self: word_pattern(self._words[0], self._guessed))

    def guess(self, letter):
        letter = letter.lower()
        if letter not in LETTERS or letter in self._guessed or self.status() != "playing":
            raise ValueError
        self._guessed |= {letter}
        families = word_families(self._words, self._guessed)
        self._words = families[choose_family(families, letter)]
        self._lives -= letter not in self._words[0]
        return self._words[0].count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError
        self._lives -= 1

    def status(self):
        if not self._lives:
            return "lost"
        return "playing" if "-" in self.pattern else "won"

    def final_word(self):
        return self._words[-1]


def ask(prompt):
    sys.stdout.write(prompt)
    sys.stdout.flush()
    return sys.stdin.readline().strip()


def play(words):
    while (length := ask("LENGTH> ")) not in {str(len(word)) for word in words}:
        pass
    while not (lives := ask("LIVES> ")).isdecimal() or int(lives) == 0:
        pass
    counting = ask("COUNT> ") == "y"
    game = EvilHangman(words, int(length), int(lives))
    while game.status() == "playing":
        count = f" WORDS={len(game.candidates)}" if counting else ""
        used = "".join(sorted(game.guessed))
        letter = ask(f"[{game.pattern}] LIVES={game.lives} USED={used}{count}> ".upper()).lower()
        if letter in LETTERS - game.guessed:
            game.guess(letter)
    print(game.status().upper(), game.final_word().upper())
    if ask("AGAIN> ") == "y":
        play(words)
