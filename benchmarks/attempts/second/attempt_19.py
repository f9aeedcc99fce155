BLANK = "-"

def load_words(path):
    f = open(path, encoding="utf-8")
    data = f.read().lower().splitlines()
    f.close()
    data2 = set()
    for d in data:
        d = d.strip()
        if d.isalpha() and d.isascii():
            data2.add(d)
    return list(data2)

def word_pattern(word, guessed):
    p = ""
    for c in word:
        if c in guessed:
            p = p + c
        else:
            p = p + BLANK
    return p

def word_families(words, guessed):
    fam = {}
    for w in words:
        p = word_pattern(w, guessed)
        fam.setdefault(p, []).append(w)
    return fam

def choose_family(families, letter):
    big = 0
    for p in families:
        big = max(big, len(families[p]))
    for times in range(0, len(p) + 1):
        for p in reversed(sorted(families)):
            if len(families[p]) == big and p.count(letter) == times:
                return p

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [w for w in words if len(w) == length]
        if lives < 1 or self.candidates == []:
            raise ValueError("error")
        self.reset(length, lives)

    def reset(self, length, lives):
        self.pattern = BLANK * length
        self.lives = lives
        self.guessed = []

    def guess(self, letter):
        letter = letter.lower()
        if len(letter) != 1 or not letter.isascii() or not letter.isalpha():
            raise ValueError("error")
        if self.guessed.count(letter) > 0 or self.status() != "playing":
            raise ValueError("error")
        self.guessed.append(letter)
        fam = word_families(self.candidates, set(self.guessed))
        self.pattern = choose_family(fam, letter)
        self.candidates = fam[self.pattern]
        if self.pattern.count(letter) == 0:
            self.lives -= 1
        return self.pattern.count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("error")
        self.lives -= 1

    def status(self):
        if BLANK not in self.pattern:
            return "won"
        if self.lives == 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    stage = 1
    while stage != 0:
        if stage == 1:
            x = input("LENGTH: ")
            if x.isdecimal() and int(x) in [len(w) for w in words]:
                stage = 2
        elif stage == 2:
            y = input("LIVES: ")
            if y.isdecimal() and int(y) > 0:
                z = input("SHOW WORD COUNT: ")
                game = EvilHangman(words, int(x), int(y))
                stage = 3
        elif game.status() == "playing":
            print(game.pattern)
            print("Lives:", game.lives, " Guessed:", game.guessed)
            if z == "y":
                print("Words:", len(game.candidates))
            try:
                game.guess(input("GUESS: "))
            except ValueError:
                print("ERROR")
        else:
            if game.status() == "won":
                print("YOU WON")
            else:
                print("YOU LOST. WORD WAS", game.final_word())
            stage = 1 if input("AGAIN: ") == "y" else 0

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
