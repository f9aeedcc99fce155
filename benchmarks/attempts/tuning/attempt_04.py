import string
import random

LETTERS = set(string.ascii_lowercase)


def load_words(path):
    with open(path, encoding="utf-8") as handle:
        entries = [row.strip().lower() for row in handle]
    valid = [e for e in entries if e and set(e) <= LETTERS]
    return list(dict.fromkeys(valid))


def word_pattern(word, guessed):
    shown = word
    for c in set(word):
        if c not in guessed:
            shown = shown.replace(c, "-")
    return shown


def word_families(words, guessed):
    table = {}
    for word in words:
        table.setdefault(word_pattern(word, guessed), []).append(word)
    return table


def choose_family(families, letter):
    # sorts are stable, so do the least important one first
    order = sorted(families, key=lambda p: [c != letter for c in p])
    order.sort(key=lambda p: p.count(letter))
    order.sort(key=lambda p: len(families[p]), reverse=True)
    return order[0]


class EvilHangman:
    def __init__(self, words, length, lives=6):
        if lives < 1:
            raise ValueError("lives must be positive")
        self.candidates = list(filter(lambda w: len(w) == length, words))
        if len(self.candidates) < 1:
            raise ValueError("no such length")
        self.max_lives = lives
        self.mistakes = 0
        self.guessed = set()

    @property
    def lives(self):
        return self.max_lives - self.mistakes

    @property
    def pattern(self):
        # all the candidates look the same so any will do
        return word_pattern(self.candidates[0], self.guessed)

    def guess(self, letter):
        ch = letter.lower()
        if ch not in LETTERS:
            raise ValueError("One letter from the alphabet, please.")
        if ch in self.guessed:
            raise ValueError("No repeats.")
        if self.status() in ("won", "lost"):
            raise ValueError("Finished already.")
        self.guessed |= {ch}
        table = word_families(self.candidates, self.guessed)
        kept = choose_family(table, ch)
        self.candidates = table[kept]
        if ch not in kept:
            self.mistakes += 1
        return kept.count(ch)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("Finished already.")
        self.mistakes += 1

    def status(self):
        if self.pattern.isalpha():
            return "won"
        if self.mistakes >= self.max_lives:
            return "lost"
        return "playing"

    def final_word(self):
        return random.choice(self.candidates)


def positive_number(question):
    reply = input(question).strip()
    if reply.isdecimal() and int(reply) > 0:
        return int(reply)
    print("I need a positive whole number.")
    return positive_number(question)


def draw(game, counting):
    print("=" * 24)
    print("Board   ", game.pattern)
    print("Lives   ", game.lives)
    print("Guessed ", *sorted(game.guessed))
    if counting:
        print("Words   ", len(game.candidates))


def play(words):
    size = positive_number("Length of word? ")
    while not any(len(w) == size for w in words):
        print("I don't know any like that.")
        size = positive_number("Length of word? ")
    game = EvilHangman(words, size, positive_number("Number of lives? "))
    counting = input("Show the word count (y/n)? ").lower() == "y"
    while game.status() == "playing":
        draw(game, counting)
        try:
            game.guess(input("Letter? "))
        except ValueError as problem:
            print(problem)
    if game.status() == "won":
        print("You beat me, you win:", game.pattern)
    else:
        print("You lose. I was thinking of", game.final_word())
    if input("Again (y/n)? ").lower() == "y":
        play(words)


if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
