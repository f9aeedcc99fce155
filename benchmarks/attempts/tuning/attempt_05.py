def only_letters(text):
    if len(text) == 0:
        return False
    for c in text:
        if c < "a" or c > "z":
            return False
    return True

def load_words(path):
    d = {}
    with open(path, encoding="utf-8") as infile:
        for line in infile.read().split("\n"):
            line = line.lower().strip()
            if only_letters(line):
                d[line] = 1
    return list(d.keys())

def word_pattern(word, guessed):
    s = ""
    i = 0
    while i < len(word):
        if word[i] not in guessed:
            s += "-"
        else:
            s += word[i]
        i += 1
    return s

def word_families(words, guessed):
    d = {}
    for w in words:
        pat = word_pattern(w, guessed)
        lst = d.get(pat, [])
        lst.append(w)
        d[pat] = lst
    return d

def better(a, b, families, letter):
    # True if a should be kept instead of b
    if len(families[a]) != len(families[b]):
        return len(families[a]) > len(families[b])
    if a.count(letter) != b.count(letter):
        return a.count(letter) < b.count(letter)
    for i in range(len(a)):
        if a[i] == letter and b[i] != letter:
            return True
        if b[i] == letter and a[i] != letter:
            return False
    return False

def choose_family(families, letter):
    keys = list(families.keys())
    winner = keys[0]
    for k in keys[1:]:
        if better(k, winner, families, letter):
            winner = k
    return winner

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.pattern = ""
        self.guessed = ""
        self.lives = lives
        self.candidates = [x for x in words if len(x) == length]
        if self.lives < 1 or len(self.candidates) == 0:
            raise ValueError("cant start game")
        for i in range(length):
            self.pattern += "-"

    def guess(self, letter):
        letter = letter.lower()
        if len(letter) != 1 or only_letters(letter) == False:
            raise ValueError("Not a letter!")
        elif letter in self.guessed:
            raise ValueError("Already used!")
        elif self.status() != "playing":
            raise ValueError("Game over!")
        self.guessed += letter
        d = word_families(self.candidates, set(self.guessed))
        self.pattern = choose_family(d, letter)
        self.candidates = d[self.pattern]
        n = 0
        for c in self.pattern:
            if c == letter:
                n += 1
        if n == 0:
            self.lives -= 1
        return n

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("Game over!")
        self.lives -= 1

    def status(self):
        if self.lives == 0:
            return "lost"
        if "-" in self.pattern:
            return "playing"
        return "won"

    def final_word(self):
        return self.candidates[len(self.candidates) - 1]

def get_num(msg):
    try:
        return int(input(msg))
    except ValueError:
        return -1

def play(words):
    while True:
        ok = False
        while not ok:
            n = get_num("word length: ")
            for w in words:
                if len(w) == n:
                    ok = True
        lives = 0
        while lives <= 0:
            lives = get_num("lives: ")
        cheat = input("show words remaining (y/n): ")
        g = EvilHangman(words, n, lives)
        while g.status() == "playing":
            print(g.pattern, "  lives:", g.lives, "  guessed:", " ".join(g.guessed))
            if cheat == "y":
                print("words remaining:", len(g.candidates))
            try:
                g.guess(input("guess: "))
            except ValueError as e:
                print(e)
        if g.status() == "won":
            print("YOU WIN")
        else:
            print("YOU LOSE, the word was", g.final_word())
        if input("play again (y/n): ") == "n":
            break
