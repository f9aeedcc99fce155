BLANK = "-"
DEBUG = False

def load_words(path):
    temp = set()
    with open(path, encoding="utf-8") as f:
        for thing in f.readlines():
            thing = thing.strip().lower()
            if thing and all("a" <= c <= "z" for c in thing):
                temp.add(thing)
    return list(temp)

def word_pattern(word, guessed):
    temp = ""
    for c in word:
        temp += c if c in guessed else BLANK
    return temp

def word_families(words, guessed):
    temp = {}
    for thing in words:
        p = word_pattern(thing, guessed)
        if p not in temp:
            temp[p] = []
        temp[p] += [thing]
    return temp

def better(a, b, families, letter):
    if len(families[a]) != len(families[b]):
        return len(families[a]) > len(families[b])
    if a.count(letter) != b.count(letter):
        return a.count(letter) < b.count(letter)
    for x, y in zip(a, b):
        if x != y:
            return x == letter
    return False

def choose_family(families, letter):
    champ = None
    for p in families:
        if champ is None or better(p, champ, families, letter):
            champ = p
    return champ

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [thing for thing in words if len(thing) == length]
        if lives < 1 or len(self.candidates) == 0:
            raise ValueError("nope")
        self.pattern = BLANK * length
        self.lives = lives
        self.guessed = []

    def guess(self, letter):
        letter = letter.lower()
        if self.status() != "playing" or letter in self.guessed:
            raise ValueError("nope")
        if len(letter) != 1 or not "a" <= letter <= "z":
            raise ValueError("need a letter")
        self.guessed.append(letter)
        temp = word_families(self.candidates, set(self.guessed))
        if DEBUG:
            print(temp)
        self.pattern = choose_family(temp, letter)
        self.candidates = temp[self.pattern]
        if self.pattern.count(letter) == 0:
            self.lives -= 1
        return self.pattern.count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("nope")
        self.lives -= 1

    def status(self):
        if BLANK not in self.pattern:
            return "won"
        return "playing" if self.lives else "lost"

    def final_word(self):
        return self.candidates[0]

def play(words):
    while 1:
        num = input("how long: ")
        while not num.isdecimal() or not [w for w in words if len(w) == int(num)]:
            num = input("no good, how long: ")
        num2 = input("how many lives: ")
        while not num2.isdecimal() or int(num2) == 0:
            num2 = input("no good, how many lives: ")
        hint = input("want the word count: ")
        g = EvilHangman(words, int(num), int(num2))
        while g.status() == "playing":
            print("%s  (%d lives)" % (g.pattern, g.lives))
            print("guessed:", ",".join(g.guessed))
            if hint == "y":
                print("%d words left" % len(g.candidates))
            try:
                g.guess(input("guess: "))
            except ValueError:
                print("no good")
        if g.status() == "won":
            print("u win")
        else:
            print("u lose, word was", g.final_word())
        if input("again: ") != "y":
            break

# trying it
g = EvilHangman(["cool", "good", "hope", "ox"], 4)
print(g.guess("o"))
print(g.pattern, g.lives)

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
