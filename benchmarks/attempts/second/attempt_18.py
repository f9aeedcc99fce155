import os
import string
import sys

BLANK = "-"

def load_words(path):
    every_word = set()
    with open(path, encoding="utf-8") as source:
        for line in source:
            candidate = line.strip().lower()
            valid = candidate != ""
            for symbol in candidate:
                if symbol not in string.ascii_lowercase:
                    valid = False
            if valid:
                every_word.add(candidate)
    return list(every_word)

def word_pattern(word, guessed):
    return "".join(symbol if symbol in guessed else BLANK for symbol in word)

def word_families(words, guessed):
    patterns = [word_pattern(word, guessed) for word in words]
    grouped = {pattern: [] for pattern in patterns}
    for pattern, word in zip(patterns, words):
        grouped[pattern].append(word)
    return grouped

def choose_family(families, letter):
    by_rank = {}
    for pattern in families:
        by_rank[len(families[pattern]), -pattern.count(letter), pattern] = pattern
    return by_rank[max(by_rank)]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [word for word in words if len(word) == length]
        if len(self.candidates) == 0 or lives < 1:
            raise ValueError("Unable to begin.")
        self.pattern = BLANK * length
        self.lives = lives
        self.guessed = set()
        self.message = "Good luck."

    def misses(self):
        return sorted(x for x in self.guessed if x not in self.pattern)

    def guess(self, letter):
        letter = letter.lower()
        if len(letter) != 1 or letter not in string.ascii_lowercase:
            raise ValueError("Please type one letter.")
        if letter in self.guessed or self.status() != "playing":
            raise ValueError("That is unavailable.")
        self.guessed.add(letter)
        grouped = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(grouped, letter)
        self.candidates = grouped[self.pattern]
        if letter in self.pattern:
            self.message = "Correct."
            return self.pattern.count(letter)
        else:
            self.message = "Incorrect."
            self.lives -= 1
            return 0

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("It has finished.")
        self.message = "Too slow."
        self.lives -= 1

    def status(self):
        if BLANK not in self.pattern:
            return "won"
        return "playing" if self.lives >= 1 else "lost"

    def final_word(self):
        return sorted(self.candidates)[0]

def read_positive(prompt):
    response = input(prompt)
    while not response.isdecimal() or int(response) == 0:
        response = input("Once more. " + prompt)
    return int(response)

def play(words):
    while True:
        length = read_positive("Desired length: ")
        if length not in set(map(len, words)):
            continue
        session = EvilHangman(words, length, read_positive("Desired lives: "))
        reveal = input("Reveal the word count? ") == "y"
        while session.status() == "playing":
            print(session.message)
            print(f"{session.pattern}\tlives: {session.lives}\tmissed: {session.misses()}")
            if reveal:
                print(f"{len(session.candidates)} words are left")
            try:
                session.guess(input("Your letter: "))
            except ValueError as reason:
                print(reason)
        if session.status() == "won":
            print("You have won the round.")
        else:
            print(f"You have lost the round. It was '{session.final_word()}'.")
        if input("Another round? ") != "y":
            return None

if __name__ == "__main__":
    path = os.path.join(os.path.dirname(__file__), "wordlists/general.txt")
    if len(sys.argv) > 1:
        path = sys.argv[1]
    play(load_words(path))
