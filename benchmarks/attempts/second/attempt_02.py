BLANK = "-"

def load_words(path):
    d = {}
    with open(path, encoding="utf-8") as f:
        for l in f:
            l = l.strip()
            l = l.lower()
            if l.isalpha() and l.isascii():
                d[l] = 1
    return list(d)

def word_pattern(word, guessed):
    s = ""
    for c in word:
        if c in guessed:
            s += c
        else:
            s += "-"
    return s

def word_families(words, guessed):
    d = {}
    for w in words:
        p = word_pattern(w, guessed)
        if p in d:
            d[p].append(w)
        else:
            d[p] = [w]
    return d

def choose_family(families, letter):
    l = []
    for p in families:
        x = []
        for i in range(len(p)):
            if p[i] == letter:
                x.append(i)
        l.append((-len(families[p]), len(x), x, p))
    l.sort()
    return l[0][-1]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        if lives < 1:
            raise ValueError
        self.candidates = [w for w in words if len(w) == length]
        if self.candidates == []:
            raise ValueError
        self.pattern = "-" * length
        self.lives = lives
        self.guessed = ""

    def guess(self, letter):
        l = letter.lower()
        if len(l) != 1 or l < "a" or l > "z":
            raise ValueError
        if l in self.guessed or self.status() != "playing":
            raise ValueError
        self.guessed += l
        d = word_families(self.candidates, set(self.guessed))
        p = choose_family(d, l)
        self.candidates = d[p]
        self.pattern = p
        if l not in p:
            self.lives -= 1
        return p.count(l)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError
        self.lives -= 1

    def status(self):
        if "-" not in self.pattern:
            return "won"
        if self.lives < 1:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[-1]

def play(words):
    while True:
        while True:
            try:
                n = int(input("length? "))
                EvilHangman(words, n)
                break
            except ValueError:
                print("no")
        while True:
            try:
                v = int(input("lives? "))
                g = EvilHangman(words, n, v)
                break
            except ValueError:
                print("no")
        s = input("show words left? ")
        while g.status() == "playing":
            print(g.pattern)
            print("lives", g.lives)
            print("guessed", g.guessed)
            if s == "y":
                print("words", len(g.candidates))
            try:
                g.guess(input("guess? "))
            except ValueError:
                print("no")
        if g.status() == "lost":
            print("you lose it was", g.final_word())
        else:
            print("you win")
        if input("again? ") == "n":
            break

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
