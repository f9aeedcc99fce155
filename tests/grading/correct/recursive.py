"""Recursion where its depth is small; the keyboard read a character at a time."""

import sys


def load_words(path):
    with open(path, encoding="utf-8") as file:
        words = dict.fromkeys(line.strip().lower() for line in file)
    return [word for word in words if word.isascii() and word.isalpha()]


def word_pattern(word, guessed):
    if not word:
        return ""
    return (word[0] if word[0] in guessed else "-") + word_pattern(word[1:], guessed)


def word_families(words, guessed):
    families = {}
    for word in words:
        families.setdefault(word_pattern(word, guessed), []).append(word)
    return families


def choose_family(families, letter):
    def winner(patterns):
        if len(patterns) == 1:
            return patterns[0]
        finalists = winner(patterns[::2]), winner(patterns[1::2])
        return max(finalists, key=lambda p: (len(families[p]), p.count("-"), p))

    return winner(list(families))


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


def ask(prompt=""):
    print(prompt, end="")
    character = sys.stdin.read(1)
    return "" if character in "\n" else character + ask()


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
            print(*game.pattern, sep="  ")
            print(f"You have {game.lives} lives.", "You tried", " and ".join(game.guessed))
            if counting:
                print(len(game.candidates), "words")
            try:
                game.guess(ask("Letter? ").strip())
            except ValueError as error:
                print(error)
        print("I was thinking of", *game.final_word())
        if ask("Again? ").strip() != "y":
            break
