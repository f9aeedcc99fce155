import os
import sys

BLANK = "-"
LETTERS = set("abcdefghijklmnopqrstuvwxyz")

def load_words(path: str) -> list[str]:
    """Return the words in a UTF-8 file that has one word a line."""
    unique = set()
    with open(path, encoding="utf-8") as wordfile:
        for entry in wordfile:
            entry = entry.strip().lower()
            if len(entry) > 0 and set(entry) <= LETTERS:
                unique.add(entry)
    return list(unique)

def word_pattern(word: str, guessed: set[str]) -> str:
    display = ""
    for each in word:
        if each in guessed:
            display += each
        if each not in guessed:
            display += BLANK
    return display

def word_families(words, guessed):
    sorted_words = {}
    for each in words:
        display = word_pattern(each, guessed)
        if display not in sorted_words:
            sorted_words[display] = []
        sorted_words[display].append(each)
    return sorted_words

def choose_family(families, letter):
    largest = max(map(len, families.values()))
    options = [k for k, v in families.items() if len(v) == largest]
    counts = [k.count(letter) for k in options]
    finalists = [k for k in options if k.count(letter) == min(counts)]
    finalists.sort()
    return finalists[-1]

class EvilHangman:
    pattern: str  # the board
    lives: int  # the lives left
    guessed: set[str]  # the letters guessed, hits and misses alike
    candidates: list[str]  # the words still in play

    def __init__(self, words, length, lives=6):
        self.candidates = [each for each in words if len(each) == length]
        if not self.candidates or lives < 1:
            raise ValueError("Check the length and lives.")
        self.pattern = BLANK * length
        self.lives = lives
        self.guessed = set()

    def guess(self, letter: str) -> int:
        letter = letter.lower()
        if self.status() in ("won", "lost"):
            raise ValueError("No more guesses.")
        if letter not in LETTERS or letter in self.guessed:
            raise ValueError("Not allowed.")
        self.guessed.add(letter)
        options = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(options, letter)
        self.candidates = options[self.pattern]
        if letter not in self.pattern:
            self.lives -= 1
        return self.pattern.count(letter)

    def time_out(self) -> None:
        if self.status() in ("won", "lost"):
            raise ValueError("No more time.")
        self.lives -= 1

    def status(self) -> str:
        if BLANK not in self.pattern:
            return "won"
        if self.lives == 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def play(words: list[str]) -> None:
    while True:
        length = input("Word length? ")
        while not length.isdecimal() or int(length) not in {len(w) for w in words}:
            length = input("Word length? ")
        lives = input("Lives? ")
        while not lives.isdecimal() or int(lives) < 1:
            lives = input("Lives? ")
        remain = input("Show how many words remain? (y/n) ")
        game = EvilHangman(words, int(length), int(lives))
        while game.status() == "playing":
            print("\nWord:", game.pattern, "\nLives:", game.lives)
            print("Guessed:", " ".join(sorted(game.guessed)))
            if remain == "y":
                print("Words left:", len(game.candidates))
            attempt = input("Your guess? ").lower()
            if attempt in LETTERS and attempt not in game.guessed:
                game.guess(attempt)
            else:
                print("Type a new letter.")
        if game.status() == "won":
            print("You win.")
        else:
            print("You lose. The word was " + game.final_word() + ".")
        reply = input("Play again? (y/n) ")
        if reply == "n" or reply == "N":
            return

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
