"""An example submission that is student 02's, with other names and in another order."""

LETTERS = set("abcdefghijklmnopqrstuvwxyz")


def choose_family(families, letter):
    return max(families, key=lambda key: len(families[key]))


def word_families(words, guessed):
    groups = {}
    for entry in words:
        key = word_pattern(entry, guessed)
        if key not in groups:
            groups[key] = []
        groups[key].append(entry)
    return groups


def word_pattern(word, guessed):
    for unseen in set(word) - guessed:
        word = word.replace(unseen, "-")
    return word


def load_words(path):
    kept = set()
    with open(path, encoding="utf-8") as file:
        for line in file:
            line = line.lower().strip()
            if line != "" and set(line) <= LETTERS:
                kept.add(line)
    return kept


class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.guessed = set()
        self.lives = lives
        self.pattern = length * "-"
        self.candidates = [entry for entry in words if len(entry) == length]
        if lives <= 0 or len(self.candidates) == 0:
            raise ValueError("bad settings")

    def guess(self, letter):
        letter = letter.lower()
        if letter not in LETTERS - self.guessed:
            raise ValueError("bad guess")
        self.time_out()
        self.guessed.add(letter)
        groups = word_families(self.candidates, self.guessed)
        chosen = choose_family(groups, letter)
        self.pattern, self.candidates = chosen, groups[chosen]
        return chosen.count(letter)

    def time_out(self):
        if self.status() in ("won", "lost"):
            raise ValueError("finished")
        self.lives = self.lives - 1

    def status(self):
        if self.pattern.count("-") == 0:
            return "won"
        if self.lives <= 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]
