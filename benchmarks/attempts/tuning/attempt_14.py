import re

BLANK = "-"


class GameError(ValueError):
    pass


def load_words(path):
    vocab = set()
    with open(path, mode="rt", encoding="utf-8") as stream:
        for entry in stream:
            entry = entry.strip().lower()
            if entry and not re.search("[^a-z]", entry):
                vocab.add(entry)
    return sorted(vocab)


def mask(char, guessed):
    if char in guessed:
        return char
    return BLANK


def word_pattern(word, guessed):
    return "".join([mask(char, guessed) for char in word])


def word_families(words, guessed):
    clusters = {}
    for word in words:
        look = word_pattern(word, guessed)
        if look not in clusters:
            clusters[look] = set()
        clusters[look].add(word)
    return {look: list(group) for look, group in clusters.items()}


def earliness(look, letter):
    # read the pattern as a binary number
    total = 0
    for char in look:
        total = total * 2 + (char == letter)
    return total


def choose_family(families, letter):
    return max(
        families,
        key=lambda look: (
            len(families[look]),
            letter not in look,
            -look.count(letter),
            earliness(look, letter),
        ),
    )


class EvilHangman:
    def __init__(self, words, length, lives=6):
        matching = [word for word in words if len(word) == length]
        if not matching:
            raise GameError("Nothing in the list has that length.")
        if lives <= 0:
            raise GameError("Start with a life or more.")
        self.candidates = matching
        self.history = []
        self.lives = lives
        self.pattern = "".join(BLANK for _ in range(length))

    @property
    def guessed(self):
        return set(self.history)

    def guess(self, letter):
        letter = letter.lower()
        if self.status() != "playing":
            raise GameError("This game is done.")
        if re.fullmatch("[a-z]", letter) is None:
            raise GameError("Letters only, one at a time.")
        if letter in self.history:
            raise GameError("You've used that letter.")
        self.history.append(letter)
        clusters = word_families(self.candidates, self.guessed)
        look = choose_family(clusters, letter)
        self.candidates = clusters[look]
        self.pattern = look
        matches = len(re.findall(letter, look))
        if matches == 0:
            self.lives -= 1
        return matches

    def time_out(self):
        if self.status() != "playing":
            raise GameError("This game is done.")
        self.lives -= 1

    def status(self):
        solved = BLANK not in self.pattern
        dead = self.lives == 0
        return "won" if solved else ("lost" if dead else "playing")

    def final_word(self):
        return max(self.candidates)


class Console:
    def __init__(self, words):
        self.words = words

    def number(self, prompt):
        text = input(prompt)
        while not re.fullmatch(r"\s*0*[1-9][0-9]*\s*", text):
            text = input("Positive whole numbers only. " + prompt)
        return int(text)

    def run(self):
        length = self.number("Word length >> ")
        while all(len(word) != length for word in self.words):
            length = self.number("None of those. Word length >> ")
        game = EvilHangman(self.words, length, lives=self.number("Lives >> "))
        spoil = input("Show words remaining? y/n >> ") == "y"
        while game.status() == "playing":
            print(f"[ {game.pattern} ]  Lives: {game.lives}  Used: {' '.join(game.history)}")
            if spoil:
                print(f"({len(game.candidates)} words remaining)")
            try:
                game.guess(input("Guess >> "))
            except GameError as oops:
                print(oops)
        print(f"You {game.status()}! The word was '{game.final_word()}'.")
        return input("Play again? y/n >> ") == "y"


def play(words):
    console = Console(words)
    while console.run():
        print()
