"""Regular expressions wherever they fit; fileinput for the keyboard."""

import fileinput
import re


def load_words(path):
    with open(path, encoding="utf-8") as file:
        return list(set(re.findall(r"(?m)^[^\S\n]*([a-z]+)[^\S\n]*$", file.read().lower())))


def word_pattern(word, guessed):
    return re.sub(f"[^#{''.join(guessed)}]", "-", word)


def word_families(words, guessed):
    families = {}
    for word in words:
        families.setdefault(word_pattern(word, guessed), []).append(word)
    return families


def choose_family(families, letter):
    def rank(pattern):
        places = [match.start() for match in re.finditer(letter, pattern)]
        return -len(families[pattern]), len(places), *places

    return sorted(families, key=rank).pop(0)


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


def ask(prompt):
    print(prompt, end="", flush=True)
    with fileinput.FileInput("-") as keyboard:
        return keyboard.readline()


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
            print(re.sub(r"\B|\b", " ", game.pattern), f"|{game.lives}|", *game.guessed)
            if counting:
                print(len(game.candidates), "words")
            try:
                game.guess(ask("Letter? ").strip())
            except ValueError as error:
                print(error)
        print("The word was", game.final_word())
        if ask("Again? ").strip() != "y":
            break
