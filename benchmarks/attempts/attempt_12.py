from functools import cmp_to_key
from itertools import groupby

def load_words(path):
    with open(path, encoding="utf-8") as stream:
        tokens = sorted(row.strip().lower() for row in stream)
    return [t for t, _ in groupby(tokens) if t and all("a" <= c <= "z" for c in t)]

def word_pattern(word, guessed):
    return word.translate({ord(c): "-" for c in word if c not in guessed})

def word_families(words, guessed):
    pairs = sorted((word_pattern(w, guessed), w) for w in words)
    return {p: [w for _, w in run] for p, run in groupby(pairs, key=lambda pair: pair[0])}

def choose_family(families, letter):
    def compare(p, q):
        by_size = len(families[q]) - len(families[p])
        by_count = p.count(letter) - q.count(letter)
        by_place = (p < q) - (p > q)
        return by_size or by_count or by_place
    return min(families, key=cmp_to_key(compare))

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [*filter(lambda w: len(w) == length, words)]
        if min(len(self.candidates), lives) < 1:
            raise ValueError("impossible game")
        self.lives, self.guessed = lives, set()
        self.pattern = "".ljust(length, "-")

    def guess(self, letter):
        key = letter.lower()
        problems = [
            (self.status() != "playing", "game finished"),
            (len(letter) != 1, "exactly one character"),
            (not (letter.isascii() and letter.isalpha()), "letters only"),
            (key in self.guessed, "seen before"),
        ]
        for failed, message in problems:
            if failed:
                raise ValueError(message)
        self.guessed.add(key)
        partition = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(partition, key)
        self.candidates = partition[self.pattern]
        shown = sum(c == key for c in self.pattern)
        self.lives -= 0 if shown else 1
        return shown

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("game finished")
        self.lives -= 1

    def status(self):
        if all(c != "-" for c in self.pattern):
            return "won"
        return ("lost", "playing")[self.lives > 0]

    def final_word(self):
        return next(iter(self.candidates))

def numbers(prompt):
    while True:
        reply = input(prompt).strip()
        if reply.isdecimal():
            yield int(reply)

def one_round(words):
    valid = set(map(len, words))
    length = next(n for n in numbers("Size of word: ") if n in valid)
    lives = next(n for n in numbers("Starting lives: ") if n >= 1)
    tally = input("Tally of words left, y/n: ") == "y"
    game = EvilHangman(words, length, lives)
    while game.status() == "playing":
        rows = [("board", game.pattern), ("lives", game.lives), ("guesses", " ".join(sorted(game.guessed)))]
        if tally:
            rows.append(("words", len(game.candidates)))
        for name, value in rows:
            print(f"{name:>8}: {value}")
        try:
            game.guess(input("Your move: "))
        except ValueError as why:
            print(f"({why})")
    print(f"You {game.status()}; the word is '{game.final_word()}'.")

def play(words):
    one_round(words)
    while input("Rematch, y/n: ") == "y":
        one_round(words)

if __name__ == "__main__":
    import sys
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
