import os
import sys

def load_words(path):
    with open(path, encoding="utf-8") as txt:
        rows = [r.strip().lower() for r in txt]
    return sorted(set(r for r in rows if r.isalpha() and r.isascii()))

def word_pattern(word, guessed):
    dashes = ""
    for l in word:
        dashes = dashes + (l if l in guessed else "-")
    return dashes

def word_families(words, guessed):
    boxes = {}
    for w in words:
        dashes = word_pattern(w, guessed)
        if dashes in boxes:
            boxes[dashes].append(w)
        else:
            boxes[dashes] = [w]
    return boxes

def choose_family(families, letter):
    table = [(len(v), -k.count(letter), k) for k, v in families.items()]
    table.sort()
    return table.pop()[2]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [w for w in words if len(w) == length]
        if not len(self.candidates) or lives < 1:
            raise ValueError("impossible game")
        self.pattern = "-" * length
        self.guessed = []
        self.lives = lives

    def guess(self, letter):
        letter = letter.lower()
        if len(letter) != 1 or letter not in "qwertyuiopasdfghjklzxcvbnm":
            raise ValueError("only a to z")
        if letter in self.guessed or self.status() != "playing":
            raise ValueError("cant do that")
        self.guessed.append(letter)
        piles = {}
        for w in self.candidates:
            shown = ""
            for l in w:
                shown += l if l in self.guessed else "-"
            if shown not in piles:
                piles[shown] = []
            piles[shown].append(w)
        rows = []
        for shown in piles:
            rows.append((len(piles[shown]), -shown.count(letter), shown))
        rows.sort()
        before = self.pattern
        self.pattern = rows[-1][2]
        self.candidates = piles[self.pattern]
        if before == self.pattern:
            self.lives -= 1
        return before.count("-") - self.pattern.count("-")

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("cant do that")
        self.lives -= 1

    def status(self):
        if self.pattern.find("-") == -1:
            return "won"
        elif self.lives == 0:
            return "lost"
        else:
            return "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    answer = "y"
    while answer == "y":
        while True:
            first = input("How many letters long? ")
            if first.isdecimal() and int(first) in [len(w) for w in words]:
                break
        while True:
            second = input("And how many lives? ")
            if second.isdecimal() and int(second) > 0:
                break
        third = input("And show the words remaining? ")
        h = EvilHangman(words, int(first), int(second))
        while h.status() == "playing":
            print("So far:", h.pattern)
            print(h.lives, "lives to go")
            print("Already guessed:", " ".join(h.guessed))
            if third == "y":
                print(len(h.candidates), "words to go")
            try:
                h.guess(input("What letter? "))
            except ValueError as msg:
                print(msg)
        if h.status() == "won":
            print("You win this time")
        else:
            print("You lose this time, it was", h.final_word())
        answer = input("Want to go again? ")

if __name__ == "__main__":
    path = os.path.join(os.path.dirname(__file__), "wordlists/general.txt")
    if len(sys.argv) > 1:
        path = sys.argv[1]
    play(load_words(path))
