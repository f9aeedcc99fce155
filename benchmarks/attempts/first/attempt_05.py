from collections import defaultdict

BLANK = "-"

def load_words(path: str) -> list[str]:
    seen = set()
    result = []
    with open(path, encoding="utf-8") as source:
        for raw in source:
            word = raw.strip().lower()
            if word.isascii() and word.isalpha() and word not in seen:
                seen.add(word)
                result.append(word)
    return result

def word_pattern(word: str, guessed: set[str]) -> str:
    pieces = []
    for char in word:
        pieces.append(char if char in guessed else BLANK)
    return "".join(pieces)

def word_families(words, guessed):
    families = defaultdict(list)
    for word in words:
        families[word_pattern(word, guessed)].append(word)
    return dict(families)

def positions(pattern, letter):
    return [i for i, char in enumerate(pattern) if char == letter]

def choose_family(families, letter):
    return min(families, key=lambda p: (-len(families[p]), p.count(letter), positions(p, letter)))

class EvilHangman:
    def __init__(self, words, length, lives=6, show_count=False):
        self.candidates = [word for word in words if len(word) == length]
        if not self.candidates or lives < 1:
            raise ValueError("Bad length or lives.")
        self.pattern = BLANK * length
        self.lives = lives
        self.guessed = set()
        self.show_count = show_count

    def board(self):
        text = "Word: " + self.pattern + "\nLives: " + str(self.lives)
        text += "\nGuessed: " + " ".join(sorted(self.guessed))
        if self.show_count:
            text += "\nWords left: " + str(len(self.candidates))
        return text

    def _check_running(self):
        if self.status() != "playing":
            raise ValueError("The game is finished.")

    def guess(self, letter):
        self._check_running()
        letter = letter.lower()
        if len(letter) != 1 or not "a" <= letter <= "z":
            raise ValueError("Only one letter, please.")
        if letter in self.guessed:
            raise ValueError("No repeats.")
        self.guessed.add(letter)
        families = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]
        shown = len(positions(self.pattern, letter))
        if shown == 0:
            self.lives -= 1
        return shown

    def time_out(self):
        self._check_running()
        self.lives -= 1

    def status(self):
        if self.lives == 0:
            return "lost"
        if BLANK in self.pattern:
            return "playing"
        return "won"

    def final_word(self):
        return self.candidates[0]

def ask_int(prompt):
    text = input(prompt).strip()
    while not text.isdecimal() or int(text) == 0:
        print("Type a whole number above zero.")
        text = input(prompt).strip()
    return int(text)

def play(words):
    available = {len(word) for word in words}
    length = ask_int("Word length? ")
    while length not in available:
        print("No word is that size.")
        length = ask_int("Word length? ")
    lives = ask_int("Lives? ")
    wants_count = input("Show how many words remain? ") == "y"
    game = EvilHangman(words, length, lives, show_count=wants_count)
    while game.status() == "playing":
        print(game.board())
        try:
            game.guess(input("Your guess? "))
        except ValueError as error:
            print("Sorry.", error)
    if game.status() == "won":
        print("Congratulations, you won!")
    else:
        print("You lost. I was thinking of", game.final_word())
    if input("Play again? ") == "y":
        play(words)

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
