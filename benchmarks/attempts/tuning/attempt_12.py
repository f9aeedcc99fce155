import string

def valid(word):
    for x in word:
        if x not in string.ascii_lowercase:
            return False
    return len(word) > 0

def load_words(path):
    lst = []
    with open(path, encoding="utf-8") as f:
        for x in f:
            if valid(x.strip().lower()):
                lst.append(x.strip().lower())
    lst.sort()
    return [lst[i] for i in range(len(lst)) if i == 0 or lst[i] != lst[i - 1]]

def word_pattern(word, guessed):
    p = ""
    for x in word:
        if x in guessed:
            p += x
            continue
        p += "-"
    return p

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
    m = max(map(len, families.values()))
    lst = [p for p in families if len(families[p]) == m]
    k = min(p.count(letter) for p in lst)
    lst = [p for p in lst if p.count(letter) == k]
    return max(lst)  # letters sort after "-"

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [w for w in words if len(w) == length]
        if len(self.candidates) == 0 or lives < 1:
            raise ValueError()
        self.pattern = "-" * length
        self.lives = lives
        self.guessed = set()

    def guess(self, letter):
        x = letter.lower()
        if len(x) != 1 or not valid(x) or x in self.guessed:
            raise ValueError()
        if self.status() != "playing":
            raise ValueError()
        self.guessed.add(x)
        d = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(d, x)
        self.candidates = d[self.pattern]
        if x not in self.pattern:
            self.lives -= 1
        return self.pattern.count(x)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError()
        self.lives -= 1

    def status(self):
        if self.lives <= 0:
            return "lost"
        elif "-" in self.pattern:
            return "playing"
        return "won"

    def final_word(self):
        return self.candidates[0]

def get_letter(g):
    x = input("Guess a letter: ").lower()
    while len(x) != 1 or not valid(x) or x in g.guessed:
        x = input("Guess a NEW letter: ").lower()
    return x

def display(g, show):
    print("=" * 20)
    print(" ".join(g.pattern))
    print("Lives:", g.lives)
    print("Letters:", " ".join(sorted(g.guessed)))
    if show == "y":
        print("Words:", len(g.candidates))

def play(words):
    r = "y"
    while r == "y":
        n = ""
        while not n.isdecimal() or int(n) not in {len(w) for w in words}:
            n = input("Length: ").strip()
        k = ""
        while not k.isdecimal() or int(k) < 1:
            k = input("Lives: ").strip()
        show = input("Show number of words: ")
        g = EvilHangman(words, int(n), int(k))
        while g.status() == "playing":
            display(g, show)
            g.guess(get_letter(g))
        print("You", g.status(), "-", g.final_word())
        r = input("Replay: ")

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
