import os
import sys

BLANK = "-"

def load_words(path):
    with open(path, encoding="utf-8") as file:
        text = file.read()
    word_set = set()
    for line in text.split("\n"):
        line = line.strip().lower()
        if line.isascii() and line.isalpha():
            word_set.add(line)
    return sorted(word_set)

def word_pattern(word, guessed):
    pieces = [BLANK] * len(word)
    for spot, char in enumerate(word):
        if char in guessed:
            pieces[spot] = char
    return "".join(pieces)

def word_families(words, guessed):
    familys = {}
    for word in words:
        familys.setdefault(word_pattern(word, guessed), []).append(word)
    return familys

def choose_family(families, letter):
    biggest = max(len(x) for x in families.values())
    tied = [p for p in families if len(families[p]) == biggest]
    fewest = min(p.count(letter) for p in tied)
    tied = [p for p in tied if p.count(letter) == fewest]
    # letters come after the dash in ascii so max works
    return max(tied)

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [x for x in words if len(x) == length]
        if not self.candidates:
            raise ValueError("No words that long")
        if lives <= 0:
            raise ValueError("Need a life")
        self.pattern = BLANK * length
        self.guessed = set()
        self.lives = lives

    def guess(self, letter):
        if self.status() != "playing":
            raise ValueError("Its over")
        if not (len(letter) == 1 and letter.isascii() and letter.isalpha()):
            raise ValueError("One letter please")
        letter = letter.lower()
        if letter in self.guessed:
            raise ValueError("You tried that")
        self.guessed.add(letter)
        familys = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(familys, letter)
        self.candidates = familys[self.pattern]
        if letter not in self.pattern:
            self.lives -= 1
        return self.pattern.count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("Its over")
        self.lives -= 1

    def status(self):
        if self.pattern.count(BLANK) == 0:
            return "won"
        return "lost" if self.lives == 0 else "playing"

    def final_word(self):
        return self.candidates[0]

    def board_text(self, with_count):
        text = "Word: " + " ".join(self.pattern)
        text += "\nLives: " + str(self.lives)
        text += "\nGuessed: " + ", ".join(sorted(self.guessed))
        if with_count:
            text += "\nWords left: " + str(len(self.candidates))
        return text

def get_number(question):
    while True:
        typed = input(question).strip()
        if typed.isdecimal() and int(typed) > 0:
            return int(typed)
        print("That is not a good number")

def play(words):
    again = "y"
    while again == "y":
        size = get_number("How long should the word be? ")
        while size not in [len(x) for x in words]:
            size = get_number("None like that. How long should the word be? ")
        lives = get_number("How many lives? ")
        wants = input("Show remaining words? ").lower() == "y"
        game = EvilHangman(words, size, lives)
        while game.status() == "playing":
            print(game.board_text(wants))
            try:
                game.guess(input("Guess a letter: "))
            except ValueError as e:
                print(e)
        if game.status() == "won":
            print("Congratulations, you win")
        else:
            print("Sorry you lose. The word was", game.final_word())
        again = input("Play again? ").lower()

if __name__ == "__main__":
    path = os.path.join(os.path.dirname(__file__), "wordlists/general.txt")
    if len(sys.argv) > 1:
        path = sys.argv[1]
    play(load_words(path))
