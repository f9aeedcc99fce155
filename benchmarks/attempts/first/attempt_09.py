def load_words(path):
    f = open(path, encoding="utf-8")
    rows = f.readlines()
    f.close()
    words = set()
    i = 0
    while i < len(rows):
        w = rows[i].strip().lower()
        if w.isalpha() and w.isascii():
            words.add(w)
        i += 1
    return list(words)

def word_pattern(word, guessed):
    s = ""
    for i in range(0, len(word)):
        s += word[i] if word[i] in guessed else "-"
    return s

def word_families(words, guessed):
    fam = dict()
    for w in words:
        s = word_pattern(w, guessed)
        if s in fam.keys():
            fam[s].append(w)
        else:
            fam[s] = [w]
    return fam

def choose_family(families, letter):
    top = (0, 0, "")
    for s in families:
        this = (len(families[s]), -s.count(letter), s)
        if this > top:
            top = this
    return top[2]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        if lives < 1:
            raise ValueError("lives")
        self.lives = lives
        self.reset(words, length)

    def reset(self, words, length):
        self.guessed = []
        self.pattern = "-" * length
        self.candidates = [w for w in words if len(w) == length]
        if len(self.candidates) == 0:
            raise ValueError("length")

    def guess(self, letter):
        letter = letter.lower()
        if self.status() != "playing":
            raise ValueError("the game ended")
        elif len(letter) != 1 or letter < "a" or letter > "z":
            raise ValueError("that isnt a letter")
        elif letter in self.guessed:
            raise ValueError("you did that one")
        self.guessed.append(letter)
        fam = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(fam, letter)
        self.candidates = fam[self.pattern]
        total = 0
        for ch in self.pattern:
            if ch == letter:
                total += 1
        if total == 0:
            self.lives -= 1
        return total

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("the game ended")
        self.lives -= 1

    def status(self):
        if self.pattern.find("-") == -1:
            return "won"
        if self.lives == 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    while True:
        while True:
            try:
                game = EvilHangman(words, int(input("length? ")))
                break
            except ValueError:
                print("no words like that")
        while True:
            try:
                game.lives = int(input("lives? "))
                if game.lives > 0:
                    break
            except ValueError:
                print("not a number")
        show = input("show word count? ")
        while game.status() == "playing":
            print("word", game.pattern)
            print("lives", game.lives)
            print("guessed", game.guessed)
            if show == "y":
                print("words left", len(game.candidates))
            try:
                game.guess(input("guess? "))
            except ValueError as msg:
                print(msg)
        if game.status() == "won":
            print("you won")
        else:
            print("you lost, it was", game.final_word())
        if input("play again? ") == "n":
            return

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
