ALPHABET = "abcdefghijklmnopqrstuvwxyz"

def load_words(path):
    f = open(path, "r", encoding="utf-8")
    lines = f.readlines()
    f.close()
    found = set()
    for i in range(len(lines)):
        w = lines[i].strip().lower()
        ok = len(w) > 0
        for j in range(len(w)):
            if w[j] not in ALPHABET:
                ok = False
        if ok:
            found.add(w)
    return list(found)

def word_pattern(word, guessed):
    s = ""
    for i in range(len(word)):
        if word[i] in guessed:
            s = s + word[i]
        else:
            s = s + "-"
    return s

def word_families(words, guessed):
    d = {}
    for i in range(len(words)):
        p = word_pattern(words[i], guessed)
        if p not in d:
            d[p] = []
        d[p].append(words[i])
    return d

def choose_family(families, letter):
    keys = list(families.keys())
    best = keys[0]
    for i in range(1, len(keys)):
        k = keys[i]
        if len(families[k]) > len(families[best]):
            best = k
        elif len(families[k]) == len(families[best]):
            if k.count(letter) < best.count(letter):
                best = k
            elif k.count(letter) == best.count(letter):
                for j in range(len(k)):
                    if k[j] != best[j]:
                        if k[j] == letter:
                            best = k
                        break
    return best

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = []
        for i in range(len(words)):
            if len(words[i]) == length:
                self.candidates.append(words[i])
        if len(self.candidates) == 0 or lives < 1:
            raise ValueError("cannot start")
        self.lives = lives
        self.pattern = "-" * length
        self.guessed = set()

    def guess(self, letter):
        if self.status() != "playing":
            raise ValueError("game over")
        if len(letter) != 1 or letter not in ALPHABET + ALPHABET.upper():
            raise ValueError("not a letter")
        letter = letter.lower()
        if letter in self.guessed:
            raise ValueError("already guessed")
        self.guessed.add(letter)
        d = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(d, letter)
        self.candidates = d[self.pattern]
        n = 0
        for i in range(len(self.pattern)):
            if self.pattern[i] == letter:
                n += 1
        if n == 0:
            self.lives = self.lives - 1
        return n

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("game over")
        self.lives = self.lives - 1

    def status(self):
        if "-" not in self.pattern:
            return "won"
        elif self.lives <= 0:
            return "lost"
        else:
            return "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    again = "y"
    while again == "y":
        good = False
        while not good:
            a = input("Enter word length: ").strip()
            if a.isdecimal():
                for i in range(len(words)):
                    if len(words[i]) == int(a):
                        good = True
        b = input("Enter number of lives: ").strip()
        while not b.isdecimal() or int(b) < 1:
            b = input("Invalid. Enter number of lives: ").strip()
        show = input("Show word count (y/n): ")
        g = EvilHangman(words, int(a), int(b))
        while g.status() == "playing":
            print(g.pattern)
            print("lives =", g.lives)
            print("guessed =", sorted(g.guessed))
            if show == "y":
                print("word count =", len(g.candidates))
            try:
                g.guess(input("Enter a letter: "))
            except ValueError as e:
                print(e)
        if g.status() == "won":
            print("You win!")
        else:
            print("You lose! It was", g.final_word())
        again = input("Again (y/n): ")

if __name__ == "__main__":
    import sys
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
