def load_words(path):
    with open(path, encoding="utf-8") as f:
        lines = f.read().lower().splitlines()
    words = set()
    for line in lines:
        for ch in line.strip():
            if not "a" <= ch <= "z":
                break
        else:
            words.add(line.strip())
    words.discard("")
    return list(words)

def word_pattern(word, guessed):
    letters = list(word)
    for n in range(len(letters)):
        if letters[n] not in guessed:
            letters[n] = "-"
    return "".join(letters)

def word_families(words, guessed):
    families = {}
    for word in words:
        shape = word_pattern(word, guessed)
        if shape not in families:
            families[shape] = []
        families[shape].append(word)
    return families

def choose_family(families, letter):
    options = []
    for shape in families:
        code = ""
        for ch in shape:
            code += "0" if ch == letter else "1"
        options.append((-len(families[shape]), shape.count(letter), code, shape))
    return min(options)[-1]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        if lives < 1:
            raise ValueError("Lives must be at least 1")
        self.candidates = [word for word in words if len(word) == length]
        if not self.candidates:
            raise ValueError("No word is that long")
        self.state = "playing"
        self.lives = lives
        self.pattern = "-" * length
        self.guessed = set()

    def guess(self, letter):
        if self.state != "playing":
            raise ValueError("Game has ended")
        if len(letter) != 1 or not letter.isascii() or not letter.isalpha():
            raise ValueError("Need one letter")
        letter = letter.lower()
        if letter in self.guessed:
            raise ValueError("Used already")
        self.guessed.add(letter)
        families = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]
        if letter not in self.pattern:
            self.lives -= 1
        if self.lives == 0:
            self.state = "lost"
        elif "-" not in self.pattern:
            self.state = "won"
        return self.pattern.count(letter)

    def time_out(self):
        if self.state != "playing":
            raise ValueError("Game has ended")
        self.lives -= 1
        if self.lives == 0:
            self.state = "lost"

    def status(self):
        return self.state

    def final_word(self):
        return self.candidates[0]

def play(words):
    step = "length"
    while step != "done":
        if step == "length":
            length = input("Word length: ").strip()
            if length.isdecimal() and any(len(w) == int(length) for w in words):
                step = "lives"
        elif step == "lives":
            lives = input("Lives: ").strip()
            if lives.isdecimal() and int(lives) > 0:
                show = input("Show count: ") == "y"
                game = EvilHangman(words, int(length), int(lives))
                step = "guess"
        elif game.status() == "playing":
            print(game.pattern, "Lives:", game.lives, "Guessed:", *sorted(game.guessed))
            if show:
                print("Words:", len(game.candidates))
            try:
                game.guess(input("Guess: "))
            except ValueError as err:
                print(err)
        else:
            print("You", game.status(), "and the word was", game.final_word())
            step = "length" if input("Play again: ") == "y" else "done"

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
