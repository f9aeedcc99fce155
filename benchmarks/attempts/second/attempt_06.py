BLANK = "-"

def load_words(path):
    lines = open(path, encoding="utf-8").read().split("\n")
    lines = [x.strip().lower() for x in lines]
    lines = [x for x in lines if x.isalpha() and x.isascii()]
    return list(set(lines))

def word_pattern(word, guessed):
    out = []
    for x in word:
        if x in guessed:
            out.append(x)
        else:
            out.append(BLANK)
    return "".join(out)

def word_families(words, guessed):
    out = {}
    for x in words:
        try:
            out[word_pattern(x, guessed)].append(x)
        except KeyError:
            out[word_pattern(x, guessed)] = [x]
    return out

def choose_family(families, letter):
    def score(p):
        return (len(families[p]), -p.count(letter), p)
    return max(families, key=score)

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [x for x in words if len(x) == length]
        if self.candidates == [] or lives < 1:
            raise ValueError("wrong length or lives")
        self.lives = lives
        self.pattern = BLANK * length
        self.guessed = set()

    def guess(self, letter):
        if self.status() != "playing":
            raise ValueError("ended")
        letter = letter.lower()
        if len(letter) != 1 or not letter.isalpha() or not letter.isascii():
            raise ValueError("letters only")
        if letter in self.guessed:
            raise ValueError("repeat")
        self.guessed.add(letter)
        piles = {}
        for x in self.candidates:
            spots = tuple(i for i in range(len(x)) if x[i] == letter)
            if spots not in piles:
                piles[spots] = []
            piles[spots].append(x)
        keep = None
        for spots in sorted(piles, key=lambda s: (len(s), s)):
            if keep is None or len(piles[spots]) > len(piles[keep]):
                keep = spots
        self.candidates = piles[keep]
        for i in keep:
            self.pattern = self.pattern[:i] + letter + self.pattern[i + 1:]
        if len(keep) == 0:
            self.lives -= 1
        return len(keep)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("ended")
        self.lives -= 1

    def status(self):
        if BLANK not in self.pattern:
            return "won"
        elif self.lives <= 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    print("*** EVIL HANGMAN ***")
    while True:
        n = input("What length word? ")
        if not n.isdecimal() or int(n) not in map(len, words):
            print("I dont have any of those")
            continue
        k = input("How many lives do you want? ")
        while not k.isdecimal() or int(k) < 1:
            k = input("How many lives do you want? ")
        yn = input("Should I show how many words remain? ")
        evil = EvilHangman(words, int(n), int(k))
        while evil.status() == "playing":
            print("WORD:", evil.pattern.upper())
            print("LIVES:", evil.lives)
            print("GUESSED:", *sorted(evil.guessed))
            if yn == "y":
                print("WORDS:", len(evil.candidates))
            try:
                evil.guess(input("Guess: "))
            except ValueError as err:
                print("Error:", err)
        if evil.status() == "won":
            print("You win!")
        else:
            print("You lose! I was thinking of", evil.final_word())
        if input("Another game? ") != "y":
            break

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
