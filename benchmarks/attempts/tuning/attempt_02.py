import re
import sys
from collections import defaultdict
from pathlib import Path

BLANK = "-"
WORD_RE = re.compile(r"[a-z]+")


def load_words(path: str) -> list[str]:
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    cleaned = (line.strip().lower() for line in lines)
    return sorted({w for w in cleaned if WORD_RE.fullmatch(w)})


def word_pattern(word: str, guessed: set[str]) -> str:
    return "".join(c if c in guessed else BLANK for c in word)


def word_families(words: list[str], guessed: set[str]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for w in words:
        groups[word_pattern(w, guessed)].append(w)
    return dict(groups)


def choose_family(families: dict[str, list[str]], letter: str) -> str:
    def rank(pattern):
        spots = [i for i, c in enumerate(pattern) if c == letter]
        return (-len(families[pattern]), len(spots), spots)

    return min(families, key=rank)


class EvilHangman:
    def __init__(self, words: list[str], length: int, lives: int = 6) -> None:
        self.candidates = [w for w in words if len(w) == length]
        if not self.candidates:
            raise ValueError(f"No word has {length} letters.")
        if lives < 1:
            raise ValueError("At least one life is needed.")
        self.pattern = BLANK * length
        self.lives = lives
        self.guessed = set()

    def _require_playing(self) -> None:
        if self.status() != "playing":
            raise ValueError("The game has ended.")

    def guess(self, letter: str) -> int:
        self._require_playing()
        if not re.fullmatch(r"[A-Za-z]", letter):
            raise ValueError("Please enter a single letter.")
        letter = letter.lower()
        if letter in self.guessed:
            raise ValueError("That one has been tried.")
        self.guessed.add(letter)
        families = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]
        hits = self.pattern.count(letter)
        if not hits:
            self.lives -= 1
        return hits

    def time_out(self) -> None:
        self._require_playing()
        self.lives -= 1

    def status(self) -> str:
        if BLANK not in self.pattern:
            return "won"
        return "playing" if self.lives > 0 else "lost"

    def final_word(self) -> str:
        return min(self.candidates)


def ask_int(prompt, accept):
    while True:
        try:
            value = int(input(prompt))
        except ValueError:
            print("That isn't a whole number.")
            continue
        if accept(value):
            return value
        print("That number won't work.")


def confirm(prompt):
    return input(f"{prompt} [y/n] ").strip().lower().startswith("y")


def play(words: list[str]) -> None:
    sizes = {len(w) for w in words}
    while True:
        length = ask_int("Word length: ", lambda n: n in sizes)
        lives = ask_int("Lives: ", lambda n: n > 0)
        verbose = confirm("Show the remaining word count?")
        game = EvilHangman(words, length, lives)
        while game.status() == "playing":
            print(f"\n{' '.join(game.pattern)}")
            print(f"lives: {game.lives} | tried: {', '.join(sorted(game.guessed))}")
            if verbose:
                print(f"{len(game.candidates)} possible words")
            try:
                game.guess(input("> ").strip())
            except ValueError as err:
                print(err)
        verdict = "You won" if game.status() == "won" else "You lost"
        print(f"{verdict}. It was {game.final_word()}.")
        if not confirm("Another round?"):
            return


if __name__ == "__main__":
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
