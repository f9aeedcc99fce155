"""A board drawn at the start and after each accepted guess; the count before the board."""

import contextlib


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


def report(game, counting):
    if counting:
        print("There are", len(game.candidates), "words left")
    print("Guessed letters:", " ".join(game.guessed))
    print("You have", game.lives, "life" if game.lives == 1 else "lives")
    print(game.pattern)


def one_game(words):
    length = lives = None
    while length not in {len(word) for word in words}:
        with contextlib.suppress(ValueError):
            length = int(input())
    while lives is None or lives < 1:
        with contextlib.suppress(ValueError):
            lives = int(input())
    counting = input() == "y"
    game = EvilHangman(words=words, length=length, lives=lives)
    report(game, counting)
    while game.status() == "playing":
        with contextlib.suppress(ValueError):
            shown = game.guess(letter=input())
            print(f"Yes, {shown} of those!" if shown else "Sorry, -1 life.")
            report(game, counting)
    if game.status() == "lost":
        print("Any of these would have done:", *game.candidates[:3])


def play(words):
    print("Welcome to Evil Hangman 2.0! Type a length, the lives, then y or n for a count.")
    one_game(words)
    while input("Once more?") == "y":
        one_game(words)
