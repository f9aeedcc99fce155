ALPHABET = "abcdefghijklmnopqrstuvwxyz"

def load_words(path):
    f = open(path, encoding="utf-8")
    lines = f.readlines()
    f.close()
    found = set()
    for i in range(len(lines)):
        word = lines[i].strip().lower()
        ok = True
        if len(word) == 0:
            ok = False
        for j in range(len(word)):
            if word[j] not in ALPHABET:
                ok = False
        if ok == True:
            found.add(word)
    return list(found)

def word_pattern(word, guessed):
    result = ""
    for i in range(len(word)):
        if word[i] in guessed:
            result = result + word[i]
        else:
            result = result + "-"
    return result

def word_families(words, guessed):
    families = {}
    for i in range(len(words)):
        p = word_pattern(words[i], guessed)
        if p not in families:
            families[p] = []
        families[p].append(words[i])
    return families

def choose_family(families, letter):
    keys = list(families.keys())
    best = keys[0]
    for i in range(1, len(keys)):
        p = keys[i]
        better = False
        if len(families[p]) > len(families[best]):
            better = True
        elif len(families[p]) == len(families[best]):
            if p.count(letter) < best.count(letter):
                better = True
            elif p.count(letter) == best.count(letter):
                for j in range(len(p)):
                    if p[j] != best[j]:
                        better = p[j] == letter
                        break
        if better:
            best = p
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
        letter = letter.lower()
        if self.status() != "playing":
            raise ValueError("game over")
        if len(letter) != 1 or letter not in ALPHABET or letter in self.guessed:
            raise ValueError("bad guess")
        self.guessed.add(letter)
        families = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]
        count = 0
        for i in range(len(self.pattern)):
            if self.pattern[i] == letter:
                count = count + 1
        if count == 0:
            self.lives = self.lives - 1
        return count

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("game over")
        self.lives = self.lives - 1

    def status(self):
        if "-" not in self.pattern:
            return "won"
        elif self.lives == 0:
            return "lost"
        else:
            return "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    again = True
    while again:
        found = False
        while not found:
            text = input("Length: ").strip()
            for i in range(len(words)):
                if text.isdecimal() and len(words[i]) == int(text):
                    found = True
        lives = input("Lives: ").strip()
        while not lives.isdecimal() or int(lives) < 1:
            lives = input("Lives: ").strip()
        show = input("Show the count? ") == "y"
        game = EvilHangman(words, int(text), int(lives))
        while game.status() == "playing":
            print(game.pattern, "lives:", game.lives, "guessed:", sorted(game.guessed))
            if show:
                print("words:", len(game.candidates))
            try:
                game.guess(input("Guess: "))
            except ValueError:
                print("Try another one")
        print("You " + game.status() + ", it was " + game.final_word())
        again = input("Again? ") == "y"

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
