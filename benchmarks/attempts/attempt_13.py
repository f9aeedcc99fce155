from collections import Counter

Word = str
Pattern = str
Families = dict[Pattern, list[Word]]
BLANK = "-"

def load_words(path: str) -> list[Word]:
    tally = Counter()
    with open(path, encoding="utf-8") as infile:
        for text in infile:
            tally[text.strip().lower()] += 1
    return [text for text in tally if text.isascii() and text.isalpha()]

def word_pattern(word: Word, guessed: set[str]) -> Pattern:
    pattern = ""
    for letter in word:
        pattern += letter if letter in guessed else BLANK
    return pattern

def word_families(words: list[Word], guessed: set[str]) -> Families:
    families: Families = {}
    for word in words:
        pattern = word_pattern(word, guessed)
        family = families.get(pattern, [])
        family.append(word)
        families[pattern] = family
    return families

def choose_family(families: Families, letter: str) -> Pattern:
    sizes = Counter({pattern: len(family) for pattern, family in families.items()})
    top, top_size = sizes.most_common(1)[0]
    rivals = [pattern for pattern in sizes if sizes[pattern] == top_size]
    if len(rivals) > 1:
        top = min(rivals, key=lambda r: (r.count(letter), [c != letter for c in r]))
    return top

class EvilHangman:
    def __init__(self, words: list[Word], length: int, lives: int = 6) -> None:
        if length not in Counter(map(len, words)):
            raise ValueError("There is no word of that length.")
        if not lives >= 1:
            raise ValueError("There must be at least one life.")
        self.candidates = [word for word in words if len(word) == length]
        self.pattern = BLANK * length
        self.lives = lives
        self.guessed = set()
        self.mistakes = 0

    def guess(self, letter: str) -> int:
        if self.status() != "playing":
            raise ValueError("No more guesses can be made.")
        if len(letter) != 1 or not ("a" <= letter <= "z" or "A" <= letter <= "Z"):
            raise ValueError("A guess is one letter.")
        lower = letter.lower()
        if lower in self.guessed:
            raise ValueError("That was guessed earlier.")
        self.guessed.add(lower)
        blanks_before = self.pattern.count(BLANK)
        families = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(families, lower)
        self.candidates = families[self.pattern]
        opened = blanks_before - self.pattern.count(BLANK)
        if opened == 0:
            self.penalise()
        return opened

    def penalise(self) -> None:
        self.mistakes += 1
        self.lives -= 1

    def time_out(self) -> None:
        if self.status() != "playing":
            raise ValueError("The clock has stopped.")
        self.penalise()

    def status(self) -> str:
        result = "playing"
        if self.lives == 0:
            result = "lost"
        if BLANK not in self.pattern:
            result = "won"
        return result

    def final_word(self) -> Word:
        return sorted(self.candidates)[0]

def play(words: list[Word]) -> None:
    available = Counter(len(word) for word in words)
    while True:
        typed = input("Choose a word length: ").strip()
        if not typed.isdecimal() or available[int(typed)] == 0:
            print("Sorry, that length is unavailable.")
            continue
        game = None
        while game is None:
            try:
                game = EvilHangman(words, int(typed), int(input("Choose your lives: ")))
            except ValueError:
                print("Sorry, lives must be a whole number above zero.")
        wants_count = input("Would you like the word count shown? (y/n) ").lower().startswith("y")
        while game.status() == "playing":
            print("=" * 30)
            print(f"Pattern ........ {game.pattern}")
            print(f"Lives .......... {game.lives}")
            print(f"Guessed ........ {''.join(sorted(game.guessed))}")
            if wants_count:
                print(f"Words left ..... {len(game.candidates)}")
            try:
                game.guess(input("Choose a letter: "))
            except ValueError as error:
                print("Sorry.", error)
        if game.status() == "won":
            print(f"You win, with {game.mistakes} mistakes.")
        else:
            print(f"The computer wins. Its word was {game.final_word().upper()}.")
        if not input("Would you like another go? (y/n) ").lower().startswith("y"):
            return

if __name__ == "__main__":
    import sys
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
