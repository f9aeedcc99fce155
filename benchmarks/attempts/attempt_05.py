def isLowerWord(text):
    if (len(text) == 0):
        return False
    for ch in text:
        if (ord(ch) < 97 or ord(ch) > 122):
            return False
    return True

def load_words(path):
    wordSet = set()
    inFile = open(path, encoding="utf-8")
    line = inFile.readline()
    while (line != ""):
        line = line.strip().lower()
        if (isLowerWord(line) == True):
            wordSet.add(line)
        line = inFile.readline()
    inFile.close()
    return list(wordSet)

def word_pattern(word, guessed):
    builder = ""
    i = 0
    while (i < len(word)):
        builder += word[i] if word[i] in guessed else "-"
        i += 1
    return builder

def word_families(words, guessed):
    familyMap = dict()
    for currWord in words:
        currKey = word_pattern(currWord, guessed)
        if (familyMap.get(currKey) is None):
            familyMap[currKey] = list()
        familyMap[currKey].append(currWord)
    return familyMap

def choose_family(families, letter):
    bestKey = None
    bestScore = None
    for currKey in families:
        score = (len(families[currKey]), -currKey.count(letter), currKey)
        if (bestKey is None or score > bestScore):
            bestKey = currKey
            bestScore = score
    return bestKey

class EvilHangman:
    def __init__(self, words, length, lives=6):
        if (lives < 1):
            raise ValueError("Illegal lives")
        self.candidates = list()
        for currWord in words:
            if (len(currWord) == length):
                self.candidates.append(currWord)
        if (len(self.candidates) == 0):
            raise ValueError("Illegal length")
        self.pattern = "-" * length
        self.lives = lives
        self.guessed = set()

    def isOver(self):
        return self.status() != "playing"

    def guess(self, letter):
        if (self.isOver() or len(letter) != 1 or not letter.isascii()):
            raise ValueError("Illegal guess")
        letter = letter.lower()
        if (not isLowerWord(letter) or letter in self.guessed):
            raise ValueError("Illegal guess")
        self.guessed.add(letter)
        familyMap = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(familyMap, letter)
        self.candidates = familyMap[self.pattern]
        numHits = self.pattern.count(letter)
        if (numHits == 0):
            self.lives -= 1
        return numHits

    def time_out(self):
        if (self.isOver()):
            raise ValueError("Illegal state")
        self.lives -= 1

    def status(self):
        if (self.pattern.find("-") == -1):
            return "won"
        if (self.lives <= 0):
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def readInt(message):
    try:
        return int(input(message))
    except ValueError:
        return -1

def play(words):
    keepGoing = True
    while (keepGoing):
        wordLength = -1
        while (wordLength not in [len(w) for w in words]):
            wordLength = readInt("Please enter the word length: ")
        numLives = -1
        while (numLives < 1):
            numLives = readInt("Please enter the number of lives: ")
        showCount = input("Display the remaining word total? (y/n): ") == "y"
        theGame = EvilHangman(words, wordLength, numLives)
        while (not theGame.isOver()):
            print("Current word: " + theGame.pattern)
            print("Lives left: " + str(theGame.lives))
            print("Letters guessed: " + str(sorted(theGame.guessed)))
            if (showCount):
                print("Total words: " + str(len(theGame.candidates)))
            try:
                theGame.guess(input("Please enter your guess: "))
            except ValueError:
                print("ERROR: invalid input.")
        if (theGame.status() == "won"):
            print("YOU WIN")
        else:
            print("YOU LOSE. The answer was: " + theGame.final_word())
        keepGoing = input("Would you like to play again? (y/n): ") == "y"

if __name__ == "__main__":
    import sys
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
