import os
import re
import sys

BLANK = "-"

def load_words(path):
    wordz = set()
    with open(path, encoding="utf-8") as fh:
        for ln in fh:
            ln = ln.strip().lower()
            if re.fullmatch("[a-z]+", ln):
                wordz.add(ln)
    return list(wordz)

def word_pattern(word, guessed):
    patt = ""
    i = 0
    while i < len(word):
        patt += word[i] if word[i] in guessed else BLANK
        i += 1
    return patt

def word_families(words, guessed):
    fams = {}
    for wrd in words:
        patt = word_pattern(wrd, guessed)
        if not patt in fams:
            fams[patt] = list()
        fams[patt].append(wrd)
    return fams

def choose_family(families, letter):
    order = sorted(families, reverse=True)
    order.sort(key=lambda patt: patt.count(letter))
    order.sort(key=lambda patt: -len(families[patt]))
    return order[0]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        if lives < 1:
            raise ValueError("lives too low")
        self.candidates = [wrd for wrd in words if len(wrd) == length]
        if not self.candidates:
            raise ValueError("no such length")
        self.pattern = BLANK * length
        self.lives = lives
        self.guessed = []
        self.wrong = []

    def guess(self, letter):
        letter = letter.lower()
        if not re.fullmatch("[a-z]", letter):
            raise ValueError("Type one letter.")
        elif letter in self.guessed:
            raise ValueError("Already tried.")
        elif self.status() != "playing":
            raise ValueError("Finished.")
        self.guessed.append(letter)
        fams = word_families(self.candidates, set(self.guessed))
        patt = choose_family(fams, letter)
        self.pattern, self.candidates = patt, fams[patt]
        if letter not in patt:
            self.wrong.append(letter)
            self.lives -= 1
        return patt.count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("Finished.")
        self.lives -= 1

    def status(self):
        if BLANK not in self.pattern:
            return "won"
        if self.lives == 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    lens = {len(wrd) for wrd in words}
    while True:
        ln = -1
        while ln not in lens:
            try:
                ln = int(input("Length of word: "))
            except ValueError:
                print("Numbers only.")
        lv = 0
        while lv < 1:
            try:
                lv = int(input("Amount of lives: "))
            except ValueError:
                print("Numbers only.")
        peek = input("Display remaining word count? ").lower().startswith("y")
        gm = EvilHangman(words, ln, lv)
        while gm.status() == "playing":
            print("\n" + " ".join(gm.pattern))
            print("Misses:", " ".join(gm.wrong))
            print("You have", gm.lives, "lives")
            if peek:
                print("There are", len(gm.candidates), "words")
            try:
                gm.guess(input("Next letter: "))
            except ValueError as e:
                print(e)
        if gm.status() == "lost":
            print("You lost. Answer:", gm.final_word())
        else:
            print("You won. Answer:", gm.pattern)
        if input("Go again? ").lower() != "y":
            return

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
