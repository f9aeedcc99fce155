DASH = "-"

def load_words(path):
    collected = set()
    with open(path, mode="r", encoding="utf-8") as reader:
        line = reader.readline()
        while line != "":
            line = line.strip().lower()
            if line.isascii() and line.isalpha():
                collected.add(line)
            line = reader.readline()
    return list(collected)

def word_pattern(word, guessed):
    return "".join(map(lambda c: c if c in guessed else DASH, word))

def word_families(words, guessed):
    sorted_words = {}
    for word in words:
        sorted_words.setdefault(word_pattern(word, guessed), []).append(word)
    return sorted_words

def choose_family(families, letter):
    largest = max(len(group) for group in families.values())
    finalists = [p for p, group in families.items() if len(group) == largest]
    return max(finalists, key=lambda p: (-p.count(letter), p))

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [word for word in words if len(word) == length]
        if len(self.candidates) == 0 or lives < 1:
            raise ValueError("Those settings do not work.")
        self.guessed = tuple()
        self.pattern = DASH * length
        self.lives = lives

    def validate(self, letter):
        if self.status() != "playing":
            raise ValueError("This game is complete.")
        if len(letter) != 1 or not ("a" <= letter <= "z"):
            raise ValueError("Enter a single letter.")
        if letter in self.guessed:
            raise ValueError("Enter a new letter.")

    def narrow(self, letter):
        families = word_families(self.candidates, set(self.guessed))
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]

    def guess(self, letter):
        letter = letter.lower()
        self.validate(letter)
        self.guessed = self.guessed + (letter,)
        self.narrow(letter)
        matches = self.pattern.count(letter)
        if matches == 0:
            self.lives = self.lives - 1
        return matches

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("This game is complete.")
        self.lives = self.lives - 1

    def status(self):
        if DASH not in self.pattern:
            return "won"
        if self.lives == 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def setup(words):
    length = lives = 0
    while not any(len(word) == length for word in words):
        entry = input("Desired word length: ")
        length = int(entry) if entry.isdecimal() else 0
    while lives < 1:
        entry = input("Desired lives: ")
        lives = int(entry) if entry.isdecimal() else 0
    return length, lives, input("Show the running total of words? ") == "y"

def play(words):
    finished = False
    while not finished:
        length, lives, total = setup(words)
        game = EvilHangman(words, length, lives)
        while game.status() == "playing":
            print("Progress: {}".format(game.pattern))
            print("Lives: {}".format(game.lives))
            print("Guessed: {}".format(" ".join(game.guessed)))
            if total:
                print("Total words: {}".format(len(game.candidates)))
            try:
                game.guess(input("Make a guess: "))
            except ValueError as reason:
                print(reason)
        if game.status() == "won":
            print("Victory! You win.")
        else:
            print("You lose. The word was {}.".format(game.final_word()))
        finished = input("Play again? ") == "n"

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
