def load_words(path):
    #open the file and read it
    with open(path, encoding = "utf-8") as File:
        Lines = list(File)
    Words = set()
    for Line in Lines:
        Line = Line.strip()
        Line = Line.lower()
        #only keep real words
        if (Line.isalpha() and Line.isascii()):
            Words.add(Line)
    return (list(Words))

def word_pattern(word, guessed):
    Board = ["-" for x in word]
    for g in guessed:
        for i in range(0, len(word)):
            if (word[i] == g):
                Board[i] = g
    return ("".join(Board))

def word_families(words, guessed):
    Fams = {}
    for w in words:
        Pat = word_pattern(w, guessed)
        if (Pat in Fams):
            Fams[Pat].append(w)
        else:
            Fams.update({Pat: [w]})
    return (Fams)

def choose_family(families, letter):
    Max = -1
    Ties = []
    for Pat in families:
        if (len(families[Pat]) > Max):
            Max = len(families[Pat])
            Ties = [Pat]
        elif (len(families[Pat]) == Max):
            Ties.append(Pat)
    #try 0 times, then 1 time, and so on
    Ties.sort(reverse = True)
    for n in range(0, len(Ties[0]) + 1):
        for Pat in Ties:
            if (Pat.count(letter) == n):
                return (Pat)

class EvilHangman:
    def __init__(self, words, length, lives = 6):
        self.guessed = set()
        self.candidates = []
        self.lives = lives
        self.pattern = "-" * length
        for w in words:
            if (len(w) == length):
                self.candidates += [w]
        if (len(self.candidates) == 0 or lives < 1):
            raise ValueError("Invalid game")

    def guess(self, letter):
        #check everything first
        if (self.status() != "playing"):
            raise ValueError("Game has ended")
        if (len(letter) != 1):
            raise ValueError("Must be one character")
        if (not (letter.isalpha() and letter.isascii())):
            raise ValueError("Must be a letter")
        letter = letter.lower()
        if (letter in self.guessed):
            raise ValueError("Must be new")
        #now do the turn
        self.guessed.add(letter)
        Fams = word_families(self.candidates, self.guessed)
        Best = choose_family(Fams, letter)
        self.pattern = Best
        self.candidates = Fams[Best]
        if (Best.find(letter) < 0):
            self.lives -= 1
        return (Best.count(letter))

    def time_out(self):
        if (self.status() != "playing"):
            raise ValueError("Game has ended")
        self.lives = self.lives - 1

    def status(self):
        if ("-" not in self.pattern):
            return ("won")
        elif (self.lives <= 0):
            return ("lost")
        else:
            return ("playing")

    def final_word(self):
        return (self.candidates[0])

def play(words):
    Again = "y"
    while (Again != "n"):
        Valid = False
        while (Valid == False):
            try:
                Length = int(input("Please enter the word length: "))
                Valid = Length in [len(w) for w in words]
            except ValueError:
                print("Numbers only please")
        Lives = 0
        while (Lives < 1):
            try:
                Lives = int(input("Please enter the number of lives: "))
            except ValueError:
                print("Numbers only please")
        Show = input("Show the number of remaining words? (y/n): ")
        Game = EvilHangman(words, Length, Lives)
        while (Game.status() == "playing"):
            print("WORD: " + Game.pattern)
            print("LIVES: " + str(Game.lives))
            print("GUESSED: " + " ".join(sorted(Game.guessed)))
            if (Show == "y"):
                print("REMAINING WORDS: " + str(len(Game.candidates)))
            Letter = input("Please enter a letter: ")
            try:
                Game.guess(Letter)
            except ValueError as Error:
                print(Error)
        if (Game.status() == "won"):
            print("You won the game!")
        else:
            print("You lost the game! The word was " + Game.final_word())
        Again = input("Play again? (y/n): ")
