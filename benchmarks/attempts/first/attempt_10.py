import random

BLANK = "-"
WORD_LIST = "wordlists/general.txt"

def load_words(path: str) -> list[str]:
    with open(path, encoding="utf-8") as f:
        everything = {line.strip().lower() for line in f}
    return [word for word in everything if word.isascii() and word.isalpha()]

def word_pattern(word: str, guessed: set[str]) -> str:
    return "".join(x if x in guessed else BLANK for x in word)

def word_families(words: list[str], guessed: set[str]) -> dict:
    families = {}
    for word in words:
        pattern = word_pattern(word, guessed)
        families.setdefault(pattern, []).append(word)
    return families

def choose_family(families: dict, letter: str) -> str:
    most = max(map(len, families.values()))
    left = [p for p in families if len(families[p]) == most]
    least = min(p.count(letter) for p in left)
    left = [p for p in left if p.count(letter) == least]
    for i in range(len(left[0])):
        early = [p for p in left if p[i] == letter]
        if early:
            left = early
    return left[0]

class EvilHangman:
    def __init__(self, words: list[str], length: int, lives: int = 6) -> None:
        self.candidates = [word for word in words if len(word) == length]
        if self.words_left() == 0:
            raise ValueError("There is no word of that length.")
        if lives < 1:
            raise ValueError("You need a life.")
        self.pattern = BLANK * length
        self.lives = lives
        self.guessed = set()

    def words_left(self) -> int:
        return len(self.candidates)

    def check_letter(self, letter: str) -> str:
        # gives back the complaint, or "" if the letter is fine
        if len(letter) != 1:
            return "Exactly one character please."
        if not (letter.isascii() and letter.isalpha()):
            return "That is not in the alphabet."
        if letter in self.guessed:
            return "You have had that letter."
        return ""

    def guess(self, letter: str) -> int:
        if self.status() != "playing":
            raise ValueError("It's over.")
        letter = letter.lower()
        if self.check_letter(letter):
            raise ValueError(self.check_letter(letter))
        self.guessed.add(letter)
        families = word_families(self.candidates, self.guessed)
        kept = choose_family(families, letter)
        if kept == self.pattern:
            self.lives -= 1
        self.pattern = kept
        self.candidates = families[kept]
        return kept.count(letter)

    def time_out(self) -> None:
        if self.status() != "playing":
            raise ValueError("It's over.")
        self.lives -= 1

    def status(self) -> str:
        if BLANK not in self.pattern:
            return "won"
        return "lost" if self.lives == 0 else "playing"

    def final_word(self) -> str:
        return random.choice(self.candidates)

def play(words: list[str]) -> None:
    options = [str(n) for n in {len(word) for word in words}]
    again = True
    while again:
        length = input("Pick a word length: ").strip()
        while not length.isdecimal() or str(int(length)) not in options:
            length = input("Pick another word length: ").strip()
        lives = ""
        while not lives.isdecimal() or int(lives) < 1:
            lives = input("Pick how many lives: ").strip()
        tell = input("Show how many words are possible? y/n ") == "y"
        game = EvilHangman(words, int(length), int(lives))
        while game.status() == "playing":
            print("Pattern:", game.pattern)
            print("Lives:", game.lives)
            print("Letters guessed:", ",".join(sorted(game.guessed)))
            if tell:
                print("Possible words:", game.words_left())
            letter = input("Guess a letter: ").lower()
            complaint = game.check_letter(letter)
            if complaint:
                print(complaint)
            else:
                game.guess(letter)
        if game.status() == "won":
            print("You got it, you win!")
        else:
            print("You lose. The secret word was " + game.final_word())
        again = input("Play again? y/n ") == "y"

if __name__ == "__main__":
    play(load_words(WORD_LIST))
