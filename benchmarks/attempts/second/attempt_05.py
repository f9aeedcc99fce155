BLANK = "-"

def only_letters(text):
    for c in text:
        if not ("a" <= c <= "z"):
            return False
    return len(text) > 0

def load_words(path):
    # open the file and go through it
    keep = set()
    with open(path, encoding="utf-8") as infile:
        for row in infile:
            if only_letters(row.lower().strip()):
                keep.add(row.lower().strip())
    return list(keep)

def word_pattern(word, guessed):
    return "".join([c if c in guessed else BLANK for c in word])

print(word_pattern("banana", {"a"}))  # should be -a-a-a

def word_families(words, guessed):
    groups = {}
    for item in words:
        shape = word_pattern(item, guessed)
        if shape not in groups.keys():
            groups[shape] = []
        groups[shape].append(item)
    return groups

def choose_family(families, letter):
    # biggest first
    top = max([len(families[s]) for s in families])
    left = [s for s in families if len(families[s]) == top]
    # step A
    for s in left:
        if letter not in s:
            return s
    # step B
    low = min([s.count(letter) for s in left])
    left = [s for s in left if s.count(letter) == low]
    # step C
    for i in range(len(left[0])):
        has = [s for s in left if s[i] == letter]
        if len(has) > 0:
            left = has
    return left[0]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [item for item in words if len(item) == length]
        if len(self.candidates) == 0:
            raise ValueError("no words")
        if lives < 1:
            raise ValueError("no lives")
        self.pattern = BLANK * length
        self.lives = lives
        self.guessed = []

    def guess(self, letter):
        # check everything first
        letter = letter.lower()
        if self.status() != "playing" or letter in self.guessed:
            raise ValueError("You cannot guess that")
        if len(letter) != 1 or not only_letters(letter):
            raise ValueError("Has to be one letter")
        self.guessed.append(letter)
        groups = word_families(self.candidates, set(self.guessed))
        self.pattern = choose_family(groups, letter)
        self.candidates = groups[self.pattern]
        found = self.pattern.count(letter)
        if found == 0:
            self.lives -= 1
        return found

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("over")
        self.lives -= 1

    def status(self):
        if self.lives == 0:
            return "lost"
        if BLANK in self.pattern:
            return "playing"
        return "won"

    def final_word(self):
        return self.candidates[0]

def play(words):
    done = False
    while not done:
        length = ""
        while not (length.isdecimal() and any(len(w) == int(length) for w in words)):
            length = input("Pick a length > ")
        lives = ""
        while not (lives.isdecimal() and int(lives) >= 1):
            lives = input("Pick your lives > ")
        show = input("Show the word count? > ")
        game = EvilHangman(words, int(length), int(lives))
        while game.status() == "playing":
            print(f"Board {game.pattern} | Lives {game.lives} | Guessed {game.guessed}")
            if show == "y":
                print(f"Possible words {len(game.candidates)}")
            try:
                game.guess(input("Your guess > "))
            except ValueError as problem:
                print(problem)
        if game.status() == "won":
            print("You won the game")
        else:
            print(f"You lost the game, my word was {game.final_word()}")
        done = input("Again? > ") != "y"

test = ["ally", "cool", "good", "hope"]
print(word_families(test, {"o"}))
# print(choose_family(word_families(test, {"o"}), "o"))

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
