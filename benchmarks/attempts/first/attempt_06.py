def load_words(path):
    wordSet = set()
    myFile = open(path, "r", encoding="utf-8")
    for line in myFile:
        newWord = line.strip().lower()
        if newWord.isalpha() == True and newWord.isascii() == True:
            wordSet.add(newWord)
    myFile.close()
    return list(wordSet)

def word_pattern(word, guessed):
    for ch in word:
        if ch not in guessed:
            word = word.replace(ch, "-")
    return word

def word_families(words, guessed):
    famDict = {}
    for word in words:
        thePattern = word_pattern(word, guessed)
        famDict.setdefault(thePattern, [])
        famDict[thePattern].append(word)
    return famDict

def better(a, b, families, letter):
    if len(families[a]) != len(families[b]):
        return len(families[a]) > len(families[b])
    if a.count(letter) != b.count(letter):
        return a.count(letter) < b.count(letter)
    for i in range(len(a)):
        if a[i] != b[i]:
            return a[i] == letter
    return False

def choose_family(families, letter):
    winner = list(families)[0]
    for other in families:
        if better(other, winner, families, letter):
            winner = other
    return winner

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [x for x in words if len(x) == length]
        if len(self.candidates) == 0:
            raise ValueError("no words")
        if lives < 1:
            raise ValueError("no lives")
        self.lives = lives
        self.pattern = "-" * length
        self.guessed = []

    def canGuess(self, letter):
        if len(letter) != 1 or not letter.isalpha() or not letter.isascii():
            return False
        return letter.lower() not in self.guessed

    def guess(self, letter):
        if self.status() != "playing" or not self.canGuess(letter):
            raise ValueError("not allowed")
        letter = letter.lower()
        self.guessed.append(letter)
        famDict = word_families(self.candidates, set(self.guessed))
        self.pattern = choose_family(famDict, letter)
        self.candidates = famDict[self.pattern]
        if self.pattern.count(letter) == 0:
            self.lives -= 1
        return self.pattern.count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("not allowed")
        self.lives -= 1

    def status(self):
        if "-" not in self.pattern:
            return "won"
        elif self.lives <= 0:
            return "lost"
        else:
            return "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    print("Welcome to Hangman!")
    allLengths = [len(x) for x in words]
    playAgain = "y"
    while playAgain == "y":
        userLength = input("What length of word? ")
        while not (userLength.isdecimal() and int(userLength) in allLengths):
            userLength = input("Invalid. What length of word? ")
        userLives = input("How many lives do you want? ")
        while not (userLives.isdecimal() and int(userLives) > 0):
            userLives = input("Invalid. How many lives do you want? ")
        showWords = input("Should I show the number of words? ")
        myGame = EvilHangman(words, int(userLength), int(userLives))
        while myGame.status() == "playing":
            print("Current word: " + myGame.pattern)
            print("You have " + str(myGame.lives) + " lives")
            print("You have guessed: " + str(myGame.guessed))
            if showWords == "y":
                print("There are " + str(len(myGame.candidates)) + " words left")
            userGuess = input("Guess a letter: ")
            while not myGame.canGuess(userGuess):
                userGuess = input("Invalid. Guess a letter: ")
            myGame.guess(userGuess)
        if myGame.status() == "won":
            print("YOU WIN")
        else:
            print("YOU LOSE! The word was", myGame.final_word())
        playAgain = input("Do you want to play again? ")

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
