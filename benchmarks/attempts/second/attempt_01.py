BLANK = "-"
alphabet = "abcdefghijklmnopqrstuvwxyz"

def load_words(path):
    myfile = open(path, "r", encoding="utf-8")
    allLines = myfile.readlines()
    myfile.close()
    goodWords = set()
    for i in range(0, len(allLines)):
        theWord = allLines[i].strip().lower()
        isGood = True
        for j in range(len(theWord)):
            if theWord[j] not in alphabet:
                isGood = False
        if isGood == True and theWord != "":
            goodWords.add(theWord)
    return list(goodWords)

def word_pattern(word, guessed):
    answer = ""
    for i in range(len(word)):
        if word[i] in guessed:
            answer = answer + word[i]
        else:
            answer = answer + BLANK
    return answer

def word_families(words, guessed):
    myDict = {}
    for theWord in words:
        pat = word_pattern(theWord, guessed)
        if pat not in myDict:
            myDict[pat] = []
        myDict[pat].append(theWord)
    return myDict

def choose_family(families, letter):
    keys = list(families.keys())
    best = keys[0]
    for i in range(1, len(keys)):
        k = keys[i]
        if len(families[k]) > len(families[best]):
            best = k
        elif len(families[k]) == len(families[best]):
            if k.count(letter) < best.count(letter):
                best = k
            elif k.count(letter) == best.count(letter) and k > best:
                best = k
    return best

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [theWord for theWord in words if len(theWord) == length]
        if len(self.candidates) == 0 or lives < 1:
            raise ValueError("cant make the game")
        self.lives = lives
        self.guessed = []
        self.pattern = BLANK * length

    def guess(self, letter):
        letter = letter.lower()
        if self.status() != "playing":
            raise ValueError("game is over")
        if len(letter) != 1 or letter not in alphabet:
            raise ValueError("not a letter")
        if letter in self.guessed:
            raise ValueError("already guessed")
        self.guessed.append(letter)
        fams = word_families(self.candidates, set(self.guessed))
        self.pattern = choose_family(fams, letter)
        self.candidates = fams[self.pattern]
        howMany = self.pattern.count(letter)
        if howMany == 0:
            self.lives = self.lives - 1
        return howMany

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("game is over")
        self.lives = self.lives - 1

    def status(self):
        if BLANK not in self.pattern:
            return "won"
        elif self.lives <= 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    keepGoing = True
    while keepGoing == True:
        gotLength = False
        while gotLength == False:
            a = input("Enter a word length: ").strip()
            for theWord in words:
                if a.isdecimal() and len(theWord) == int(a):
                    gotLength = True
        gotLives = False
        while gotLives == False:
            b = input("Enter number of lives: ").strip()
            if b.isdecimal() and int(b) > 0:
                gotLives = True
        c = input("Do you want to see how many words remain (y/n): ")
        theGame = EvilHangman(words, int(a), int(b))
        while theGame.status() == "playing":
            print("Current word: " + theGame.pattern)
            print("Lives left: " + str(theGame.lives))
            print("Letters guessed: " + str(theGame.guessed))
            if c == "y":
                print("Words remaining: " + str(len(theGame.candidates)))
            try:
                theGame.guess(input("Enter a guess: "))
            except ValueError:
                print("Invalid, try another")
        if theGame.status() == "won":
            print("You won!!")
        else:
            print("You lost, the word was " + theGame.final_word())
        keepGoing = input("Play again (y/n): ") == "y"

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
