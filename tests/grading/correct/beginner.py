"""Index loops, lists for everything and one long play function."""

ALPHABET = "abcdefghijklmnopqrstuvwxyz"


def load_words(path):
    words = []
    seen = set()
    with open(path, encoding="utf-8") as file:
        for line in file:
            word = line.strip().lower()
            good = len(word) > 0
            for character in word:
                if character not in ALPHABET:
                    good = False
            if good and word not in seen:
                seen.add(word)
                words.append(word)
    return words


def word_pattern(word, guessed):
    result = ""
    for i in range(len(word)):
        if word[i] in guessed:
            result += word[i]
        else:
            result += "-"
    return result


def word_families(words, guessed):
    families = {}
    for word in words:
        key = word_pattern(word, guessed)
        if key not in families:
            families[key] = []
        families[key].append(word)
    return families


def earlier(one, other, letter):
    for i in range(len(one)):
        if one[i] != other[i]:
            return one[i] == letter
    return False


def choose_family(families, letter):
    best = None
    for key in families:
        if best is None or len(families[key]) > len(families[best]):
            best = key
        elif len(families[key]) == len(families[best]):
            extra = key.count(letter) - best.count(letter)
            if extra < 0 or (extra == 0 and earlier(key, best, letter)):
                best = key
    return best


class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [word for word in words if len(word) == length]
        if len(self.candidates) == 0:
            raise ValueError("no words")
        if lives < 1:
            raise ValueError("no lives")
        self.lives = lives
        self.guessed = []
        self.pattern = "-" * length

    def guess(self, letter):
        letter = letter.lower()
        if self.status() != "playing":
            raise ValueError("game over")
        if len(letter) != 1 or letter not in ALPHABET:
            raise ValueError("not a letter")
        if letter in self.guessed:
            raise ValueError("already guessed")
        self.guessed.append(letter)
        families = word_families(self.candidates, set(self.guessed))
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]
        if letter not in self.pattern:
            self.lives = self.lives - 1
        return self.pattern.count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("game over")
        self.lives -= 1

    def status(self):
        if "-" not in self.pattern:
            return "won"
        if self.lives == 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]


def play(words):
    lengths = [len(word) for word in words]
    again = "y"
    while again == "y":
        length = input("Word length: ")
        while not length.isdecimal() or int(length) not in lengths:
            length = input("Try another length: ")
        lives = input("Lives: ")
        while not lives.isdecimal() or int(lives) < 1:
            lives = input("Try again: ")
        show = input("Show the count? ") == "y"
        game = EvilHangman(words, int(length), int(lives))
        while game.status() == "playing":
            print("Word:", game.pattern)
            print("Lives:", game.lives)
            print("Guessed:", game.guessed)
            if show:
                print("Words left:", len(game.candidates))
            try:
                game.guess(input("Guess: "))
            except ValueError:
                print("Invalid guess")
        if game.status() == "lost":
            print("You lose! The word was", game.final_word())
        else:
            print("You win!")
        again = input("Play again? ")
