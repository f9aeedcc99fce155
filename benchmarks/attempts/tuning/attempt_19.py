BLANK = "-"
DEFAULT_LIVES = 6

def isLetter(ch):
    return len(ch) == 1 and ch >= "a" and ch <= "z"

def load_words(path):
    uniqueWords = set()
    with open(path, "r", encoding="utf-8") as reader:
        for currentLine in reader:
            trimmed = currentLine.strip().lower()
            index = 0
            while index < len(trimmed) and isLetter(trimmed[index]):
                index += 1
            if index > 0 and index == len(trimmed):
                uniqueWords.add(trimmed)
    return list(uniqueWords)

def word_pattern(word, guessed):
    builder = ""
    for index in range(0, len(word), 1):
        if word[index] in guessed:
            builder += word[index]
        else:
            builder += BLANK
    return builder

def word_families(words, guessed):
    familyMap = {}
    for word in words:
        mapKey = word_pattern(word, guessed)
        if mapKey not in familyMap:
            newFamily = []
            familyMap[mapKey] = newFamily
        familyMap[mapKey].append(word)
    return familyMap

def getSortKey(entry, letter):
    mapKey, family = entry
    positions = []
    found = mapKey.find(letter)
    while found != -1:
        positions.append(found)
        found = mapKey.find(letter, found + 1)
    return (0 - len(family), len(positions), positions)

def choose_family(families, letter):
    entries = list(families.items())
    bestIndex = 0
    for index in range(1, len(entries)):
        if getSortKey(entries[index], letter) < getSortKey(entries[bestIndex], letter):
            bestIndex = index
    return entries[bestIndex][0]

class EvilHangman:
    def __init__(self, words, length, lives=DEFAULT_LIVES):
        self.candidates = [word for word in words if len(word) == length]
        self.guessed = set()
        self.lives = lives
        self.pattern = BLANK * length
        if len(self.candidates) <= 0 or self.lives <= 0:
            raise ValueError("Illegal argument")

    def hasWon(self):
        return BLANK not in self.pattern

    def hasLost(self):
        return self.lives <= 0

    def guess(self, letter):
        letter = letter.lower()
        if self.hasWon() or self.hasLost():
            raise ValueError("Error: game is over")
        if not isLetter(letter):
            raise ValueError("Error: not a letter")
        if letter in self.guessed:
            raise ValueError("Error: repeated letter")
        self.guessed.add(letter)
        familyMap = word_families(self.candidates, self.guessed)
        bestKey = choose_family(familyMap, letter)
        self.pattern = bestKey
        self.candidates = familyMap[bestKey]
        numShown = bestKey.count(letter)
        if numShown == 0:
            self.lives -= 1
        return numShown

    def time_out(self):
        if self.hasLost() or self.hasWon():
            raise ValueError("Error: game is over")
        self.lives -= 1

    def status(self):
        if self.hasWon():
            return "won"
        if self.hasLost():
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def promptInt(prompt):
    response = input(prompt).strip()
    while not response.isdecimal():
        response = input("Error: not a number. " + prompt).strip()
    return int(response)

def playGame(game, showCount):
    while game.status() == "playing":
        print("Word: " + " ".join(game.pattern))
        print("Lives: " + str(game.lives))
        print("Guesses: " + str(sorted(game.guessed)))
        if showCount:
            print("Words remaining: " + str(len(game.candidates)))
        try:
            game.guess(input("Enter a letter: "))
        except ValueError as ex:
            print(str(ex))
    if game.hasWon():
        print("You have won.")
    else:
        print("You have lost. The word was " + game.final_word() + ".")

def play(words):
    while True:
        length = promptInt("Enter the word length: ")
        if length not in [len(word) for word in words]:
            print("Error: no such words")
            continue
        lives = promptInt("Enter the lives: ")
        while lives == 0:
            lives = promptInt("Enter the lives: ")
        showCount = input("Show remaining words (y/n)? ") == "y"
        playGame(EvilHangman(words, length, lives), showCount)
        if input("Play again (y/n)? ") != "y":
            break
