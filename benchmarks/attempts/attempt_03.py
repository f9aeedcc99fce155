import string

def load_words(path):
    # the set is for spotting repeats
    seen = set()
    result = []
    with open(path, encoding="utf8") as f:
        for line in f:
            word = line.strip().lower()
            if word and word not in seen and all(c in string.ascii_lowercase for c in word):
                seen.add(word)
                result.append(word)
    return result

def word_pattern(word, guessed):
    places = ["-"] * len(word)
    for i, c in enumerate(word):
        if c in guessed:
            places[i] = c
    return "".join(places)

def word_families(words, guessed):
    families = {}
    for word in words:
        key = word_pattern(word, guessed)
        if key in families:
            families[key].append(word)
        else:
            families[key] = [word]
    return families

def choose_family(families, letter):
    biggest = max(len(f) for f in families.values())
    tied = [p for p in families if len(families[p]) == biggest]
    # steps A and B (none is the fewest)
    fewest = min(p.count(letter) for p in tied)
    tied = [p for p in tied if p.count(letter) == fewest]
    # step C
    for i in range(len(tied[0])):
        here = [p for p in tied if p[i] == letter]
        if here:
            tied = here
    return tied[0]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        if lives <= 0:
            raise ValueError("Need a life to play.")
        self.candidates = [word for word in words if len(word) == length]
        if self.candidates == []:
            raise ValueError("No such words.")
        self.guessed = set()
        self.lives = lives
        self.pattern = length * "-"

    def guess(self, letter):
        # refusals come first so nothing changes
        if self.status() in ("won", "lost"):
            raise ValueError("Game is finished.")
        if len(letter) != 1 or letter not in string.ascii_letters:
            raise ValueError("Type a single letter.")
        letter = letter.lower()
        if letter in self.guessed:
            raise ValueError("You tried that one.")
        # the actual turn
        self.guessed.add(letter)
        families = word_families(self.candidates, self.guessed)
        keep = choose_family(families, letter)
        self.candidates = families[keep]
        self.pattern = keep
        if letter not in keep:
            self.lives -= 1
        return keep.count(letter)

    def time_out(self):
        if self.status() in ("won", "lost"):
            raise ValueError("Game is finished.")
        self.lives -= 1

    def status(self):
        if self.pattern.count("-") == 0:
            return "won"
        if self.lives == 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[-1]

def get_positive(prompt):
    while True:
        try:
            n = int(input(prompt))
            if n > 0:
                return n
        except ValueError:
            pass
        print("That needs to be a positive number.")

def play(words):
    print("Welcome to Hangman!")
    while True:
        length = get_positive("Length of the word: ")
        while not any(len(w) == length for w in words):
            length = get_positive("None that long. Length of the word: ")
        game = EvilHangman(words, length, get_positive("Wrong guesses allowed: "))
        show = input("See the number of possible words? y/n: ")
        while game.status() == "playing":
            print("Board:", game.pattern)
            print("Lives remaining:", game.lives)
            print("Used letters:", " ".join(sorted(game.guessed)))
            if show == "y":
                print("Possible words:", len(game.candidates))
            try:
                game.guess(input("Next letter: "))
            except ValueError as e:
                print(e)
        if game.status() == "lost":
            print("Out of lives. My word was " + game.final_word() + ".")
        else:
            print("Congratulations, you got it!")
        if input("Keep playing? y/n: ") != "y":
            break

if __name__ == "__main__":
    import sys
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
