import os
import sys

BLANK = "-"
print("café".isalpha(), "café".isascii())  # from the handout

def load_words(path):
    # sets get rid of the doubles
    no_doubles = set()
    with open(path, encoding="utf-8") as opened:
        for a_line in opened:
            a_word = a_line.strip().lower()
            if a_word.isalpha() and a_word.isascii():
                no_doubles.add(a_word)
    return list(no_doubles)

def word_pattern(word, guessed):
    so_far = ""
    for a_letter in word:
        if a_letter in guessed:
            so_far += a_letter
        else:
            so_far += BLANK
    return so_far

def word_families(words, guessed):
    families = {}
    for a_word in words:
        a_pattern = word_pattern(a_word, guessed)
        if a_pattern not in families:
            families[a_pattern] = []
        families[a_pattern].append(a_word)
    return families

def choose_family(families, letter):
    # this part took forever
    choices = []
    for a_pattern, its_words in families.items():
        spots = [n for n, c in enumerate(a_pattern) if c == letter]
        choices.append((-len(its_words), len(spots), spots, a_pattern))
    return min(choices)[3]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [a_word for a_word in words if len(a_word) == length]
        if len(self.candidates) == 0 or lives < 1:
            raise ValueError("That game wont work")
        self.pattern = BLANK * length
        self.lives = lives
        self.guessed = ""

    def lose_life(self):
        self.lives = self.lives - 1

    def guess(self, letter):
        letter = letter.lower()
        if len(letter) != 1 or not letter.isalpha() or not letter.isascii():
            raise ValueError("Oops just one letter")
        if letter in self.guessed or self.status() != "playing":
            raise ValueError("Oops you cant do that one")
        self.guessed += letter
        families = word_families(self.candidates, set(self.guessed))
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]
        if letter not in self.pattern:
            self.lose_life()
        return self.pattern.count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("Oops its finished")
        self.lose_life()

    def status(self):
        if BLANK not in self.pattern:
            return "won"
        if self.lives == 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def yes_or_no(question):
    while True:
        said = input(question + " (y or n) ").strip().lower()
        if said in ["y", "n"]:
            return said == "y"

def play(words):
    while True:
        length = input("Hi! What word length? ")
        while not length.isdecimal() or int(length) not in [len(w) for w in words]:
            length = input("Hmm no. What word length? ")
        lives = input("Ok! How many lives? ")
        while not lives.isdecimal() or int(lives) < 1:
            lives = input("Hmm no. How many lives? ")
        helping = yes_or_no("Want to know how many words remain?")
        game = EvilHangman(words, int(length), int(lives))
        while game.status() == "playing":
            print("Here is your word:", game.pattern)
            print("You got", game.lives, "lives and you tried:", " ".join(game.guessed))
            if helping:
                print("Psst,", len(game.candidates), "words remain")
            try:
                game.guess(input("Take a guess! "))
            except ValueError as oops:
                print(oops)
        if game.status() == "won":
            print("Yay you won :)")
        else:
            print("Aw you lost :( it was", game.final_word())
        if not yes_or_no("Want to play again?"):
            break

print(word_pattern("else", {"e", "s"}))

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
