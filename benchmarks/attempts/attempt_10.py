from pathlib import Path
from string import ascii_letters

def load_words(path):
    lines = Path(path).read_text(encoding="utf-8").split("\n")
    stripped = (line.strip() for line in lines)
    return list({s.lower() for s in stripped if s.isalpha() and s.isascii()})

def word_pattern(word, guessed):
    return "".join(map(lambda c: c if c in guessed else "-", word))

def word_families(words, guessed):
    table = {}
    for word in words:
        table.setdefault(word_pattern(word, guessed), []).append(word)
    return table

def choose_family(families, letter):
    def priority(item):
        pattern, members = item
        mask = [c == letter for c in pattern]
        return len(members), not any(mask), -sum(mask), mask
    return max(families.items(), key=priority)[0]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self._pool = [word for word in words if len(word) == length]
        self._tried = set()
        self._lives = lives
        if not self._pool:
            raise ValueError("Unknown length.")
        if lives < 1:
            raise ValueError("Not enough lives.")

    @property
    def pattern(self):
        return word_pattern(self._pool[0], self._tried)

    @property
    def lives(self):
        return self._lives

    @property
    def guessed(self):
        return set(self._tried)

    @property
    def candidates(self):
        return self._pool

    def guess(self, letter):
        if self.status() != "playing":
            raise ValueError("Finished.")
        if letter not in list(ascii_letters):
            raise ValueError("Letters only, one at a time.")
        letter = letter.lower()
        if letter in self._tried:
            raise ValueError("Duplicate guess.")
        self._tried.add(letter)
        table = word_families(self._pool, self._tried)
        self._pool = table[choose_family(table, letter)]
        found = self.pattern.count(letter)
        if found == 0:
            self._lives -= 1
        return found

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("Finished.")
        self._lives -= 1

    def status(self):
        if "-" not in self.pattern:
            return "won"
        return "playing" if self._lives > 0 else "lost"

    def final_word(self):
        return self._pool[0]

    def __str__(self):
        return "Secret: {}\nLives: {}\nTried: {}".format(self.pattern, self.lives, " ".join(sorted(self._tried)))

def _prompt(text, accept):
    while True:
        try:
            value = int(input(text))
        except ValueError:
            print("Not numeric.")
        else:
            if accept(value):
                return value
            print("Out of range.")

def play(words):
    while True:
        length = _prompt("Select length: ", lambda n: any(len(w) == n for w in words))
        game = EvilHangman(words, length, _prompt("Select lives: ", lambda n: n >= 1))
        verbose = input("Reveal candidate count [y/n]: ") in ("y", "Y")
        while game.status() == "playing":
            print(game)
            if verbose:
                print("Candidates:", len(game.candidates))
            try:
                game.guess(input("Select letter: "))
            except ValueError as error:
                print(error)
        print({"won": "Victory.", "lost": "Defeat."}[game.status()], "Answer:", game.final_word())
        if input("Restart [y/n]: ") not in ("y", "Y"):
            break

if __name__ == "__main__":
    import sys
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
