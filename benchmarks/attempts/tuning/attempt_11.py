BLANK = "-"

def load_words(path):
    result = []
    already = {}
    fin = open(path, encoding="utf-8")
    for raw in fin:
        word = raw.strip().lower()
        if not word.isalpha():
            continue  # blank, or has numbers or symbols
        if not word.isascii():
            continue  # accents
        if word in already:
            continue
        already[word] = True
        result.append(word)
    fin.close()
    return result

def word_pattern(word, guessed):
    if word == "":
        return ""
    first = word[0] if word[0] in guessed else BLANK
    return first + word_pattern(word[1:], guessed)

def word_families(words, guessed):
    fam = {}
    for word in words:
        shape = word_pattern(word, guessed)
        if fam.get(shape) == None:
            fam[shape] = list()
        fam[shape].append(word)
    return fam

def choose_family(families, letter):
    top = None
    top_score = None
    for shape, members in families.items():
        # 1 where the letter is, so an earlier letter makes a bigger string
        bits = ""
        for ch in shape:
            bits += "1" if ch == letter else "0"
        score = (len(members), bits.count("0"), bits)
        if top == None or score > top_score:
            top = shape
            top_score = score
    return top

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.length = length
        self.lives = lives
        self.guessed = set()
        self.candidates = [word for word in words if len(word) == self.length]
        self.pattern = BLANK * self.length
        if lives < 1:
            raise ValueError("Need more lives")
        elif len(self.candidates) == 0:
            raise ValueError("Need a different length")

    def lose_life(self):
        self.lives = self.lives - 1

    def guess(self, letter):
        if not self.status() == "playing":
            raise ValueError("Game finished")
        if len(letter) > 1 or not letter.isalpha() or not letter.isascii():
            raise ValueError("Only single letters")
        letter = letter.lower()
        if letter in self.guessed:
            raise ValueError("Tried already")
        self.guessed.add(letter)
        fam = word_families(self.candidates, self.guessed)
        shape = choose_family(fam, letter)
        self.candidates = fam[shape]
        board = list(self.pattern)
        times = 0
        for i in range(self.length):
            if shape[i] == letter:
                board[i] = letter
                times += 1
        self.pattern = "".join(board)
        if times == 0:
            self.lose_life()
        return times

    def time_out(self):
        if not self.status() == "playing":
            raise ValueError("Game finished")
        self.lose_life()

    def status(self):
        if BLANK in self.pattern and self.lives > 0:
            return "playing"
        elif BLANK in self.pattern:
            return "lost"
        return "won"

    def final_word(self):
        return sorted(self.candidates)[0]

def get_length(words):
    while True:
        typed = input("Choose a word length: ")
        if typed.isdecimal():
            for word in words:
                if len(word) == int(typed):
                    return int(typed)
        print("No good, try another.")

def get_lives():
    while True:
        typed = input("Choose your lives: ")
        if typed.isdecimal() and int(typed) != 0:
            return int(typed)
        print("No good, try another.")

def play(words):
    playing = True
    while playing:
        game = EvilHangman(words, get_length(words), get_lives())
        hint = input("See how many words remain? (y/n): ")
        while game.status() == "playing":
            print("\n" + game.pattern)
            print("Lives =", game.lives)
            print("Guessed =", ", ".join(sorted(game.guessed)))
            if hint.lower() == "y":
                print("Words =", len(game.candidates))
            try:
                game.guess(input("Choose a letter: "))
            except ValueError as msg:
                print(msg)
        if game.lives > 0:
            print("Winner! It was", game.final_word())
        else:
            print("You lose! It was", game.final_word())
        playing = input("New game? (y/n): ").lower() == "y"
