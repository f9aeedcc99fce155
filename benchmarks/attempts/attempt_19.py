TEXT = {
    "length": "Word length, please: ",
    "lives": "Number of attempts, please: ",
    "count": "Report the remaining words? (y/n): ",
    "guess": "A letter, please: ",
    "again": "Continue with a new word? (y/n): ",
    "retry": "Not accepted.",
    "won": "Correct! You have guessed {}.",
    "lost": "No attempts remain. The hidden word was {}.",
}

class Refused(ValueError):
    pass

def each_word(path):
    with open(path, encoding="utf-8") as fh:
        for ln in fh:
            ln = ln.strip()
            if ln.isalpha() and ln.isascii():
                yield ln.lower()

def load_words(path):
    return list(set(each_word(path)))

def word_pattern(word, guessed):
    def symbols():
        for c in word:
            yield c if c in guessed else "-"
    return "".join(symbols())

def word_families(words, guessed):
    classes = {}
    for pattern, word in ((word_pattern(w, guessed), w) for w in words):
        if pattern in classes:
            classes[pattern].append(word)
        else:
            classes.update({pattern: [word]})
    return classes

def choose_family(families, letter):
    def cost(pattern):
        where = tuple(i for i in range(len(pattern)) if pattern[i] == letter)
        return (-len(families[pattern]), len(where), where)
    return min(families.keys(), key=cost)

class EvilHangman:
    def __init__(self, words, length, lives=6):
        if lives < 1:
            raise Refused("lives")
        self.candidates = list(w for w in words if len(w) == length)
        if not self.candidates:
            raise Refused("length")
        self.lives = lives
        self.guessed = set()
        self.pattern = "-" * length

    def guess(self, letter):
        if not (letter.isascii() and letter.isalpha() and len(letter) == 1):
            raise Refused("letter")
        letter = letter.lower()
        if letter in self.guessed:
            raise Refused("repeat")
        if self.status() != "playing":
            raise Refused("over")
        self.guessed.add(letter)
        classes = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(classes, letter)
        self.candidates = classes[self.pattern]
        if letter in self.pattern:
            return self.pattern.count(letter)
        self.lives -= 1
        return 0

    def time_out(self):
        if self.status() != "playing":
            raise Refused("over")
        self.lives -= 1

    def status(self):
        for name, reached in (("won", "-" not in self.pattern), ("lost", self.lives < 1)):
            if reached:
                return name
        return "playing"

    def final_word(self):
        first, *others = self.candidates
        return first

def insist(key, action):
    while True:
        try:
            return action(input(TEXT[key]))
        except ValueError:
            print(TEXT["retry"])

def play(words):
    while True:
        length = insist("length", lambda s: len(EvilHangman(words, int(s)).pattern))
        game = insist("lives", lambda s: EvilHangman(words, length, int(s)))
        report = input(TEXT["count"]) == "y"
        while game.status() == "playing":
            print("Progress: {}\nAttempts left: {}".format(game.pattern, game.lives))
            print("Previous letters: {}".format(" ".join(sorted(game.guessed))))
            if report:
                print("Remaining words: {}".format(len(game.candidates)))
            insist("guess", game.guess)
        print(TEXT[game.status()].format(game.final_word()))
        if input(TEXT["again"]) != "y":
            break

if __name__ == "__main__":
    import sys
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
