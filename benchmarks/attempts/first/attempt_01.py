BLANK = "-"
ALPHABET = "abcdefghijklmnopqrstuvwxyz"

def load_words(path):
    found = set()
    infile = open(path, encoding="utf-8")
    for line in infile:
        word = line.strip().lower()
        good = word != ""
        for ch in word:
            if ch not in ALPHABET:
                good = False
        if good:
            found.add(word)
    infile.close()
    return list(found)

def word_pattern(word, guessed):
    result = ""
    for ch in word:
        if ch in guessed:
            result = result + ch
        else:
            result = result + BLANK
    return result

def word_families(words, guessed):
    fams = {}
    for word in words:
        p = word_pattern(word, guessed)
        if p not in fams:
            fams[p] = []
        fams[p].append(word)
    return fams

def choose_family(families, letter):
    options = []
    for p in families:
        spots = [i for i in range(len(p)) if p[i] == letter]
        options.append((-len(families[p]), len(spots), spots, p))
    options.sort()
    return options[0][3]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = []
        for word in words:
            if len(word) == length:
                self.candidates.append(word)
        if len(self.candidates) == 0 or lives < 1:
            raise ValueError("can't make that game")
        self.lives = lives
        self.guessed = []
        self.pattern = BLANK * length

    def guess(self, letter):
        letter = letter.lower()
        if self.status() != "playing":
            raise ValueError("The game is over")
        if len(letter) != 1 or letter not in ALPHABET:
            raise ValueError("That is not a letter")
        if letter in self.guessed:
            raise ValueError("You already guessed that")
        self.guessed.append(letter)
        fams = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(fams, letter)
        self.candidates = fams[self.pattern]
        if letter not in self.pattern:
            self.lives = self.lives - 1
        return self.pattern.count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("The game is over")
        self.lives = self.lives - 1

    def status(self):
        if BLANK not in self.pattern:
            return "won"
        elif self.lives == 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    lengths = set(len(w) for w in words)
    keep_going = True
    while keep_going:
        size = input("Word length? ")
        while not size.isdecimal() or int(size) not in lengths:
            size = input("No good. Word length? ")
        lives = input("Lives? ")
        while not lives.isdecimal() or int(lives) < 1:
            lives = input("No good. Lives? ")
        show = input("Show how many words remain? (y/n) ")
        game = EvilHangman(words, int(size), int(lives))
        while game.status() == "playing":
            print("Word:", game.pattern)
            print("Lives:", game.lives)
            print("Guessed:", " ".join(game.guessed))
            if show == "y":
                print("Words left:", len(game.candidates))
            try:
                game.guess(input("Your guess? "))
            except ValueError as e:
                print(e)
        if game.status() == "won":
            print("You win!")
        else:
            print("You lose. The word was", game.final_word())
        keep_going = input("Play again? (y/n) ") == "y"

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
