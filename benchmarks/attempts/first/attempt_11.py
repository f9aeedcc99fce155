abc = "abcdefghijklmnopqrstuvwxyz"

def only_abc(text):
    for t in text:
        if t not in abc:
            return False
    return text != ""

def load_words(path):
    bag = set()
    with open(path, encoding="utf-8") as data:
        for text in data:
            text = text.strip().lower()
            if only_abc(text):
                bag.add(text)
    return sorted(bag)

def word_pattern(word, guessed):
    return "".join([t if t in guessed else "-" for t in word])

def word_families(words, guessed):
    piles = {}
    for word in words:
        shape = word_pattern(word, guessed)
        if shape not in piles:
            piles[shape] = []
        piles[shape].append(word)
    return piles

def choose_family(families, letter):
    size = max([len(pile) for pile in families.values()])
    shapes = [s for s in families if len(families[s]) == size]
    for s in shapes:
        if letter not in s:
            return s
    shapes.sort(reverse=True)
    return min(shapes, key=lambda s: s.count(letter))

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [word for word in words if len(word) == length]
        self.pattern = "-" * length
        self.guessed = ""
        self.lives = lives
        if self.lives < 1 or self.candidates == []:
            raise ValueError("cannot start")

    def guess(self, letter):
        letter = letter.lower()
        if len(letter) != 1 or not only_abc(letter):
            raise ValueError("just one letter")
        if letter in self.guessed or self.status() != "playing":
            raise ValueError("can't guess that now")
        self.guessed += letter
        piles = word_families(self.candidates, set(self.guessed))
        self.pattern = choose_family(piles, letter)
        self.candidates = piles[self.pattern]
        amount = self.pattern.count(letter)
        if amount < 1:
            self.lives -= 1
        return amount

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("too late")
        self.lives -= 1

    def status(self):
        if self.lives < 1:
            return "lost"
        if "-" in self.pattern:
            return "playing"
        return "won"

    def final_word(self):
        return self.candidates[0]

def yes(question):
    return input(question + " (y/n) ").lower().startswith("y")

def number(question):
    while True:
        text = input(question + " ")
        if text.isdecimal() and int(text) > 0:
            return int(text)

def play(words):
    while True:
        length = number("How long should the word be?")
        if length not in map(len, words):
            print("I don't know any like that")
            continue
        lives = number("How many lives?")
        helper = yes("Show the words left?")
        h = EvilHangman(words, length, lives)
        while h.status() == "playing":
            print("=" * 20)
            print("Word:", h.pattern)
            print("Lives:", h.lives)
            print("Guesses:", " ".join(h.guessed))
            if helper:
                print("Words left:", len(h.candidates))
            try:
                h.guess(input("Take a guess: "))
            except ValueError as oops:
                print(oops)
        if h.status() == "won":
            print("You beat me! You win")
        else:
            print("Ha, you lose. It was", h.final_word())
        if not yes("Go again?"):
            break

all_words = load_words("wordlists/general.txt")
play(all_words)
