from string import ascii_lowercase

def load_words(path):
    vocab = set()
    with open(path, encoding="utf-8") as txt:
        for ln in txt:
            ln = ln.strip().lower()
            if ln and not [c for c in ln if c not in ascii_lowercase]:
                vocab.add(ln)
    return list(vocab)

def word_pattern(word, guessed):
    masked = [c if c in guessed else "-" for c in word]
    return "".join(masked)

def word_families(words, guessed):
    clusters = {}
    for w in words:
        mask = word_pattern(w, guessed)
        if mask not in clusters:
            clusters[mask] = set()
        clusters[mask].add(w)
    return clusters

def choose_family(families, letter):
    best_mask = None
    best_key = None
    for mask in families:
        key = (-len(families[mask]), mask.count(letter), [c != letter for c in mask])
        if best_key is None or key < best_key:
            best_mask = mask
            best_key = key
    return best_mask

class EvilHangman:
    def __init__(self, words, length, lives=6):
        if not EvilHangman.has_length(words, length):
            raise ValueError("unknown length")
        if lives < 1:
            raise ValueError("not enough lives")
        self.candidates = [w for w in words if len(w) == length]
        self.pattern = "-" * length
        self.guessed = set()
        self.lives = lives

    @staticmethod
    def has_length(words, length):
        for w in words:
            if len(w) == length:
                return True
        return False

    def guess(self, letter):
        letter = letter.lower()
        if self.status() != "playing" or letter in self.guessed:
            raise ValueError("cannot guess that")
        if len(letter) != 1 or letter not in ascii_lowercase:
            raise ValueError("not a letter")
        self.guessed.add(letter)
        clusters = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(clusters, letter)
        self.candidates = sorted(clusters[self.pattern])
        if letter not in self.pattern:
            self.lives -= 1
        return self.pattern.count(letter)

    def try_guess(self, letter):
        try:
            return self.guess(letter)
        except ValueError:
            return -1

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("finished")
        self.lives -= 1

    def status(self):
        if "-" not in self.pattern:
            return "won"
        return "lost" if self.lives < 1 else "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    more = "y"
    while more == "y":
        n = input("Length? ")
        while not (n.isdecimal() and EvilHangman.has_length(words, int(n))):
            n = input("Nope. Length? ")
        hp = input("Lives? ")
        while not (hp.isdecimal() and int(hp) > 0):
            hp = input("Nope. Lives? ")
        debug = input("Show number of words? ") == "y"
        eh = EvilHangman(words, int(n), int(hp))
        while eh.status() == "playing":
            print("%s  (lives: %d)" % (eh.pattern, eh.lives))
            print("guessed: %s" % " ".join(sorted(eh.guessed)))
            if debug:
                print("%d words left" % len(eh.candidates))
            outcome = eh.try_guess(input("Guess? "))
            while outcome == -1:
                outcome = eh.try_guess(input("Needs to be a new letter. Guess? "))
        print("You %s! The word was %s" % (eh.status(), eh.final_word()))
        more = input("Play again? ")

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
