"""An example submission that is right but for one thing: it has no tie rule."""

from collections import defaultdict
from string import ascii_letters


def load_words(path):
    with open(path, encoding="utf-8") as file:
        words = {line.strip().lower() for line in file}
    return [word for word in words if word and all(c in ascii_letters for c in word)]


def word_pattern(word, guessed):
    pattern = ""
    for letter in word:
        pattern += letter if letter in guessed else "-"
    return pattern


def word_families(words, guessed):
    families = defaultdict(list)
    for word in words:
        families[word_pattern(word, guessed)].append(word)
    return families


def choose_family(families, letter):
    return max(families, key=lambda pattern: len(families[pattern]))


class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [word for word in words if len(word) == length]
        if lives < 1 or not self.candidates:
            raise ValueError("cannot start that game")
        self.pattern, self.lives, self.guessed = "-" * length, lives, set()

    def guess(self, letter):
        is_new = letter in set(ascii_letters) and letter.lower() not in self.guessed
        if not is_new or self.status() != "playing":
            raise ValueError("cannot take that guess")
        self.guessed.add(letter.lower())
        families = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(families, letter.lower())
        self.candidates = families[self.pattern]
        places = self.pattern.count(letter.lower())
        if places == 0:
            self.time_out()
        return places

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("the game is over")
        self.lives -= 1

    def status(self):
        return "won" if "-" not in self.pattern else "lost" if self.lives == 0 else "playing"

    def final_word(self):
        return self.candidates[0]


def ask(question, is_good):
    answer = input(question)
    while not (answer.isdigit() and is_good(int(answer))):
        answer = input("Try again: ")
    return int(answer)


def play(words):
    again = "y"
    while again == "y":
        length = ask("Length: ", lambda n: any(len(word) == n for word in words))
        game = EvilHangman(words, length, ask("Lives: ", lambda n: n > 0))
        wants_count = input("Count the words? ") == "y"
        while game.status() == "playing":
            print(" ".join(game.pattern), "| lives:", game.lives, "|", sorted(game.guessed))
            if wants_count:
                print(len(game.candidates), "words left")
            try:
                game.guess(input("Guess: "))
            except ValueError as error:
                print(error)
        print("You", game.status(), "with", game.final_word())
        again = input("Again? ")
