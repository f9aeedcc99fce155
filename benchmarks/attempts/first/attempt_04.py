def is_letters(s):
    return s.isalpha() and s.isascii()

def load_words(path):
    d = {}
    with open(path, encoding="utf8") as f:
        for l in f.readlines():
            l = l.lower().strip()
            if is_letters(l):
                d[l] = 1
    return list(d.keys())

def word_pattern(word, guessed):
    out = ["-"] * len(word)
    for i in range(len(word)):
        if word[i] in guessed:
            out[i] = word[i]
    return "".join(out)

def word_families(words, guessed):
    d = {}
    for w in words:
        pat = word_pattern(w, guessed)
        if pat not in d:
            d[pat] = []
        d[pat].append(w)
    return d

def choose_family(families, letter):
    best = None
    for pat in sorted(families, reverse=True):
        if best == None or len(families[pat]) > len(families[best]):
            best = pat
        elif len(families[pat]) == len(families[best]):
            if pat.count(letter) < best.count(letter):
                best = pat
    return best

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.pattern = "-" * length
        self.lives = lives
        self.guessed = set()
        self.candidates = [w for w in words if len(w) == length]
        if lives < 1 or len(self.candidates) < 1:
            raise ValueError

    def guess(self, letter):
        c = letter.lower()
        if len(c) != 1 or not is_letters(c) or c in self.guessed:
            raise ValueError
        if self.status() in ["won", "lost"]:
            raise ValueError
        self.guessed.add(c)
        d = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(d, c)
        self.candidates = d[self.pattern]
        n = self.pattern.count(c)
        if n == 0:
            self.lives -= 1
        return n

    def time_out(self):
        if self.status() == "playing":
            self.lives -= 1
        else:
            raise ValueError

    def status(self):
        if self.pattern.count("-") == 0:
            return "won"
        if self.lives < 1:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    while True:
        size = 0
        while size not in [len(w) for w in words]:
            s = input("length of word: ")
            if s.isdecimal():
                size = int(s)
        left = 0
        while left < 1:
            s = input("number of lives: ")
            if s.isdecimal():
                left = int(s)
        cheat = input("show words left? y/n: ")
        g = EvilHangman(words, size, left)
        hidden = size
        wrong = []
        while left > 0 and hidden > 0:
            print(g.pattern)
            print("lives:", left)
            print("misses:", " ".join(wrong))
            if cheat == "y":
                print("words left:", len(g.candidates))
            s = input("guess: ").lower()
            try:
                got = g.guess(s)
            except ValueError:
                print("pick a new letter")
                continue
            hidden -= got
            if got == 0:
                left -= 1
                wrong.append(s)
        if hidden == 0:
            print("you win!!")
        else:
            print("you lose, the word was " + g.final_word())
        if input("again? y/n: ") != "y":
            break

play(load_words("wordlists/general.txt"))
