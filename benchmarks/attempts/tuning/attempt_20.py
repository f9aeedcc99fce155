import sys

Word = str
Pattern = str
Families = dict[Pattern, list[Word]]
BLANK = "-"


def load_words(path: str) -> list[Word]:
    with open(path, encoding="utf-8") as word_file:
        stripped = [line.strip() for line in word_file]
    lowered = [text.lower() for text in stripped]
    alphabetic = [text for text in lowered if text.isalpha()]
    english = [text for text in alphabetic if text.isascii()]
    return list(set(english))


def word_pattern(word: Word, guessed: set[str]) -> Pattern:
    slots = [BLANK if char not in guessed else char for char in word]
    return "".join(slots)


def word_families(words: list[Word], guessed: set[str]) -> Families:
    pattern_of = {word: word_pattern(word, guessed) for word in words}
    grouped = {}
    for word, pattern in pattern_of.items():
        if pattern not in grouped:
            grouped[pattern] = []
        grouped[pattern].append(word)
    return grouped


def largest_only(families: Families) -> list[Pattern]:
    sizes = {pattern: len(group) for pattern, group in families.items()}
    target = max(sizes.values())
    return [pattern for pattern in sizes if sizes[pattern] == target]


def fewest_only(patterns: list[Pattern], letter: str) -> list[Pattern]:
    counts = [pattern.count(letter) for pattern in patterns]
    target = min(counts)
    return [pattern for pattern, n in zip(patterns, counts) if n == target]


def earliest(patterns: list[Pattern], letter: str) -> Pattern:
    column = 0
    while len(patterns) > 1:
        showing = [pattern for pattern in patterns if pattern[column] == letter]
        patterns = showing or patterns
        column += 1
    return patterns[0]


def choose_family(families: Families, letter: str) -> Pattern:
    contenders = largest_only(families)
    contenders = fewest_only(contenders, letter)  # zero times is step A
    return earliest(contenders, letter)


class EvilHangman:
    def __init__(self, words: list[Word], length: int, lives: int = 6) -> None:
        self.pattern = BLANK * length
        self.lives = lives
        self.guessed = set()
        self.candidates = [word for word in words if len(word) == length]
        if lives < 1 or not self.candidates:
            raise ValueError("That game can't be set up.")

    def problem_with(self, letter: str) -> str:
        if self.status() != "playing":
            return "The game's over."
        if len(letter) != 1 or not (letter.isascii() and letter.isalpha()):
            return "Just one letter, please."
        if letter in self.guessed:
            return "You've had that one."
        return ""

    def guess(self, letter: str) -> int:
        letter = letter.lower()
        problem = self.problem_with(letter)
        if problem:
            raise ValueError(problem)
        self.guessed.add(letter)
        grouped = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(grouped, letter)
        self.candidates = grouped[self.pattern]
        appearances = self.pattern.count(letter)
        if appearances == 0:
            self.lives -= 1
        return appearances

    def time_out(self) -> None:
        if self.status() != "playing":
            raise ValueError("The game's over.")
        self.lives -= 1

    def status(self) -> str:
        if set(self.candidates[0]) <= self.guessed:
            return "won"
        if self.lives == 0:
            return "lost"
        return "playing"

    def final_word(self) -> Word:
        return self.candidates[0]


def ask_until(prompt: str, is_fine) -> int:
    answer = input(prompt).strip()
    while not (answer.isdecimal() and is_fine(int(answer))):
        print("Hmm, that won't do.")
        answer = input(prompt).strip()
    return int(answer)


def play(words: list[Word]) -> None:
    lengths = {len(word) for word in words}
    rematch = "y"
    while rematch == "y":
        length = ask_until("How long a word? ", lambda n: n in lengths)
        lives = ask_until("How many lives? ", lambda n: n >= 1)
        tally = input("Shall I say how many words remain? (y/n) ")
        game = EvilHangman(words, length, lives)
        while game.status() == "playing":
            print(f"\n  {game.pattern}\n  Lives: {game.lives}")
            print(f"  Tried: {' '.join(sorted(game.guessed))}")
            if tally == "y":
                print(f"  Words remaining: {len(game.candidates)}")
            try:
                game.guess(input("Which letter? "))
            except ValueError as complaint:
                print(complaint)
        outcome = "Well done, you win" if game.status() == "won" else "Bad luck, you lose"
        print(f"{outcome}. The word was {game.final_word()}.")
        rematch = input("Fancy another game? (y/n) ")


if __name__ == "__main__":
    play(load_words(sys.argv[1] if sys.argv[1:] else "wordlists/general.txt"))
