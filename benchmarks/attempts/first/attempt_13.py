def load_words(path):
    word_list = []
    already = set()
    for line in open(path, encoding="utf-8"):
        line = line.strip().lower()
        if not line.isalpha() or not line.isascii():
            continue
        if line not in already:
            already.add(line)
            word_list.append(line)
    return word_list

def word_pattern(word, guessed):
    display = ""
    for l in word:
        if l in guessed:
            display += l
        else:
            display += "-"
    return display

def word_families(words, guessed):
    family_dict = {}
    for word in words:
        display = word_pattern(word, guessed)
        family_dict.setdefault(display, []).append(word)
    return family_dict

def choose_family(families, letter):
    keys = sorted(families)
    choice = keys[0]
    for k in keys:
        diff = len(families[k]) - len(families[choice])
        if diff > 0 or (diff == 0 and k.count(letter) <= choice.count(letter)):
            choice = k
    return choice

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [w for w in words if len(w) == length]
        if len(self.candidates) == 0 or lives <= 0:
            raise ValueError("invalid game")
        self.pattern = "-" * length
        self.guessed = []
        self.lives = lives

    def guess(self, letter):
        letter = letter.lower()
        valid = len(letter) == 1 and "a" <= letter <= "z"
        if not valid or letter in self.guessed or self.status() != "playing":
            raise ValueError("invalid guess")
        self.guessed.append(letter)
        family_dict = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(family_dict, letter)
        self.candidates = family_dict[self.pattern]
        if letter not in self.pattern:
            self.lives -= 1
        return self.pattern.count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("game is done")
        self.lives -= 1

    def status(self):
        if "-" not in self.pattern:
            return "won"
        if self.lives <= 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    tried = []
    response = "y"
    while response == "y":
        length_ok = False
        while not length_ok:
            length = input("Please enter the word length: ")
            if length.isdecimal():
                length_ok = any(len(w) == int(length) for w in words)
        chances = input("Please enter your lives: ")
        while not chances.isdecimal() or int(chances) < 1:
            chances = input("Please enter your lives: ")
        chances = int(chances)
        see_count = input("Show the remaining word total? ")
        game = EvilHangman(words, int(length), chances)
        while chances > 0 and "-" in game.pattern:
            print("The word so far:", game.pattern)
            print("Lives remaining:", chances)
            print("Already guessed:", ", ".join(tried))
            if see_count == "y":
                print("Words remaining:", len(game.candidates))
            pick = input("Please enter a guess: ").lower()
            if len(pick) != 1 or not "a" <= pick <= "z":
                print("That was not a letter.")
            elif pick in tried:
                print("You already tried that.")
            else:
                tried.append(pick)
                if game.guess(pick) == 0:
                    chances -= 1
        if "-" in game.pattern:
            print("You lost. The word was:", game.final_word())
        else:
            print("You won!")
        tried.clear()
        response = input("Would you like to play again? ")

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
