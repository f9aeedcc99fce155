BLANK = "-"
ALPHABET = "abcdefghijklmnopqrstuvwxyz"


def load_words(path):
    file = open(path, "r", encoding="utf-8")
    found = set()
    for line in file:
        word = line.strip()
        word = word.lower()
        good = True
        if word == "":
            good = False
        for ch in word:
            if ch not in ALPHABET:
                good = False
        if good == True:
            found.add(word)
    file.close()
    return list(found)

def word_pattern(word, guessed):
    result = ""
    for ch in word:
        if ch in guessed:
            result = result + ch
        else:
            result = result + BLANK
    return result

def word_families(words, guessed):
    families = {}
    for word in words:
        p = word_pattern(word, guessed)
        if p in families:
            families[p].append(word)
        else:
            families[p] = [word]
    return families

def choose_family(families, letter):
    best = ""
    best_size = 0
    for p in families:
        size = len(families[p])
        if size > best_size:
            best = p
            best_size = size
        elif size == best_size:
            # tie
            if p.count(letter) < best.count(letter):
                best = p
            elif p.count(letter) == best.count(letter):
                for i in range(len(p)):
                    if p[i] != best[i]:
                        if p[i] == letter:
                            best = p
                        break
    return best

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = []
        for word in words:
            if len(word) == length:
                self.candidates.append(word)
        if len(self.candidates) == 0:
            raise ValueError("no words that long")
        if lives < 1:
            raise ValueError("not enough lives")
        self.lives = lives
        self.pattern = BLANK * length
        self.guessed = set()

    def guess(self, letter):
        letter = letter.lower()
        if self.status() != "playing":
            raise ValueError("game is over")
        if len(letter) != 1 or letter not in ALPHABET:
            raise ValueError("that is not a letter")
        if letter in self.guessed:
            raise ValueError("you already guessed that")
        self.guessed.add(letter)
        families = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]
        count = self.pattern.count(letter)
        if count == 0:
            self.lives = self.lives - 1
        return count

    def time_out(self):
        if self.status() == "won" or self.status() == "lost":
            raise ValueError("game is over")
        self.lives -= 1

    def status(self):
        if BLANK not in self.pattern:
            return "won"
        elif self.lives == 0:
            return "lost"
        else:
            return "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    lengths = set()
    for w in words:
        lengths.add(len(w))
    again = "y"
    while again == "y":
        length = input("Enter a word length: ")
        while not length.isdecimal() or int(length) not in lengths:
            length = input("Try again. Enter a word length: ")
        lives = input("Enter number of lives: ")
        while not lives.isdecimal() or int(lives) < 1:
            lives = input("Try again. Enter number of lives: ")
        show = input("Do you want to see how many words remain? (y/n) ")
        game = EvilHangman(words, int(length), int(lives))
        while game.status() == "playing":
            print("Word:", game.pattern)
            print("Lives:", game.lives)
            print("Guessed:", sorted(game.guessed))
            if show == "y":
                print("Words remaining:", len(game.candidates))
            try:
                game.guess(input("Guess a letter: "))
            except ValueError as e:
                print(e)
        if game.status() == "won":
            print("You win!")
        else:
            print("You lose! The word was", game.final_word())
        again = input("Play again? (y/n) ")

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
