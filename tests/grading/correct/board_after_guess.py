"""Ties settled by elimination, a pattern kept as a list, and the board drawn after each guess."""

import contextlib
from collections import Counter, deque


def load_words(path):
    with open(path, encoding="utf-8", newline="") as file:
        counts = Counter(line.lower().strip() for line in file.readlines())
    return [word for word in counts if word and min(word) >= "a" and max(word) <= "z"]


def word_pattern(word, guessed):
    places = ["-"] * len(word)
    for letter in guessed:
        place = word.find(letter)
        while place != -1:
            places[place] = letter
            place = word.find(letter, place + 1)
    return "".join(places)


def word_families(words, guessed):
    families, waiting = {}, deque(words)
    while waiting:
        word = waiting.pop()
        try:
            families[word_pattern(word, guessed)].append(word)
        except KeyError:
            families[word_pattern(word, guessed)] = [word]
    return families


def choose_family(families, letter):
    def best(patterns, measure):
        top = max(map(measure, patterns))
        return [pattern for pattern in patterns if measure(pattern) == top]

    left = best(list(families), lambda pattern: len(families[pattern]))
    left = best(left, lambda pattern: letter not in pattern)
    left = best(left, lambda pattern: -pattern.count(letter))
    for place in range(len(left[0])):
        left = [pattern for pattern in left if pattern[place] == letter] or left
    (winner,) = left
    return winner


class EvilHangman:
    lives = 6
    ending = None

    def __init__(self, words, length, lives=None):
        by_length = {}
        for word in words:
            by_length.setdefault(len(word), []).append(word)
        if lives is not None:
            self.lives = lives
        if length not in by_length or self.lives < 1:
            raise ValueError("Nothing to play with")
        self.candidates, self.board, self.guessed = by_length[length], ["-"] * length, []

    @property
    def pattern(self):
        return "".join(self.board)

    def guess(self, letter):
        try:
            assert not self.ending and 97 <= ord(letter) | 32 <= 122
            assert letter.lower() not in self.guessed
        except (AssertionError, TypeError) as error:
            raise ValueError(letter) from error
        self.guessed.insert(0, letter.lower())
        families = word_families(words=self.candidates, guessed=set(self.guessed))
        self.board[:] = choose_family(families=families, letter=self.guessed[0])
        self.candidates[:] = families[self.pattern]
        if self.guessed[0] not in self.board:
            self.time_out()
        elif "-" not in self.board:
            self.ending = "won"
        return self.board.count(self.guessed[0])

    def time_out(self):
        if self.ending:
            raise ValueError(self.ending)
        self.lives -= 1
        self.ending = None if self.lives else "lost"

    def status(self):
        return self.ending or "playing"

    def final_word(self):
        return self.candidates[len(self.candidates) // 2]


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
