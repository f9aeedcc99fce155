def load_words(path):
    with open(path, encoding="utf-8") as handle:
        stripped = [line.strip().lower() for line in handle]
    valid = [s for s in stripped if s.isalpha() and s.isascii()]
    return list(dict.fromkeys(valid))

def word_pattern(word, guessed):
    chars = list(word)
    for index, char in enumerate(chars):
        if char not in guessed:
            chars[index] = "-"
    return "".join(chars)

def word_families(words, guessed):
    result = {}
    for word in words:
        result.setdefault(word_pattern(word, guessed), []).append(word)
    return result

def choose_family(families, letter):
    def rank(pattern):
        where = [i for i in range(len(pattern)) if pattern[i] == letter]
        return -len(families[pattern]), len(where), where
    return sorted(families, key=rank)[0]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.words = words
        self.candidates = [word for word in words if len(word) == length]
        if not self.candidates:
            raise ValueError("length not in list")
        if lives < 1:
            raise ValueError("lives too low")
        self.lives = lives
        self.guessed = set()
        self.pattern = "-" * length

    def __str__(self):
        used = " ".join(sorted(self.guessed))
        return f"Word: {self.pattern}\nLives: {self.lives}\nUsed: {used}"

    def guess(self, letter):
        if self.status() != "playing":
            raise ValueError("No more guesses.")
        letter = letter.lower()
        if len(letter) != 1 or ord(letter) not in range(97, 123):
            raise ValueError("That's not one letter.")
        if letter in self.guessed:
            raise ValueError("That's a repeat.")
        self.guessed.add(letter)
        options = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(options, letter)
        self.candidates = options[self.pattern]
        if letter in self.pattern:
            return self.pattern.count(letter)
        else:
            self.lives -= 1
            return 0

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("No more guesses.")
        self.lives -= 1

    def status(self):
        if self.pattern.isalpha():
            return "won"
        if self.lives == 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

    def ending(self):
        if self.status() == "won":
            return "Nice, you won."
        return f"Sorry, you lost. The word was {self.final_word()}."

def ask(text):
    return input(text + " > ").strip().lower()

def play(words):
    known = set(map(len, words))
    running = True
    while running:
        length = ask("Length")
        while not length.isdecimal() or int(length) not in known:
            length = ask("Not possible. Length")
        lives = ask("Lives")
        while not lives.isdecimal() or int(lives) == 0:
            lives = ask("Not possible. Lives")
        show = ask("Show word count (y/n)")
        game = EvilHangman(words, int(length), int(lives))
        while game.status() == "playing":
            print(game)
            if show == "y":
                print("Words:", len(game.candidates))
            try:
                game.guess(ask("Guess"))
            except ValueError as e:
                print(e)
        print(game.ending())
        if ask("Again (y/n)") != "y":
            running = False

if __name__ == "__main__":
    play(load_words("wordlists/example.txt"))
