LETTERS = set("abcdefghijklmnopqrstuvwxyz")

def load_words(path):
    words = set()
    with open(path, encoding="utf-8") as fp:
        for line in fp.readlines():
            word = line.lower().strip()
            if word == "":
                continue
            if set(word) <= LETTERS:
                words.add(word)
    return sorted(words)

def word_pattern(word, guessed):
    out = ""
    for ch in word:
        if ch in guessed:
            out += ch
        else:
            out += "-"
    return out

def word_families(words, guessed):
    fams = {}
    for word in words:
        pat = word_pattern(word, guessed)
        if pat not in fams:
            fams[pat] = []
        fams[pat].append(word)
    return fams

def beats(a, b, fams, letter):
    if len(fams[a]) != len(fams[b]):
        return len(fams[a]) > len(fams[b])
    if a.count(letter) != b.count(letter):
        return a.count(letter) < b.count(letter)
    for x, y in zip(a, b):
        if x != y:
            return x == letter
    return False

def choose_family(families, letter):
    champ = None
    for pat in families:
        if champ is None or beats(pat, champ, families, letter):
            champ = pat
    return champ

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [w for w in words if len(w) == length]
        if lives < 1 or len(self.candidates) == 0:
            raise ValueError("can't make that game")
        self.pattern = word_pattern(self.candidates[0], set())
        self.guessed = set()
        self.lives = lives

    def guess(self, letter):
        ch = letter.lower()
        if self.status() != "playing" or not letter.isascii() or ch not in LETTERS - self.guessed:
            raise ValueError("can't guess that")
        self.guessed.add(ch)
        fams = word_families(self.candidates, self.guessed)
        pat = choose_family(fams, ch)
        self.candidates = fams[pat]
        if ch in pat:
            self.pattern = pat
            return pat.count(ch)
        self.lives -= 1
        return 0

    def time_out(self):
        if self.status() == "playing":
            self.lives -= 1
        else:
            raise ValueError("too late")

    def status(self):
        if "-" in self.pattern:
            return "playing" if self.lives > 0 else "lost"
        return "won"

    def final_word(self):
        return self.candidates[len(self.candidates) // 2]

def play(words):
    def number(msg):
        text = input(msg).strip()
        return int(text) if text.isdecimal() else 0

    reply = "y"
    while reply == "y":
        length = number("Letters in word: ")
        while length not in {len(w) for w in words}:
            length = number("Letters in word (try another): ")
        lives = 0
        while lives == 0:
            lives = number("Misses allowed: ")
        count = input("Running total of words (y/n): ") == "y"
        game = EvilHangman(words, length, lives)
        while game.status() == "playing":
            print("Puzzle:", game.pattern)
            print("Misses:", *sorted(game.guessed - set(game.pattern)))
            print("Chances left:", game.lives)
            if count:
                print("Total:", len(game.candidates))
            while True:
                try:
                    game.guess(input("Letter: "))
                    break
                except ValueError:
                    print("Needs to be one new letter.")
        if game.status() == "won":
            print("Solved!", game.pattern)
        else:
            print("Hanged! The solution:", game.final_word())
        reply = input("New game (y/n): ")

if __name__ == "__main__":
    import sys
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
