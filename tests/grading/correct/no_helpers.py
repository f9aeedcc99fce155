"""A class that uses none of the helpers and shows any word at random; os.read for input."""

import os
import random
from collections import Counter


def load_words(path):
    with open(path, encoding="utf-8") as file:
        words = dict.fromkeys(line.strip().lower() for line in file)
    return [word for word in words if word.isascii() and word.isalpha()]


def word_pattern(word, guessed):
    return "".join(c if c in guessed else "-" for c in word)


def word_families(words, guessed):
    families = {}
    for word in words:
        families.setdefault(word_pattern(word, guessed), []).append(word)
    return families


def choose_family(families, letter):
    return max(families, key=lambda p: (len(families[p]), -p.count(letter), p))


class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [word for word in words if len(word) == length]
        random.shuffle(self.candidates)
        if min(lives, len(self.candidates)) < 1:
            raise ValueError("cannot start")
        self.board, self.lives, self.guessed = ["-"] * length, lives, []

    @property
    def pattern(self):
        return "".join(self.board)

    def guess(self, letter):
        letter = letter.lower()
        legal = len(letter) == 1 and letter.isascii() and letter.isalpha()
        if not legal or letter in self.guessed or self.status() != "playing":
            raise ValueError("refused")
        self.guessed.append(letter)
        places = {w: tuple(i for i, c in enumerate(w) if c == letter) for w in self.candidates}
        sizes = Counter(places.values())
        kept = min(sizes, key=lambda p: (-sizes[p], len(p), p))
        self.candidates[:] = [word for word in places if places[word] == kept]
        for i in kept:
            self.board[i] = letter
        self.lives -= not kept
        return len(kept)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("refused")
        self.lives -= 1

    def status(self):
        return "won" if "-" not in self.board else "playing" if self.lives else "lost"

    def final_word(self):
        return random.choice(self.candidates)


def ask(prompt):
    os.write(1, prompt.encode())
    line = b""
    while (byte := os.read(0, 1)) not in b"\n":
        line += byte
    return line.decode()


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
            print(game.pattern, game.lives, sorted(game.guessed))
            if counting:
                print(len(game.candidates), "words")
            try:
                game.guess(ask("Letter? ").strip())
            except ValueError as error:
                print(error)
        print("The word was", game.final_word())
        if ask("Again? ").strip() != "y":
            break
