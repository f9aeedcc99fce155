from dataclasses import dataclass

def load_words(path):
    seen, kept = set(), []
    with open(path, encoding="utf-8") as lines:
        for line in lines:
            item = line.strip()
            if not item.isascii() or not item.isalpha():
                continue
            if item.lower() not in seen:
                seen.add(item.lower())
                kept.append(item.lower())
    return kept

def word_pattern(word, guessed):
    return "".join(["-" if x not in guessed else x for x in word])

def word_families(words, guessed):
    index = {}
    for item in words:
        shape = word_pattern(item, guessed)
        if shape not in index:
            index[shape] = []
        index[shape] += [item]
    return index

@dataclass(order=True)
class Option:
    minus_size: int
    copies: int
    places: list
    shape: str

def choose_family(families, letter):
    options = []
    for shape, members in families.items():
        places = [n for n, x in enumerate(shape) if x == letter]
        options.append(Option(-len(members), len(places), places, shape))
    return min(options).shape

class EvilHangman:
    def __init__(self, words, length, lives=6):
        matching = [item for item in words if len(item) == length]
        if not matching or lives < 1:
            raise ValueError("Bad configuration")
        self.candidates = matching
        self.guessed = set()
        self.lives = lives
        self.pattern = "-" * length

    @property
    def active(self):
        return self.lives > 0 and "-" in self.pattern

    def guess(self, letter):
        if not self.active:
            raise ValueError("Round is complete")
        if len(letter) != 1 or not letter.isascii() or not letter.isalpha():
            raise ValueError("Enter one English letter")
        letter = letter.casefold()
        if letter in self.guessed:
            raise ValueError("Letter already played")
        self.guessed.update(letter)
        index = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(index, letter)
        self.candidates = list(index[self.pattern])
        copies = self.pattern.count(letter)
        if copies < 1:
            self.lives -= 1
        return copies

    def time_out(self):
        if not self.active:
            raise ValueError("Round is complete")
        self.lives -= 1

    def status(self):
        if self.active:
            return "playing"
        return "lost" if "-" in self.pattern else "won"

    def final_word(self):
        return self.candidates[0]

class Console:
    def __init__(self, words):
        self.words = words

    def integer(self, label):
        while True:
            raw = input(label + " >> ").strip()
            if raw.isdecimal() and int(raw):
                return int(raw)
            print("Expected a positive integer")

    def confirm(self, label):
        return input(label + " (y/n) >> ").strip() == "y"

    def run(self):
        length = self.integer("Word length")
        while all(len(item) != length for item in self.words):
            print("Nothing matches")
            length = self.integer("Word length")
        game = EvilHangman(self.words, length, self.integer("Lives"))
        stats = self.confirm("Show words remaining")
        while game.active:
            print(f"[ {game.pattern} ]  Lives: {game.lives}  Played: {'/'.join(sorted(game.guessed))}")
            if stats:
                print(f"Words remaining: {len(game.candidates)}")
            try:
                game.guess(input("Letter >> "))
            except ValueError as e:
                print(e)
        print(f"Round {game.status()}. Word: {game.final_word()}")

def play(words):
    ui = Console(words)
    ui.run()
    while ui.confirm("Play another"):
        ui.run()

if __name__ == "__main__":
    import sys
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
