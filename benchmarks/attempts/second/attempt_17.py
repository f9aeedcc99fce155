BLANK = "-"
words = ["ally", "beta", "cool", "deal", "else", "flew", "good", "hope", "ibex"]

def load_words(path):
    loaded = set()
    for line in open(path, encoding="utf-8"):
        line = line.strip().lower()
        if line.isascii() and line.isalpha():
            loaded.add(line)
    return list(loaded)

def word_pattern(word, guessed):
    board = ""
    for x in word:
        if x in guessed:
            board = board + x
        else:
            board = board + BLANK
    return board

def word_families(words, guessed):
    result = {}
    for x in words:
        board = word_pattern(x, guessed)
        result.setdefault(board, []).append(x)
    return result

def choose_family_old(families, letter):
    return max(families)  # doesnt work

def choose_family(families, letter):
    def sort_by(board):
        where = [i for i, x in enumerate(board) if x == letter]
        return -len(families[board]), len(where), where
    return sorted(families, key=sort_by)[0]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [x for x in words if len(x) == length]
        if self.candidates == [] or lives < 1:
            raise ValueError("cannot play this")
        self.guessed = set()
        self.lives = lives
        self.pattern = BLANK * length

    def guess(self, letter):
        letter = letter.lower()
        if len(letter) != 1 or not (letter >= "a" and letter <= "z"):
            raise ValueError("a-z only")
        if letter in self.guessed or self.status() != "playing":
            raise ValueError("not allowed")
        self.guessed.add(letter)
        result = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(result, letter)
        self.candidates = result[self.pattern]
        total = 0
        for x in self.pattern:
            if x == letter:
                total += 1
        if total == 0:
            self.lives -= 1
        return total

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("not allowed")
        self.lives = self.lives - 1

    def status(self):
        if BLANK not in self.pattern:
            return "won"
        return "lost" if self.lives <= 0 else "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    stop = False
    while stop == False:
        length = input("length of word?: ")
        while not length.isdecimal() or all(len(x) != int(length) for x in words):
            length = input("length of word?: ")
        lives = input("number of lives?: ")
        while not lives.isdecimal() or int(lives) < 1:
            lives = input("number of lives?: ")
        see = input("see words left?: ")
        game = EvilHangman(words, int(length), int(lives))
        while game.status() == "playing":
            print("board:", game.pattern, "lives:", game.lives)
            print("guessed:", list(game.guessed))
            if see == "y":
                print("words left:", len(game.candidates))
            try:
                game.guess(input("letter?: "))
            except ValueError:
                print("try a different one")
        if game.status() == "lost":
            print("you lost. the word:", game.final_word())
        else:
            print("you won.")
        if input("play again?: ") == "n":
            stop = True

def my_test():
    print("testing", word_pattern("echo", {"e", "t"}))
    print("testing", word_families(words, {"e"}))

my_test()

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
