def load_words(path):
    words = []
    seen = set()
    with open(path, encoding="utf-8") as f:
        for line in f:
            word = line.strip().lower()
            if word.isalpha() and word.isascii() and word not in seen:
                words.append(word)
                seen.add(word)
    return words

def word_pattern(word, guessed):
    chars = []
    for ch in word:
        if ch in guessed:
            chars.append(ch)
        else:
            chars.append("-")
    return "".join(chars)

def word_families(words, guessed):
    groups = {}
    for word in words:
        key = word_pattern(word, guessed)
        if key in groups:
            groups[key].append(word)
        else:
            groups[key] = [word]
    return groups

def choose_family(families, letter):
    sizes = []
    for key in families:
        sizes.append(len(families[key]))
    most = max(sizes)
    rows = []
    for key in families:
        if len(families[key]) == most:
            spots = []
            for i in range(len(key)):
                if key[i] == letter:
                    spots.append(i)
            rows.append([len(spots), spots, key])
    rows.sort()
    return rows[0][2]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = []
        for word in words:
            if len(word) == length:
                self.candidates.append(word)
        if self.candidates == [] or lives <= 0:
            raise ValueError
        self.guessed = []
        self.lives = lives
        self.pattern = "-" * length

    def guess(self, letter):
        letter = letter.lower()
        if len(letter) != 1 or letter < "a" or letter > "z":
            raise ValueError
        if letter in self.guessed or self.status() != "playing":
            raise ValueError
        self.guessed.append(letter)
        groups = word_families(self.candidates, set(self.guessed))
        self.pattern = choose_family(groups, letter)
        self.candidates = groups[self.pattern]
        if letter not in self.pattern:
            self.lives -= 1
        return self.pattern.count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError
        self.lives -= 1

    def status(self):
        if self.lives == 0:
            return "lost"
        if "-" in self.pattern:
            return "playing"
        return "won"

    def final_word(self):
        return self.candidates[-1]

def play(words):
    lengths = []
    for word in words:
        lengths.append(str(len(word)))
    length = input("How long? ")
    while length.strip() not in lengths:
        length = input("No. How long? ")
    lives = input("How many lives? ")
    while not lives.strip().isdecimal() or int(lives) == 0:
        lives = input("No. How many lives? ")
    show = input("Show remaining words? ")
    game = EvilHangman(words, int(length), int(lives))
    while game.status() == "playing":
        out = []
        out.append("Word: " + game.pattern)
        out.append("Lives: " + str(game.lives))
        out.append("Guessed: " + " ".join(game.guessed))
        if show == "y":
            out.append("Remaining: " + str(len(game.candidates)))
        print("\n".join(out))
        try:
            game.guess(input("> "))
        except ValueError:
            print("Not allowed")
    print("You", game.status(), "- the word was", game.final_word())
    if input("Another game? ") == "y":
        play(words)

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
