import os
import sys
import re

WORD_LIST = "wordlists/general.txt"

def load_words(path: str) -> list[str]:
    words = set()
    with open(path, encoding="utf-8") as file:
        for line in file:
            line = line.strip().lower()
            if re.fullmatch("[a-z]+", line):
                words.add(line)
    return sorted(words)

def word_pattern(word: str, guessed: set[str]) -> str:
    pattern = ""
    for letter in word:
        pattern += letter if letter in guessed else "-"
    return pattern

def word_families(words, guessed):
    families = {}
    for word in words:
        pattern = word_pattern(word, guessed)
        family = families.get(pattern, [])
        family.append(word)
        families[pattern] = family
    return families

def choose_family(families, letter):
    # knock out patterns one rule at a time
    biggest = max(len(f) for f in families.values())
    left = [p for p in families if len(families[p]) == biggest]
    misses = [p for p in left if letter not in p]
    if misses:
        return misses[0]
    fewest = min(p.count(letter) for p in left)
    left = [p for p in left if p.count(letter) == fewest]
    place = 0
    while len(left) > 1:
        here = [p for p in left if p[place] == letter]
        if here:
            left = here
        place += 1
    return left[0]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [word for word in words if len(word) == length]
        if not self.candidates or lives < 1:
            raise ValueError("Cannot make that game")
        self.pattern = "-" * length
        self.lives = lives
        self.guessed = set()

    def guess(self, letter):
        if self.status() != "playing":
            raise ValueError("Game over")
        if not re.fullmatch("[a-zA-Z]", letter):
            raise ValueError("Not a letter")
        if letter.lower() in self.guessed:
            raise ValueError("Repeat")
        letter = letter.lower()
        self.guessed.add(letter)
        families = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]
        shown = self.pattern.count(letter)
        if shown == 0:
            self.lives -= 1
        return shown

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("Game over")
        self.lives -= 1

    def status(self):
        if "-" not in self.pattern:
            return "won"
        if self.lives <= 0:
            return "lost"
        return "playing"

    def final_word(self):
        return min(self.candidates)

def get_int(prompt):
    while True:
        answer = input(prompt).strip()
        if re.fullmatch("[0-9]+", answer) and int(answer) > 0:
            return int(answer)

def play(words):
    while True:
        length = get_int("Word length? ")
        if length not in map(len, words):
            continue
        game = EvilHangman(words, length, get_int("Lives? "))
        show = input("Show how many words remain? ") == "y"
        while game.status() == "playing":
            print(f"Word: {game.pattern}\nLives: {game.lives}")
            print("Guessed:", *sorted(game.guessed))
            if show:
                print("Words left:", len(game.candidates))
            try:
                game.guess(input("Your guess? "))
            except ValueError as problem:
                print(problem)
        if game.status() == "lost":
            print(f"You lose. The word was {game.final_word()}.")
        else:
            print("You win.")
        if input("Play again? ") != "y":
            break

if __name__ == "__main__":
    here = os.path.dirname(__file__)
    nearby = [os.path.join(here, folder, WORD_LIST) for folder in ("", os.pardir)]
    path = [*sys.argv[1:], *filter(os.path.exists, nearby), WORD_LIST][0]
    try:
        play(load_words(path) or sys.exit(f"{path} holds no words."))
    except (OSError, UnicodeError) as problem:
        sys.exit(f"Cannot read the word list {path}: {problem}")
    except (EOFError, KeyboardInterrupt):
        print("\nGoodbye.")
