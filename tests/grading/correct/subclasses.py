"""Subclasses of dict, ValueError and str; sets of words; next(sys.stdin)."""

import enum
import sys


class Status(str, enum.Enum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class RefusedError(ValueError):
    def __init__(self, what, why):
        super().__init__(f"{what}: {why}")


class Families(dict):
    def __missing__(self, pattern):
        return self.setdefault(pattern, set())


class Pattern(str):
    def places(self, letter):
        return [place == letter for place in self]


def is_word(text):
    return text != "" and all("a" <= letter <= "z" for letter in text)


def load_words(path):
    with open(path, encoding="utf-8-sig") as file:
        return set(filter(is_word, (line.lower().strip() for line in file)))


def word_pattern(word, guessed):
    return Pattern("".join("-" if letter not in guessed else letter for letter in word))


def word_families(words, guessed):
    families = Families()
    for word in words:
        families[word_pattern(word, guessed)].add(word)
    return families


def choose_family(families, letter):
    ordered = sorted(families, key=lambda p: Pattern(p).places(letter), reverse=True)
    ordered.sort(key=lambda p: p.count(letter))
    return max(ordered, key=lambda p: len(families[p]))


class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = {word for word in words if len(word) == length}
        if not self.candidates:
            raise RefusedError(length, "no such word")
        if lives < 1:
            raise RefusedError(lives, "too few lives")
        self.pattern, self.lives, self.guessed = Pattern("-" * length), lives, ()

    def _require_playing(self):
        if self.status() is not Status.PLAYING:
            raise RefusedError("move", "the game is over")

    def guess(self, letter):
        self._require_playing()
        letter = letter.lower()
        if len(letter) > 1 or not is_word(letter) or letter in self.guessed:
            raise RefusedError(letter, "not a new letter")
        self.guessed += (letter,)
        families = word_families(self.candidates, set(self.guessed))
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]
        if letter not in self.pattern:
            self.time_out()
        return self.pattern.count(letter)

    def time_out(self):
        self._require_playing()
        self.lives -= 1

    def status(self):
        if "-" not in self.pattern:
            return Status.WON
        return Status.PLAYING if self.lives else Status.LOST

    def final_word(self):
        return next(iter(self.candidates))


def until_accepted(prompt, action):
    while True:
        print(prompt)
        try:
            return action(next(sys.stdin).strip())
        except ValueError as error:
            print("No:", error, file=sys.stderr)


def play(words):
    probe = until_accepted("How long?", lambda text: EvilHangman(words, int(text)))
    length = len(probe.pattern)
    game = until_accepted("How many lives?", lambda text: EvilHangman(words, length, int(text)))
    counting = until_accepted("Count?", "ny".index)
    while game.status() == Status.PLAYING:
        print(game.pattern, game.guessed, f"({game.lives} left)")
        if counting:
            print(f"I am thinking of {len(game.candidates)}.")
        until_accepted("Your letter?", game.guess)
    print(f"It was <{game.final_word()}>" if game.status() == Status.LOST else "Well done")
    if until_accepted("Again?", "ny".index):
        play(words)
