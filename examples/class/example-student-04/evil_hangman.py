"""An example submission with mistakes: the last of equal families wins, and "ab" is a guess."""

import string
from itertools import groupby


def load_words(path):
    with open(path, encoding="utf8") as f:
        cleaned = set(map(str.lower, map(str.strip, f)))
    return [x for x in cleaned if x and not x.strip(string.ascii_lowercase)]


def word_pattern(word, guessed):
    board = ["-"] * len(word)
    for i in range(len(word)):
        if word[i] in guessed:
            board[i] = word[i]
    return "".join(board)


def word_families(words, guessed):
    pairs = sorted((word_pattern(x, guessed), x) for x in words)
    return {board: [x for _, x in run] for board, run in groupby(pairs, lambda pair: pair[0])}


def choose_family(families, letter):
    biggest = 0
    for board, members in families.items():
        if len(members) >= biggest:
            biggest, answer = len(members), board
    return answer


class EvilHangman:
    def __init__(self, words, length, lives=6):
        if lives < 1 or length not in map(len, words):
            raise ValueError
        self.candidates = {x for x in words if len(x) == length}
        self.pattern, self.guessed, self.lives = "-" * length, set(), lives

    def status(self):
        if self.lives > 0:
            return "playing" if "-" in self.pattern else "won"
        return "lost"

    def final_word(self):
        return max(self.candidates)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError
        self.lives -= 1

    def guess(self, letter):
        is_new = letter in string.ascii_letters and letter.lower() not in self.guessed
        if not is_new or self.status() != "playing":
            raise ValueError
        self.guessed.add(letter.lower())
        split = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(split, letter.lower())
        self.candidates = split[self.pattern]
        hits = self.pattern.count(letter.lower())
        self.lives -= 0 if hits else 1
        return hits
