from collections import defaultdict
from string import ascii_lowercase


def load_words(path):
    with open(path, encoding="utf-8") as source:
        lines = [line.strip().lower() for line in source]
    good = [line for line in lines if line.isascii() and line.isalpha()]
    return list(dict.fromkeys(good))


def word_pattern(word, guessed):
    slots = ["-"] * len(word)
    for index, char in enumerate(word):
        if char in guessed:
            slots[index] = char
    return "".join(slots)


def word_families(words, guessed):
    families = defaultdict(list)
    for word in words:
        families[word_pattern(word, guessed)].append(word)
    return dict(families)


def choose_family(families, letter):
    def key(pattern):
        spots = tuple(i for i, char in enumerate(pattern) if char == letter)
        return -len(families[pattern]), len(spots), spots

    return sorted(families, key=key)[0]


class EvilHangman:
    def __init__(self, words, length, lives=6):
        self._words = [word for word in words if len(word) == length]
        if not self._words or lives < 1:
            raise ValueError("impossible game")
        self._allowed = lives
        self._late = 0
        self.guessed = set()

    @property
    def candidates(self):
        return self._words

    @property
    def pattern(self):
        return word_pattern(self._words[0], self.guessed)

    @property
    def lives(self):
        wrong = self.guessed - set(self._words[0])
        return self._allowed - len(wrong) - self._late

    def guess(self, letter):
        letter = letter.lower()
        if self.status() != "playing":
            raise ValueError("finished")
        if letter not in set(ascii_lowercase) - self.guessed:
            raise ValueError("not a new letter")
        self.guessed.add(letter)
        families = word_families(self._words, self.guessed)
        self._words = families[choose_family(families, letter)]
        return self.pattern.count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("finished")
        self._late += 1

    def status(self):
        if "-" not in self.pattern:
            return "won"
        return "playing" if self.lives else "lost"

    def final_word(self):
        return self._words[0]


def ask(prompt, test):
    while True:
        try:
            value = int(input(prompt))
        except ValueError:
            continue
        if test(value):
            return value


def play(words):
    sizes = set(map(len, words))
    going = True
    while going:
        length = ask("Length: ", lambda n: n in sizes)
        lives = ask("Lives: ", lambda n: n > 0)
        counting = input("Count words? ").lower().startswith("y")
        game = EvilHangman(words, length, lives)
        while game.status() == "playing":
            print(game.pattern.upper())
            print(game.lives, "lives; guessed:", " ".join(sorted(game.guessed)))
            if counting:
                print(len(game.candidates), "words")
            try:
                game.guess(input("Guess: "))
            except ValueError as why:
                print(why)
        print(f"You {game.status()}: {game.final_word()}")
        going = input("Again? ").lower().startswith("y")


if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
