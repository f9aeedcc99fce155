import string

def load_words(path):
    s = set()
    for x in open(path, encoding="utf-8"):
        x = x.strip().lower()
        for c in x:
            if c not in string.ascii_lowercase:
                break
        else:
            s.add(x)
    return list(s - {""})

def word_pattern(word, guessed):
    p = []
    for c in word:
        p.append(c if c in guessed else "-")
    return "".join(p)

def word_families(words, guessed):
    f = {}
    for w in words:
        p = word_pattern(w, guessed)
        if p in f: f[p].append(w)
        else: f[p] = [w]
    return f

def choose_family(families, letter):
    t = []
    for p in families:
        t.append((len(families[p]), -p.count(letter), p))
    t.sort()
    return t.pop()[2]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        c = [w for w in words if len(w) == length]
        if not c: raise ValueError("bad length")
        if lives < 1: raise ValueError("bad lives")
        self.candidates = c
        self.lives = lives
        self.guessed = set()
        self.pattern = "-" * length
        self.left = length  # blanks to go

    def guess(self, letter):
        l = letter.lower()
        if self.status() != "playing": raise ValueError("over")
        if len(l) != 1: raise ValueError("one letter")
        if l not in string.ascii_lowercase: raise ValueError("letters only")
        if l in self.guessed: raise ValueError("used")
        self.guessed.add(l)
        f = word_families(self.candidates, self.guessed)
        p = choose_family(f, l)
        self.pattern, self.candidates = p, f[p]
        k = p.count(l)
        if k: self.left -= k
        else: self.lives -= 1
        return k

    def time_out(self):
        if self.status() != "playing": raise ValueError("over")
        self.lives -= 1

    def status(self):
        if self.left == 0: return "won"
        if self.lives == 0: return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    ls = set(len(w) for w in words)
    while 1:
        n = m = -1
        while n not in ls:
            try: n = int(input("length? "))
            except ValueError: pass
        while m < 1:
            try: m = int(input("lives? "))
            except ValueError: pass
        dbg = input("show word count? ") == "y"
        g = EvilHangman(words, n, m)
        while g.status() == "playing":
            print(g.pattern)
            print(g.lives, "lives")
            print("used:", *sorted(g.guessed))
            if dbg: print(len(g.candidates), "words")
            x = input("guess? ")
            try: g.guess(x)
            except ValueError as e: print("nope,", e)
        if g.status() == "won": print("you won")
        else: print("you lost, word was", g.final_word())
        if input("again? ") != "y": break

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
