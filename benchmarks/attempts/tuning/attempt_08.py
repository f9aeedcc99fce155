DEBUG = True

def load_words(path):
    out = set()
    with open(path, "r", encoding="utf-8") as f:
        for line in f:
            w = line.strip().lower()
            bad = 0
            for c in w:
                if ord(c) < 97 or ord(c) > 122:
                    bad += 1
            if bad == 0 and len(w) > 0:
                out.add(w)
    if DEBUG:
        print("loaded", len(out))
    return list(out)

def word_pattern(word, guessed):
    s = ""
    for c in word:
        if c in guessed:
            s += c
        else:
            s += "-"
    # print(word, s)
    return s

def word_families(words, guessed):
    fam = {}
    for w in words:
        s = word_pattern(w, guessed)
        try:
            fam[s].append(w)
        except KeyError:
            fam[s] = [w]
    return fam

def choose_family(families, letter):
    top = 0
    tied = []
    for s in families:
        if len(families[s]) > top:
            top = len(families[s])
            tied = [s]
        elif len(families[s]) == top:
            tied.append(s)
    # print("tied", tied)
    tied.sort(key=lambda s: (s.count(letter), [c != letter for c in s]))
    return tied[0]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = list(filter(lambda w: len(w) == length, words))
        if len(self.candidates) == 0:
            raise ValueError("no words")
        if lives < 1:
            raise ValueError("no lives")
        self.lives = lives
        self.guessed = set()
        self.pattern = length * "-"

    def guess(self, letter):
        c = letter.lower()
        if self.status() != "playing" or c in self.guessed:
            raise ValueError("no")
        if len(c) != 1 or not 97 <= ord(c) <= 122:
            raise ValueError("no")
        self.guessed.add(c)
        fam = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(fam, c)
        self.candidates = fam[self.pattern]
        n = self.pattern.count(c)
        if n == 0:
            self.lives -= 1
        return n

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("no")
        self.lives -= 1

    def status(self):
        if self.pattern.isalpha():
            return "won"
        if self.lives == 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    while True:
        while True:
            a = input("length? ").strip()
            if a.isdecimal() and int(a) in [len(w) for w in words]:
                break
        while True:
            b = input("lives? ").strip()
            if b.isdecimal() and int(b) >= 1:
                break
        show = input("show count? ")
        game = EvilHangman(words, int(a), int(b))
        if DEBUG:
            print("DEBUG new game")
        while True:
            print(game.pattern, " lives =", game.lives, " guessed =", sorted(game.guessed))
            if show == "y":
                print("count =", len(game.candidates))
            try:
                game.guess(input("guess? "))
            except ValueError:
                print("bad guess")
            if game.status() != "playing":
                break
        print(game.status(), game.final_word())
        if input("again? ") == "n":
            break

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
