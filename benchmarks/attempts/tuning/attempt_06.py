"""Evil Hangman"""

BLANK = "-"
PLAYING, WON, LOST = "playing", "won", "lost"


def is_plain(s):
    return s.isascii() and s.isalpha()


def load_words(path):
    with open(path, encoding="utf8") as fh:
        unique = set(map(str.lower, map(str.strip, fh)))
    return [*filter(is_plain, unique)]


def word_pattern(word, guessed):
    return "".join([ch if ch in guessed else BLANK for ch in word])


def word_families(words, guessed):
    tagged = [(word_pattern(w, guessed), w) for w in words]
    out = {tag: [] for tag, _ in tagged}
    for tag, w in tagged:
        out[tag].append(w)
    return out


def choose_family(families, letter):
    scored = [
        (len(members), -pat.count(letter), [ch == letter for ch in pat], pat)
        for pat, members in families.items()
    ]
    return max(scored)[-1]


class EvilHangman:
    def __init__(self, words, length, lives=6):
        pool = [w for w in words if len(w) == length]
        if not pool or lives < 1:
            raise ValueError("bad settings")
        self.candidates, self.lives = pool, lives
        self.pattern = BLANK * length
        self.hits, self.misses = set(), set()

    @property
    def guessed(self):
        return self.hits | self.misses

    def guess(self, letter):
        if self.status() != PLAYING:
            raise ValueError("The round has finished.")
        if not (len(letter) == 1 and is_plain(letter)):
            raise ValueError("Exactly one letter, please.")
        letter = letter.lower()
        if letter in self.guessed:
            raise ValueError("You tried that before.")

        options = word_families(self.candidates, self.guessed | {letter})
        board = choose_family(options, letter)
        self.pattern, self.candidates = board, options[board]

        if letter in board:
            self.hits.add(letter)
        else:
            self.misses.add(letter)
            self.lives -= 1
        return sum(ch == letter for ch in board)

    def time_out(self):
        if self.status() != PLAYING:
            raise ValueError("The round has finished.")
        self.lives -= 1

    def status(self):
        return WON if BLANK not in self.pattern else LOST if self.lives < 1 else PLAYING

    def final_word(self):
        return next(iter(self.candidates))

    def __str__(self):
        return "{}\nLives left: {}\nMisses: {}".format(
            " ".join(self.pattern).upper(), self.lives, " ".join(sorted(self.misses))
        )


def one_round(words):
    allowed = {len(w) for w in words}
    while not ((raw := input("How many letters? ").strip()).isdecimal() and int(raw) in allowed):
        print("Pick a length that exists.")
    length = int(raw)
    while not ((raw := input("How many lives? ").strip()).isdecimal() and int(raw)):
        print("Pick a positive number.")
    game = EvilHangman(words, length, int(raw))
    peek = input("Reveal how many words remain? y/n ") in ("y", "Y")

    while game.status() == PLAYING:
        print(game)
        if peek:
            print("Remaining words: {}".format(len(game.candidates)))
        try:
            found = game.guess(input("Pick a letter: "))
        except ValueError as why:
            print(why)
        else:
            print("Hit!" if found else "Miss!")

    endings = {WON: "You won with {}!", LOST: "You lost. My word: {}"}
    print(endings[game.status()].format(game.final_word()))


def play(words):
    one_round(words)
    while input("Play once more? y/n ") in ("y", "Y"):
        one_round(words)
