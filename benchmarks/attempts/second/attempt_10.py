import os
import random
import sys
from collections import defaultdict

BLANK = "-"

def load_words(path: str):
    found = set()
    with open(path, encoding="utf-8") as file:
        for line in file:
            word = line.strip().lower()
            if not word.isalpha() or not word.isascii():
                continue
            found.add(word)
    return list(found)

def word_pattern(word, guessed):
    letters = list(word)
    for index in range(len(letters)):
        if letters[index] not in guessed:
            letters[index] = BLANK
    return "".join(letters)

def word_families(words, guessed):
    table = defaultdict(list)
    for word in words:
        table[word_pattern(word, guessed)].append(word)
    return dict(table)

def choose_family(families, letter):
    ranking = []
    for pattern, members in families.items():
        flags = [char != letter for char in pattern]
        ranking.append((-len(members), pattern.count(letter), flags, pattern))
    return sorted(ranking)[0][3]

class EvilHangman:
    def __init__(self, words, length, lives=6, show_count=False):
        self.candidates = [word for word in words if len(word) == length]
        if lives < 1 or not self.candidates:
            raise ValueError("Those settings are impossible")
        self.show_count = show_count
        self.pattern = BLANK * length
        self.lives = lives
        self.guessed = set()

    def display(self):
        print("=" * 20)
        print("Secret:", self.pattern)
        print("Lives remaining:", self.lives)
        print("Tried:", "".join(sorted(self.guessed)))
        if self.show_count:
            print("Words possible:", len(self.candidates))

    def guess(self, letter):
        if self.status() != "playing":
            raise ValueError("The game has ended")
        letter = letter.lower()
        if len(letter) != 1 or not letter.isalpha() or not letter.isascii():
            raise ValueError("Not a letter")
        if letter in self.guessed:
            raise ValueError("Not a new letter")
        self.guessed.add(letter)
        table = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(table, letter)
        self.candidates = table[self.pattern]
        hits = self.pattern.count(letter)
        if not hits:
            self.lives -= 1
        return hits

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("The game has ended")
        self.lives -= 1

    def status(self):
        if BLANK not in self.pattern:
            return "won"
        if self.lives <= 0:
            return "lost"
        return "playing"

    def final_word(self):
        return random.choice(self.candidates)

def play(words):
    running = True
    while running:
        length = lives = 0
        while not any(len(word) == length for word in words):
            text = input("Choose the word length: ")
            length = int(text) if text.isdecimal() else 0
        while lives == 0:
            text = input("Choose the lives: ")
            lives = int(text) if text.isdecimal() else 0
        choice = input("Show how many words remain? [y/n] ")
        game = EvilHangman(words, length, lives, show_count=(choice == "y"))
        while game.status() == "playing":
            game.display()
            try:
                game.guess(input("Letter? "))
            except ValueError as error:
                print(error)
        if game.status() == "won":
            print("Nice, you win")
        else:
            print("You lose, the secret was", game.final_word().upper())
        running = input("Play again? [y/n] ") == "y"

if __name__ == "__main__":
    path = os.path.join(os.path.dirname(__file__), "wordlists/general.txt")
    if len(sys.argv) > 1:
        path = sys.argv[1]
    play(load_words(path))
