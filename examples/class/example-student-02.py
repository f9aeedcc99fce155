"""An example submission with mistakes: there is no tie rule, and every guess costs a life."""

ALPHABET = set("abcdefghijklmnopqrstuvwxyz")


def load_words(path):
    found = set()
    with open(path, encoding="utf-8") as handle:
        for row in handle:
            row = row.lower().strip()
            if row != "" and set(row) <= ALPHABET:
                found.add(row)
    return found


def word_pattern(word, guessed):
    for hidden in set(word) - guessed:
        word = word.replace(hidden, "-")
    return word


def word_families(words, guessed):
    result = {}
    for item in words:
        key = word_pattern(item, guessed)
        if key not in result:
            result[key] = []
        result[key].append(item)
    return result


def choose_family(families, letter):
    return max(families, key=lambda key: len(families[key]))


class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.guessed = set()
        self.lives = lives
        self.pattern = length * "-"
        self.candidates = [item for item in words if len(item) == length]
        if lives <= 0 or len(self.candidates) == 0:
            raise ValueError("bad settings")

    def guess(self, letter):
        letter = letter.lower()
        if letter not in ALPHABET - self.guessed:
            raise ValueError("bad guess")
        self.time_out()
        self.guessed.add(letter)
        options = word_families(self.candidates, self.guessed)
        best = choose_family(options, letter)
        self.pattern, self.candidates = best, options[best]
        return best.count(letter)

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


# Question 1. It keeps deal and lead, but monk would have taken the last life.
# Question 2. Mine reads each letter once, which is 15,000 steps. Theirs is much slower.
