import random

abc = "abcdefghijklmnopqrstuvwxyz"

def load_words(path):
    myFile = open(path, encoding="utf-8")
    wordSet = set()
    line = myFile.readline()
    while line != "":
        theWord = line.strip().lower()
        if theWord.isalpha() and theWord.isascii():
            wordSet.add(theWord)
        line = myFile.readline()
    myFile.close()
    return list(wordSet)

def word_pattern(word, guessed):
    i = 0
    board = ""
    while i < len(word):
        if word[i] in guessed:
            board = board + word[i]
        else:
            board = board + "-"
        i = i + 1
    return board

def word_families(words, guessed):
    myDict = dict()
    for theWord in words:
        board = word_pattern(theWord, guessed)
        if board not in myDict.keys():
            myDict[board] = list()
        myDict[board].append(theWord)
    return myDict

def choose_family(families, letter):
    # sort is stable so do the least important rule first
    boards = sorted(families, reverse=True)
    boards.sort(key=lambda b: b.count(letter))
    boards.sort(key=lambda b: -len(families[b]))
    return boards[0]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.allWords = words
        self.candidates = [w for w in words if len(w) == length]
        if len(self.candidates) == 0 or lives < 1:
            raise ValueError("Bad game")
        self.pattern = word_pattern(self.candidates[0], set())
        self.lives = lives
        self.guessed = []

    def guess(self, letter):
        letter = letter.lower()
        if len(letter) != 1 or letter not in abc:
            raise ValueError("Not a letter")
        elif letter in self.guessed:
            raise ValueError("Already guessed")
        elif self.status() != "playing":
            raise ValueError("Finished")
        self.guessed = self.guessed + [letter]
        myDict = word_families(self.candidates, set(self.guessed))
        newBoard = choose_family(myDict, letter)
        if newBoard == self.pattern:
            self.lives = self.lives - 1
        self.pattern = newBoard
        self.candidates = myDict[newBoard]
        return newBoard.count(letter)

    def time_out(self):
        if self.status() == "won" or self.status() == "lost":
            raise ValueError("Finished")
        self.lives = self.lives - 1

    def status(self):
        result = "playing"
        if self.lives == 0:
            result = "lost"
        if self.pattern.find("-") == -1:
            result = "won"
        return result

    def final_word(self):
        return random.choice(self.candidates)

def play(words):
    keepGoing = "y"
    while keepGoing == "y":
        howMany = 0
        while howMany == 0:
            size = input("Enter a length: ").strip()
            if size.isdecimal():
                howMany = len([w for w in words if len(w) == int(size)])
        tries = ""
        while not (tries.isdecimal() and int(tries) > 0):
            tries = input("Enter lives: ").strip()
        wantsCount = input("Want the word count? ")
        myGame = EvilHangman(words, int(size), int(tries))
        while myGame.status() == "playing":
            print("The word is " + myGame.pattern)
            print("You have " + str(myGame.lives) + " lives")
            print("You guessed " + ",".join(myGame.guessed))
            if wantsCount == "y":
                print("There are " + str(len(myGame.candidates)) + " words")
            try:
                myGame.guess(input("Enter a letter: "))
            except ValueError:
                print("Sorry, no")
        print("You " + myGame.status() + "! My word was " + myGame.final_word())
        keepGoing = input("Keep going? ")

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
