"""A game that keeps only its history, an enum for the status; colours, clearing and pauses."""

import enum
import os
import string
import time
from collections import OrderedDict


class Status(str, enum.Enum):
    PLAYING, WON, LOST = "playing", "won", "lost"


def load_words(path):
    found = OrderedDict()
    with open(path, "rb") as file:
        for line in map(bytes.decode, file):
            word = line.strip().lower()
            if word and not word.strip(string.ascii_lowercase):
                found[word] = None
    return tuple(reversed(found))


def word_pattern(word, guessed):
    for letter in set(word).difference(guessed):
        word = word.replace(letter, "-")
    return word


def word_families(words, guessed):
    pairs = [(word_pattern(word, guessed), word) for word in words]
    families = OrderedDict((pattern, []) for pattern, _ in sorted(pairs, reverse=True))
    for pattern, word in pairs:
        families[pattern] += [word]
    return families


def choose_family(families, letter):
    order = sorted(families, key=lambda pattern: [place != letter for place in pattern])
    order.sort(key=lambda pattern: pattern.count(letter))
    order.sort(key=lambda pattern: -len(families[pattern]))
    return order[0]


class EvilHangman:
    def __init__(self, words, length, lives=6):
        pool = [word for word in words if len(word) == length]
        if min(len(pool), lives) < 1:
            raise ValueError
        self.history, self.allowance = [("", "-" * length, pool)], lives

    pattern = property(lambda self: self.history[-1][1])
    candidates = property(lambda self: self.history[-1][2][:])
    guessed = property(lambda self: {letter for letter, *_ in self.history if letter.isalpha()})

    @property
    def lives(self):
        return self.allowance - sum(letter not in shown for letter, shown, _ in self.history)

    def guess(self, letter):
        if letter not in set(string.ascii_letters) or letter.lower() in self.guessed:
            raise ValueError("Try another letter.")
        families = word_families(self.candidates, self.guessed | {letter.lower()})
        kept = choose_family(families, letter.lower())
        self.note(letter.lower(), kept, families[kept])
        return kept.count(letter.lower())

    def time_out(self):
        self.note("?", self.pattern, self.candidates)

    def note(self, *turn):
        if self.status() is not Status.PLAYING:
            raise ValueError("It is over.")
        self.history.append(turn)

    def status(self):
        if self.pattern.isalpha():
            return Status.WON
        return Status.PLAYING if self.lives else Status.LOST

    def final_word(self):
        return self.candidates.pop()


def paint(text, colour):
    return f"\033[1;{colour}m{text}\033[0m"


def draw(game):
    time.sleep(0.5)
    os.system("cls" if os.name == "nt" else "clear")
    print("\033[2J\033[H", end="")
    print(" ".join(paint(place.upper(), 31 if place == "-" else 32) for place in game.pattern))
    print("\N{BLACK HEART SUIT}" * min(game.lives, 10), paint(game.lives, 33))
    print("".join(paint(letter, 36) for letter in sorted(game.guessed)))


def type_slowly(text):
    for character in text:
        print(character, end="", flush=True)
        time.sleep(0.05)
    print()


def number(prompt):
    text = input(prompt).strip()
    return int(text) if text.isdecimal() else 0


def play(words):
    while True:
        length = lives = 0
        while all(len(word) != length for word in words):
            length = number("Length? ")
        while lives < 1:
            lives = number("Lives? ")
        counting = input("Count the words? ").strip() == "y"
        game = EvilHangman(words, length, lives)
        while game.status() == "playing":
            draw(game)
            if counting:
                print(paint(len(game.candidates), 35), "words")
            try:
                game.guess(input("Letter? ").strip())
            except ValueError as error:
                print(error)
        type_slowly(f"The word was... {paint(game.final_word(), 34)}")
        if input("Again? ").strip() != "y":
            break
