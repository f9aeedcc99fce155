import string

def load_words(path):
    with open(path, "r", encoding="utf-8") as file:
        text = file.read()
    unique = set()
    for entry in text.split("\n"):
        entry = entry.strip().lower()
        if entry and all(c in string.ascii_lowercase for c in entry):
            unique.add(entry)
    return sorted(unique)

def word_pattern(word, guessed):
    return "".join(c if c in guessed else "-" for c in word)

def word_families(words, guessed):
    table = {}
    for word in words:
        key = word_pattern(word, guessed)
        if key in table:
            table[key].append(word)
        else:
            table[key] = [word]
    return table

def choose_family(families, letter):
    biggest = max(len(v) for v in families.values())
    tied = [k for k in families if len(families[k]) == biggest]
    fewest = min(k.count(letter) for k in tied)
    tied = [k for k in tied if k.count(letter) == fewest]
    # letters sort after the dash
    return max(tied)

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [word for word in words if len(word) == length]
        if self.candidates == []:
            raise ValueError("No word has that length.")
        if lives <= 0:
            raise ValueError("Lives must be positive.")
        self.start_lives = lives
        self.mistakes = 0
        self.guessed = ()

    @property
    def pattern(self):
        return word_pattern(self.candidates[0], self.guessed)

    @property
    def lives(self):
        return self.start_lives - self.mistakes

    def guess(self, letter):
        letter = letter.lower()
        if self.status() != "playing":
            raise ValueError("Game has ended.")
        if letter not in list(string.ascii_lowercase):
            raise ValueError("Type a single letter.")
        if letter in self.guessed:
            raise ValueError("You used that one.")
        self.guessed += (letter,)
        table = word_families(self.candidates, self.guessed)
        self.candidates = table[choose_family(table, letter)]
        places = self.pattern.count(letter)
        if not places:
            self.mistakes += 1
        return places

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("Game has ended.")
        self.mistakes += 1

    def status(self):
        if "-" not in self.pattern:
            return "won"
        return "playing" if self.lives > 0 else "lost"

    def final_word(self):
        return self.candidates[-1]

def get_number(prompt):
    while True:
        try:
            number = int(input(prompt))
            if number > 0:
                return number
        except ValueError:
            pass
        print("Please type a positive whole number.")

def play(words):
    answer = "y"
    while answer == "y":
        length = get_number("Enter a word length: ")
        while not any(len(word) == length for word in words):
            length = get_number("I have none of those. Enter a word length: ")
        game = EvilHangman(words, length, get_number("Enter number of lives: "))
        counting = input("Show remaining words (y/n): ").lower() == "y"
        while game.status() == "playing":
            print("Board:", game.pattern, "  Lives:", game.lives)
            print("Used letters:", *game.guessed)
            if counting:
                print("Possible words:", len(game.candidates))
            try:
                game.guess(input("Enter a guess: "))
            except ValueError as problem:
                print(problem)
        print("You", game.status() + ".", "The word was", game.final_word())
        answer = input("Play again (y/n): ").lower()

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
