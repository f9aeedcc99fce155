BLANK = "-"

def load_words(path):
    List1 = []
    File = open(path, encoding="utf-8")
    for Line in File:
        Line = Line.lower().strip()
        Bad = 0
        for Ch in Line:
            if ord(Ch) < 97 or ord(Ch) > 122:
                Bad = Bad + 1
        if Bad == 0 and len(Line) > 0:
            List1.append(Line)
    File.close()
    return list(set(List1))

def word_pattern(word, guessed):
    Result = ""
    for Ch in word:
        if Ch in guessed:
            Result = Result + Ch
        else:
            Result = Result + BLANK
    return Result

def word_families(words, guessed):
    Dict1 = {}
    for W in words:
        P = word_pattern(W, guessed)
        if P in Dict1:
            Dict1[P].append(W)
        else:
            Dict1[P] = [W]
    return Dict1

def choose_family(families, letter):
    Scores = []
    for P in families:
        Scores.append([len(families[P]), 0 - P.count(letter), P])
    return max(Scores)[2]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = []
        for W in words:
            if len(W) == length:
                self.candidates.append(W)
        if len(self.candidates) == 0 or lives < 1:
            raise ValueError("Invalid")
        self.pattern = BLANK * length
        self.lives = lives
        self.guessed = ""
        self.State = "playing"

    def guess(self, letter):
        letter = letter.lower()
        if self.State != "playing" or len(letter) != 1:
            raise ValueError("Invalid")
        if ord(letter) < 97 or ord(letter) > 122 or letter in self.guessed:
            raise ValueError("Invalid")
        self.guessed = self.guessed + letter
        Dict1 = word_families(self.candidates, set(self.guessed))
        self.pattern = choose_family(Dict1, letter)
        self.candidates = Dict1[self.pattern]
        if letter not in self.pattern:
            self.lives = self.lives - 1
        self.Update()
        return self.pattern.count(letter)

    def Update(self):
        if BLANK not in self.pattern:
            self.State = "won"
        if self.lives == 0:
            self.State = "lost"

    def time_out(self):
        if self.State != "playing":
            raise ValueError("Invalid")
        self.lives -= 1
        self.Update()

    def status(self):
        return self.State

    def final_word(self):
        return self.candidates[0]

def play(words):
    Again = "y"
    while Again == "y":
        Lengths = [str(len(W)) for W in words]
        L = input("Please enter the length. ")
        while L not in Lengths:
            L = input("Please enter another length. ")
        N = input("Please enter the lives. ")
        while N.isdecimal() == False or int(N) <= 0:
            N = input("Please enter the lives as a number. ")
        Show = input("Show the words remaining, y or n. ")
        Game = EvilHangman(words, int(L), int(N))
        while Game.status() == "playing":
            print("Pattern =", Game.pattern)
            print("Lives =", Game.lives)
            print("Guessed =", list(Game.guessed))
            if Show == "y":
                print("Remaining =", len(Game.candidates))
            G = input("Please enter a guess. ")
            try:
                Game.guess(G)
            except ValueError:
                print("Invalid.")
        if Game.status() == "won":
            print("You have won.")
        else:
            print("You have lost. The word was " + Game.final_word() + ".")
        Again = input("Play again, y or n. ")

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
