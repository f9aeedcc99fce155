import os
import sys

BLANK = "-"

def clean(line):
    return line.strip().lower()

def load_words(path):
    with open(path, encoding="utf-8") as f:
        stuff = [clean(line) for line in f]
    return list({s for s in stuff if s.isascii() and s.isalpha()})

def word_pattern(word, guessed):
    new_word = ""
    for character in word:
        if character not in guessed:
            character = BLANK
        new_word = new_word + character
    return new_word

def word_families(words, guessed):
    dictionary = {}
    for word in words:
        key = word_pattern(word, guessed)
        dictionary.setdefault(key, [])
        dictionary[key].append(word)
    return dictionary

def places(pattern, letter):
    return [n for n in range(len(pattern)) if pattern[n] == letter]

def choose_family(families, letter):
    best = min(families, key=lambda k: (-len(families[k]), k.count(letter), places(k, letter)))
    return best

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.pattern = BLANK * length
        self.guessed = set()
        self.lives = lives
        self.candidates = [word for word in words if len(word) == length]
        if len(self.candidates) == 0 or lives < 1:
            raise ValueError("Can not start")

    def guess(self, letter):
        letter = letter.lower()
        ok = len(letter) == 1 and "a" <= letter <= "z"
        if not ok or letter in self.guessed or self.status() != "playing":
            raise ValueError("Can not guess that")
        self.guessed.add(letter)
        dictionary = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(dictionary, letter)
        self.candidates = dictionary[self.pattern]
        amount = len(places(self.pattern, letter))
        if amount == 0:
            self.lives -= 1
        return amount

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("Can not time out")
        self.lives -= 1

    def status(self):
        if BLANK not in self.pattern:
            return "won"
        return "playing" if self.lives > 0 else "lost"

    def final_word(self):
        return self.candidates[0]

def ask_length(words):
    reply = input("Word length please: ")
    for word in words:
        if reply.isdecimal() and int(reply) == len(word):
            return len(word)
    print("That does not work")
    return ask_length(words)

def ask_lives():
    reply = input("Lives please: ")
    if reply.isdecimal() and int(reply) > 0:
        return int(reply)
    print("That does not work")
    return ask_lives()

def ask_guess(game):
    try:
        game.guess(input("Guess please: "))
    except ValueError:
        print("That does not work")

def play(words):
    length = ask_length(words)
    lives = ask_lives()
    counting = input("Count the remaining words? ") == "y"
    game = EvilHangman(words, length, lives)
    while game.status() == "playing":
        print("The word is", game.pattern)
        print("Your lives are", game.lives)
        print("Your letters are", sorted(game.guessed))
        if counting:
            print("Words left are", len(game.candidates))
        ask_guess(game)
    if game.status() == "won":
        print("Well done you won")
    else:
        print("Bad luck you lost, it was", game.final_word())
    if input("Play again please? ") == "y":
        play(words)

if __name__ == "__main__":
    path = os.path.join(os.path.dirname(__file__), "wordlists/general.txt")
    if len(sys.argv) > 1:
        path = sys.argv[1]
    play(load_words(path))
