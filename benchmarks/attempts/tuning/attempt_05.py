LETTERS = "abcdefghijklmnopqrstuvwxyz"

def load_words(path):
    text = open(path, encoding="utf-8").read()
    keep = {}
    for line in text.split("\n"):
        w = line.lower().strip()
        if w != "" and w.strip(LETTERS) == "":
            keep[w] = True
    return list(keep)

def word_pattern(word, guessed):
    for c in word:
        if c not in guessed:
            word = word.replace(c, "-")
    return word

def word_families(words, guessed):
    d = {}
    for w in words:
        p = word_pattern(w, guessed)
        if p not in d:
            d[p] = []
        d[p] += [w]
    return d

def choose_family(families, letter):
    best = None
    for p in families:
        score = (len(families[p]), -p.count(letter), [c == letter for c in p])
        if best is None or score > best:
            best = score
            answer = p
    return answer

class EvilHangman:
    # I wrote this part before the functions so it does its own thing
    def __init__(self, words, length, lives=6):
        if lives < 1:
            raise ValueError("lives")
        self.candidates = [w for w in words if len(w) == length]
        if len(self.candidates) < 1:
            raise ValueError("length")
        self.pattern = "-" * length
        self.guessed = []
        self.lives = lives

    def guess(self, letter):
        letter = letter.lower()
        if self.lives == 0 or "-" not in self.pattern:
            raise ValueError("over")
        if letter not in list(LETTERS) or letter in self.guessed:
            raise ValueError("letter")
        self.guessed.append(letter)
        groups = {}
        for w in self.candidates:
            spots = tuple(i for i in range(len(w)) if w[i] == letter)
            if spots not in groups:
                groups[spots] = []
            groups[spots].append(w)
        keep = min(groups, key=lambda s: (-len(groups[s]), len(s), s))
        self.candidates = groups[keep]
        board = list(self.pattern)
        for i in keep:
            board[i] = letter
        self.pattern = "".join(board)
        if len(keep) == 0:
            self.lives -= 1
        return len(keep)

    def time_out(self):
        if self.lives == 0 or "-" not in self.pattern:
            raise ValueError("over")
        self.lives -= 1

    def status(self):
        if self.pattern.count("-") == 0:
            return "won"
        if self.lives == 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    answer = "y"
    while answer == "y":
        while True:
            try:
                n = int(input("Letters in the word: "))
                EvilHangman(words, n)
                break
            except ValueError:
                print("That won't work")
        while True:
            try:
                g = EvilHangman(words, n, int(input("Lives: ")))
                break
            except ValueError:
                print("That won't work")
        cheat = input("See the count (y/n): ")
        while g.status() == "playing":
            print(g.pattern)
            print("lives left", g.lives)
            print("used", g.guessed)
            if cheat == "y":
                print("possible words", len(g.candidates))
            try:
                g.guess(input("Letter: "))
            except ValueError:
                print("That won't work")
        if g.status() == "lost":
            print("Ha! It was", g.final_word())
        else:
            print("You got it")
        answer = input("Again (y/n): ")

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
