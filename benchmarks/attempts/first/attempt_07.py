import re

def load_words(path):
    with open(path, encoding="utf-8") as fh:
        cleaned = set(row.strip().lower() for row in fh)
    return [w for w in cleaned if re.fullmatch("[a-z]+", w)]

def word_pattern(word, guessed):
    shown = ""
    for c in word:
        shown += c if c in guessed else "-"
    return shown

def word_families(words, guessed):
    buckets = {}
    for w in words:
        k = word_pattern(w, guessed)
        bucket = buckets.get(k, [])
        bucket.append(w)
        buckets[k] = bucket
    return buckets

def choose_family(families, letter):
    order = sorted(families, reverse=True)
    order.sort(key=lambda k: k.count(letter))
    order.sort(key=lambda k: -len(families[k]))
    return order[0]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        pool = [w for w in words if len(w) == length]
        if not pool:
            raise ValueError("no such length")
        if lives < 1:
            raise ValueError("too few lives")
        self.candidates = pool
        self.pattern = length * "-"
        self.lives = lives
        self.guessed = set()
        self.state = "playing"

    def lose_life(self):
        self.lives -= 1
        if self.lives == 0:
            self.state = "lost"

    def guess(self, letter):
        if self.state != "playing":
            raise ValueError("already finished")
        if not re.fullmatch("[a-zA-Z]", letter):
            raise ValueError("letters only, one at a time")
        letter = letter.lower()
        if letter in self.guessed:
            raise ValueError("you tried that before")
        self.guessed.add(letter)
        buckets = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(buckets, letter)
        self.candidates = buckets[self.pattern]
        if letter not in self.pattern:
            self.lose_life()
        elif "-" not in self.pattern:
            self.state = "won"
        return self.pattern.count(letter)

    def time_out(self):
        if self.state != "playing":
            raise ValueError("already finished")
        self.lose_life()

    def status(self):
        return self.state

    def final_word(self):
        return sorted(self.candidates)[0]

def read_length(words):
    while True:
        typed = input("Choose a length: ")
        if typed.isdecimal():
            for w in words:
                if len(w) == int(typed):
                    return int(typed)
        print("Can't do that one.")

def read_lives():
    typed = input("Choose your lives: ")
    if typed.isdecimal() and int(typed) >= 1:
        return int(typed)
    print("Needs to be a positive number.")
    return read_lives()

def one_round(game, spoil):
    while game.status() == "playing":
        print(f"\n{game.pattern}   lives: {game.lives}")
        print("guessed so far:", " ".join(sorted(game.guessed)))
        if spoil:
            print("words remaining:", len(game.candidates))
        try:
            game.guess(input("Next guess: "))
        except ValueError as why:
            print("Oops,", why)
    if game.status() == "won":
        print("Well done, you win.")
    else:
        print("Bad luck, you lose. The answer:", game.final_word())

def play(words):
    while True:
        length = read_length(words)
        lives = read_lives()
        spoil = input("Show remaining count? [y/n] ") == "y"
        one_round(EvilHangman(words, length, lives), spoil)
        if input("Another game? [y/n] ") == "n":
            return

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
