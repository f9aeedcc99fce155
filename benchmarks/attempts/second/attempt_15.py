BLANK = "-"

def isValidWord(w):
    return w.isalpha() and w.isascii()

def load_words(path):
    wordBank = set()
    with open(path, "r", encoding="UTF-8") as inFile:
        for rawLine in inFile:
            if isValidWord(rawLine.strip()):
                wordBank.add(rawLine.strip().lower())
    return list(wordBank)

def word_pattern(word, guessed):
    outStr = ""
    for ch in word:
        if ch in guessed:
            outStr += ch
        else:
            outStr += BLANK
    return outStr

def word_families(words, guessed):
    famDict = {}
    for w in words:
        famKey = word_pattern(w, guessed)
        if famKey not in famDict:
            famDict[famKey] = []
        famDict[famKey].append(w)
    return famDict

def choose_family(families, letter):
    bestKey = max(families, key=lambda k: (len(families[k]), -k.count(letter), k))
    return bestKey

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [w for w in words if len(w) == length]
        if self.words_left() == 0 or lives < 1:
            raise ValueError("Game could not be made")
        self.pattern = BLANK * length
        self.lives = lives
        self.guessed = set()

    def words_left(self):
        return len(self.candidates)

    def is_over(self):
        return self.status() != "playing"

    def problem_with(self, letter):
        if len(letter) != 1 or not letter.isascii() or not letter.isalpha():
            return "Single letters only!"
        if letter.lower() in self.guessed:
            return "You did that one!"
        return ""

    def guess(self, letter):
        if self.is_over() or self.problem_with(letter) != "":
            raise ValueError("Guess refused")
        letter = letter.lower()
        self.guessed.add(letter)
        famDict = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(famDict, letter)
        self.candidates = famDict[self.pattern]
        numHits = self.pattern.count(letter)
        if numHits == 0:
            self.lives -= 1
        return numHits

    def time_out(self):
        if self.is_over():
            raise ValueError("Too late")
        self.lives -= 1

    def status(self):
        if BLANK not in self.pattern:
            return "won"
        return "lost" if self.lives < 1 else "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    playAgain = True
    while playAgain:
        okLengths = {len(w) for w in words}
        userLen = userLives = ""
        while not userLen.isdecimal() or int(userLen) not in okLengths:
            userLen = input("Length of the word -> ")
        while not userLives.isdecimal() or int(userLives) < 1:
            userLives = input("Number of lives -> ")
        showNum = input("Show words left (y/n) -> ").lower() == "y"
        myGame = EvilHangman(words, int(userLen), int(userLives))
        while not myGame.is_over():
            print("[ " + " ".join(myGame.pattern) + " ]")
            print("Lives: {}   Guessed: {}".format(myGame.lives, sorted(myGame.guessed)))
            if showNum:
                print("Words left: {}".format(myGame.words_left()))
            userGuess = input("Guess -> ")
            while myGame.problem_with(userGuess):
                print(myGame.problem_with(userGuess))
                userGuess = input("Guess -> ")
            myGame.guess(userGuess)
        if myGame.status() == "won":
            print("Winner! You win!")
        else:
            print("You lose! The word was {}".format(myGame.final_word()))
        playAgain = input("Play again (y/n) -> ").lower() == "y"

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
