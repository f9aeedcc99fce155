"""Needless copies and 26 passes over each word, but nothing worse than linear."""

import copy
import string


def load_words(path):
    with open(path, encoding="utf-8") as file:
        words = dict.fromkeys(line.strip().lower() for line in file)
    return [word for word in words if word.isascii() and word.isalpha()]


def word_pattern(word, guessed):
    for letter in string.ascii_lowercase:
        if letter not in sorted(guessed):
            word = word.replace(letter, "-")
    return word


def word_families(words, guessed):
    families = {word_pattern(word, guessed): [] for word in words}
    for word in copy.deepcopy(words):
        families[word_pattern(word, copy.copy(guessed))].append(word)
    return copy.deepcopy(families)


def choose_family(families, letter):
    return max(families, key=lambda p: (len(families[p]), -p.count(letter), p))


class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [word for word in words if len(word) == length]
        if not self.candidates or lives < 1:
            raise ValueError("cannot start")
        self.pattern, self.lives, self.guessed = "-" * length, lives, set()

    def guess(self, letter):
        letter = letter.lower()
        if len(letter) != 1 or not "a" <= letter <= "z":
            raise ValueError("one letter, please")
        if letter in self.guessed or self.status() != "playing":
            raise ValueError("too late for that")
        self.guessed.add(letter)
        families = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]
        if letter not in self.pattern:
            self.lives -= 1
        return self.pattern.count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("the game is over")
        self.lives -= 1

    def status(self):
        if "-" not in self.pattern:
            return "won"
        return "playing" if self.lives > 0 else "lost"

    def final_word(self):
        return min(self.candidates)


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
            print(game.pattern, game.lives, sorted(game.guessed))
            if counting:
                print(len(game.candidates), "words")
            try:
                game.guess(input("Letter? ").strip())
            except ValueError as error:
                print(error)
        print("The word was", game.final_word())
        if input("Again? ").strip() != "y":
            break
