import os
import sys

BLANK = "-"

def load_words(path):
    final_list = set()
    with open(path, encoding="utf-8") as data:
        for word in data:
            word = word.strip().lower()
            if word.isalpha():
                if word.isascii():
                    final_list.add(word)
    return list(final_list)

def word_pattern(word, guessed):
    hidden = ""
    for let in word:
        match = False
        for g in guessed:
            if g == let:
                match = True
        hidden += let if match else BLANK
    return hidden

def word_families(words, guessed):
    all_fams = {}
    for word in words:
        hidden = word_pattern(word, guessed)
        all_fams.setdefault(hidden, []).append(word)
    return all_fams

def choose_family(families, letter):
    pats = sorted(families)
    pats.reverse()
    pats = sorted(pats, key=lambda x: x.count(letter))
    return max(pats, key=lambda x: len(families[x]))

class EvilHangman:
    def __init__(self, words, length, lives=6):
        if lives >= 1:
            self.lives = lives
        else:
            raise ValueError("lives")
        self.candidates = [word for word in words if len(word) == length]
        if len(self.candidates) == 0:
            raise ValueError("length")
        self.pattern = BLANK * length
        self.guessed = []

    def guess(self, letter):
        letter = letter.lower()
        if self.status() == "playing":
            if len(letter) == 1 and letter.isalpha() and letter.isascii():
                if letter not in self.guessed:
                    self.guessed.append(letter)
                    all_fams = word_families(self.candidates, set(self.guessed))
                    self.pattern = choose_family(all_fams, letter)
                    self.candidates = all_fams[self.pattern]
                    if letter not in self.pattern:
                        self.lives -= 1
                    return self.pattern.count(letter)
                else:
                    raise ValueError("repeat")
            else:
                raise ValueError("not a letter")
        else:
            raise ValueError("over")

    def time_out(self):
        if self.status() == "playing":
            self.lives -= 1
        else:
            raise ValueError("over")

    def status(self):
        if BLANK in self.pattern:
            if self.lives > 0:
                return "playing"
            else:
                return "lost"
        else:
            return "won"

    def final_word(self):
        return self.candidates[0]

def one_game(words):
    game = None
    while game == None:
        size = input("Tell me a length: ")
        try:
            game = EvilHangman(words, int(size))
        except:
            print("Not possible")
    chances = input("Tell me the lives: ")
    while not (chances.isdecimal() and int(chances) > 0):
        chances = input("Tell me the lives properly: ")
    game = EvilHangman(words, int(size), int(chances))
    extra = input("Do you want the remaining count: ")
    while game.status() == "playing":
        print(game.pattern, "- you have", game.lives, "lives and guessed", game.guessed)
        if extra == "y":
            print("I still have", len(game.candidates), "words")
        try:
            game.guess(input("Tell me a letter: "))
        except ValueError as why:
            print("Problem:", why)
    return game

def play(words):
    while True:
        game = one_game(words)
        if game.status() == "won":
            print("You won somehow")
        else:
            print("You lost! My word:", game.final_word())
        if input("One more game: ") != "y":
            break

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
