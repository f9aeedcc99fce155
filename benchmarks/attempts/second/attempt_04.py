import string

def load_words(path):
    result = []
    seen = set()
    f = open(path, encoding="utf8")
    for line in f:
        w = line.strip().lower()
        if w.isalpha() and w.isascii() and w not in seen:
            result.append(w)
            seen.add(w)
    f.close()
    return result

def word_pattern(word, guessed):
    for ch in word:
        if ch not in guessed:
            word = word.replace(ch, "-")
    return word

def word_families(words, guessed):
    fam = dict()
    for w in words:
        key = word_pattern(w, guessed)
        if fam.get(key) == None:
            fam[key] = []
        fam[key].append(w)
    return fam

def choose_family(families, letter):
    winner = None
    most = 0
    for key in sorted(families, reverse=True):
        size = len(families[key])
        if size > most:
            winner = key
            most = size
        elif size == most and key.count(letter) < winner.count(letter):
            winner = key
    return winner

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.lives = lives
        self.guessed = set()
        self.pattern = "-" * length
        self.candidates = list(filter(lambda w: len(w) == length, words))
        if lives < 1 or len(self.candidates) < 1:
            raise ValueError("bad settings")

    def guess(self, letter):
        letter = letter.lower()
        if letter not in list(string.ascii_lowercase):
            raise ValueError("bad letter")
        if letter in self.guessed or self.status() != "playing":
            raise ValueError("cant guess that now")
        self.guessed.add(letter)
        fam = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(fam, letter)
        self.candidates = fam[self.pattern]
        if letter in self.pattern:
            return self.pattern.count(letter)
        self.lives -= 1
        return 0

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("finished")
        self.lives -= 1

    def status(self):
        if self.pattern.isalpha():
            return "won"
        if self.lives > 0:
            return "playing"
        return "lost"

    def final_word(self):
        return min(self.candidates)

def play(words):
    sizes = set(str(len(w)) for w in words)
    while True:
        used = []
        size = input("Word length: ").strip()
        while size not in sizes:
            size = input("Try a different length: ").strip()
        tries = input("Lives: ").strip()
        while not tries.isdecimal() or int(tries) == 0:
            tries = input("Lives (a number above zero): ").strip()
        tries = int(tries)
        cheat = input("See how many words remain? y/n ")
        hm = EvilHangman(words, int(size), tries)
        while tries > 0 and "-" in hm.pattern:
            print("")
            print(hm.pattern, "   lives:", tries, "   used:", " ".join(used))
            if cheat == "y":
                print(len(hm.candidates), "words remain")
            ch = input("Letter: ").lower()
            if ch not in list(string.ascii_lowercase):
                print("Thats not a letter")
            elif ch in used:
                print("Used already")
            else:
                used.append(ch)
                if hm.guess(ch) == 0:
                    tries = tries - 1
        if tries == 0:
            print("YOU LOSE. It was " + hm.final_word())
        else:
            print("YOU WIN")
        if input("Play again? y/n ") != "y":
            return

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
