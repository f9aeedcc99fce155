def load_words(path):
    f = open(path, encoding="utf-8")
    lines = f.readlines()
    f.close()
    wordList = []
    seen = set()
    for i in range(len(lines)):
        w = lines[i].strip().lower()
        if w.isalpha() and w.isascii():
            if w not in seen:
                seen.add(w)
                wordList.append(w)
    return wordList

def word_pattern(word, guessed):
    letters = ["-"] * len(word)
    for i in range(len(word)):
        if word[i] in guessed:
            letters[i] = word[i]
    return "".join(letters)

def word_families(words, guessed):
    myDict = {}
    for i in range(len(words)):
        key = word_pattern(words[i], guessed)
        if key not in myDict:
            myDict[key] = []
        myDict[key].append(words[i])
    return myDict

def choose_family(families, letter):
    # find the biggest size
    biggest = 0
    for key in families:
        if len(families[key]) > biggest:
            biggest = len(families[key])
    tied = []
    for key in families:
        if len(families[key]) == biggest:
            tied.append(key)
    # step A and B
    fewest = 1000
    for key in tied:
        if key.count(letter) < fewest:
            fewest = key.count(letter)
    stillTied = []
    for key in tied:
        if key.count(letter) == fewest:
            stillTied.append(key)
    # step C (dash sorts before letters so take the last one)
    stillTied.sort()
    return stillTied[-1]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        rightLength = []
        for w in words:
            if len(w) == length:
                rightLength.append(w)
        if rightLength == [] or lives <= 0:
            raise ValueError
        self.candidates = rightLength
        self.guessed = []
        self.lives = lives
        self.pattern = "-" * length

    def guess(self, letter):
        if self.status() != "playing":
            raise ValueError
        if len(letter) != 1:
            raise ValueError
        if not letter.isalpha() or not letter.isascii():
            raise ValueError
        letter = letter.lower()
        if letter in self.guessed:
            raise ValueError
        self.guessed.append(letter)
        fams = word_families(self.candidates, set(self.guessed))
        newPattern = choose_family(fams, letter)
        self.candidates = fams[newPattern]
        self.pattern = newPattern
        if letter in newPattern:
            return newPattern.count(letter)
        else:
            self.lives -= 1
            return 0

    def time_out(self):
        if self.status() == "playing":
            self.lives = self.lives - 1
        else:
            raise ValueError

    def status(self):
        if self.pattern.count("-") == 0:
            return "won"
        if self.lives <= 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    keepGoing = True
    while keepGoing:
        while True:
            try:
                wordLen = int(input("How long should the word be? "))
                EvilHangman(words, wordLen)
                break
            except ValueError:
                print("Invalid length")
        while True:
            try:
                numLives = int(input("How many lives do you want? "))
                game = EvilHangman(words, wordLen, numLives)
                break
            except ValueError:
                print("Invalid amount")
        showCount = input("Show number of words left? y or n: ") == "y"
        while game.status() == "playing":
            print(game.pattern)
            print("You have " + str(game.lives) + " lives left")
            print("Used letters: " + " ".join(game.guessed))
            if showCount:
                print("There are " + str(len(game.candidates)) + " words left")
            userGuess = input("Enter guess: ")
            try:
                game.guess(userGuess)
            except ValueError:
                print("Invalid guess")
        if game.status() == "lost":
            print("Sorry, you lost. The word was " + game.final_word())
        else:
            print("Congratulations, you won!")
        if input("Do you want to play again? y or n: ") != "y":
            keepGoing = False
