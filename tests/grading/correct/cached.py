"""Caches that live as long as the module, and input bound at import."""

from functools import cache, lru_cache

read = input


def load_words(path):
    with open(path, encoding="utf-8") as file:
        words = dict.fromkeys(line.strip().lower() for line in file)
    return [word for word in words if word.isascii() and word.isalpha()]


@lru_cache(maxsize=50_000)
def masked(word, guessed):
    return "".join(c if c in guessed else "-" for c in word)


def word_pattern(word, guessed):
    return masked(word, frozenset(guessed))


def word_families(words, guessed):
    families = {}
    for word in words:
        families.setdefault(word_pattern(word, guessed), []).append(word)
    return families


@cache
def preference(pattern, letter):
    return -pattern.count(letter), pattern


def choose_family(families, letter):
    return max(families, key=lambda p: (len(families[p]), preference(p, letter)))


class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [word for word in words if len(word) == length]
        if not self.candidates or lives < 1:
            raise ValueError("cannot start")
        self.pattern, self.lives, self.guessed = "-" * length, lives, set()

    def guess(self, letter):
        letter = letter.lower()
        if len(letter) != 1 or not "a" <= letter <= "z":
            raise ValueError("one letter, please")
        if letter in self.guessed or self.status() != "playing":
            raise ValueError("too late for that")
        self.guessed.add(letter)
        families = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]
        if letter not in self.pattern:
            self.lives -= 1
        return self.pattern.count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("the game is over")
        self.lives -= 1

    def status(self):
        if "-" not in self.pattern:
            return "won"
        return "playing" if self.lives > 0 else "lost"

    def final_word(self):
        return min(self.candidates)


def number(prompt):
    text = read(prompt).strip()
    return int(text) if text.isdecimal() else 0


def play(words):
    while True:
        length = lives = 0
        while all(len(word) != length for word in words):
            length = number("Length? ")
        while lives < 1:
            lives = number("Lives? ")
        counting = read("Count the words? ").strip() == "y"
        game = EvilHangman(words, length, lives)
        while game.status() == "playing":
            print(f"Turn {len(game.guessed) + 1}: {game.pattern}. Lives: {game.lives}.")
            print("Guessed so far:", "-".join(sorted(game.guessed)))
            if counting:
                print(len(game.candidates), "words")
            try:
                game.guess(read("Letter? ").strip())
            except ValueError as error:
                print(error)
        print("The word was", game.final_word())
        if read("Again? ").strip() != "y":
            break
