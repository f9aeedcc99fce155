"""Places and letters as bits; the binary streams for the console."""

import sys


def load_words(path):
    with open(path, encoding="utf-8") as file:
        words = dict.fromkeys(line.strip().lower() for line in file)
    return [word for word in words if word.isascii() and word.isalpha()]


def places(word, letters):
    return sum(1 << i for i, letter in enumerate(reversed(word)) if letter in letters)


def word_pattern(word, guessed):
    bits = format(places(word, guessed), f"0{len(word)}b")
    return "".join(c if bit == "1" else "-" for c, bit in zip(word, bits, strict=False))


def word_families(words, guessed):
    families = {}
    for word in words:
        families.setdefault(word_pattern(word, guessed), []).append(word)
    return families


def choose_family(families, letter):
    masks = {places(pattern, letter): pattern for pattern in families}
    return masks[max(masks, key=lambda m: (len(families[masks[m]]), -m.bit_count(), m))]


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


def ask(prompt):
    sys.stdout.flush()
    sys.stdout.buffer.write(prompt.encode())
    sys.stdout.buffer.flush()
    return sys.stdin.buffer.readline().decode()


def number(prompt):
    text = ask(prompt).strip()
    return int(text) if text.isdecimal() else 0


def play(words):
    while True:
        length = lives = 0
        while all(len(word) != length for word in words):
            length = number("Length? ")
        while lives < 1:
            lives = number("Lives? ")
        counting = ask("Count the words? ").strip() == "y"
        game = EvilHangman(words, length, lives)
        while game.status() == "playing":
            print(f"{game.pattern}\tlives:{game.lives:02d}\t{'/'.join(game.guessed)}")
            if counting:
                print(f"words:{len(game.candidates):05d}")
            try:
                game.guess(ask("Letter? ").strip())
            except ValueError as error:
                print(error)
        print("The word was", game.final_word())
        if ask("Again? ").strip() != "y":
            break
