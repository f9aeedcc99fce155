"""A generator that runs the game, and `match`; a play on standard error and file descriptor 0."""

import sys
from functools import partial

say = partial(print, file=sys.stderr)


def load_words(path):
    def lines():
        with open(path, encoding="utf-8") as file:
            while line := file.readline():
                yield line.strip().lower()

    return list({word for word in lines() if word.isascii() and word.isalpha()})


def word_pattern(word, guessed):
    shown = bytearray(word, "ascii")
    for place, code in enumerate(shown):
        shown[place] = code if chr(code) in guessed else ord("-")
    return shown.decode()


def word_families(words, guessed):
    numbers, groups = {}, []
    for word in words:
        number = numbers.setdefault(word_pattern(word, guessed), len(groups))
        if number == len(groups):
            groups.append([])
        groups[number].append(word)
    return dict(zip(numbers, groups, strict=True))


def choose_family(families, letter):
    def worth(pattern):
        places = sum(0.5 ** (at + 1) for at, shown in enumerate(pattern) if shown == letter)
        return len(families[pattern]) * 100 - pattern.count(letter), places

    return sorted(families, key=worth)[-1]


class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.lives, self.guessed, self.pattern = lives, set(), length * "-"
        self.candidates = list(filter(lambda word: len(word) == length, words))
        match len(self.candidates), lives > 0:
            case (0, _) | (_, False):
                raise ValueError("no such game")
        self._turns = self._run()
        next(self._turns)

    def _run(self):
        shown = 0
        while True:
            if letter := (yield shown):
                self.guessed.add(letter)
                families = word_families(self.candidates, self.guessed)
                self.pattern = choose_family(families, letter)
                self.candidates = families.pop(self.pattern)
            shown = sum(place == letter for place in self.pattern)
            self.lives -= shown == 0

    def _turn(self, letter):
        if self.status() != "playing" or letter in self.guessed:
            raise ValueError("no such turn")
        return self._turns.send(letter)

    def guess(self, letter):
        match list(letter):
            case [one] if one.isascii() and one.isalpha():
                return self._turn(one.lower())
        raise ValueError("no such letter")

    def time_out(self):
        self._turn(None)

    def status(self):
        match self.pattern.count("-"), self.lives:
            case 0, _:
                return "won"
            case _, 0:
                return "lost"
        return "playing"

    def final_word(self):
        return sorted(self.candidates)[-1]


def ask(prompt):
    say(prompt)
    with open(0, "rb", buffering=0, closefd=False) as keyboard:
        return keyboard.readline().decode()


def number(prompt):
    text = ask(prompt).strip()
    return int(text) if text.isdecimal() else 0


def play(words):
    while True:
        length = lives = 0
        while all(len(word) != length for word in words):
            length = number("Length? ")
        while lives < 1:
            lives = number("Lives? ")
        counting = ask("Count the words? ").strip() == "y"
        game = EvilHangman(words, length, lives)
        while game.status() == "playing":
            say(game.pattern, game.lives, game.guessed)
            if counting:
                say(len(game.candidates))
            try:
                game.guess(ask("Letter? ").strip())
            except ValueError as error:
                say(error)
        say(game.final_word())
        if ask("Again? ").strip() != "y":
            break
