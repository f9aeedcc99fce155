from collections import defaultdict, namedtuple
from string import ascii_lowercase

BLANK = "-"
Settings = namedtuple("Settings", "length lives show")


def clean_lines(path):
    with open(path, encoding="utf-8") as f:
        for line in f:
            yield line.strip().lower()


def load_words(path):
    ok = frozenset(ascii_lowercase)
    return list({w for w in clean_lines(path) if w and ok.issuperset(w)})


def word_pattern(word, guessed):
    hidden = set(word).difference(guessed)
    return word.translate({ord(c): BLANK for c in hidden})


def word_families(words, guessed):
    partition = defaultdict(list)
    for word in words:
        key = word_pattern(word, guessed)
        partition[key].append(word)
    return {key: group for key, group in partition.items()}


def choose_family(families, letter):
    size = max(map(len, families.values()))
    finalists = [key for key, group in families.items() if len(group) == size]
    # "A" sorts before "B", so the earliest letter comes out smallest
    def spelled(key):
        return "".join("A" if c == letter else "B" for c in key)
    return min(finalists, key=lambda key: (key.count(letter), spelled(key)))


def index_by_length(words):
    shelves = defaultdict(list)
    for word in words:
        shelves[len(word)].append(word)
    return shelves


class EvilHangman:
    def __init__(self, words, length, lives=6):
        shelves = index_by_length(words)
        if length not in shelves:
            raise ValueError(f"unsupported length: {length}")
        if lives < 1:
            raise ValueError(f"unsupported lives: {lives}")
        self.candidates = shelves[length]
        self.guessed = set()
        self.lives = lives
        self._cells = [BLANK] * length

    @property
    def pattern(self):
        return "".join(self._cells)

    def guess(self, letter):
        if self.status() != "playing":
            raise ValueError("game already finished")
        letter = letter.lower()
        if letter not in tuple(ascii_lowercase):
            raise ValueError("expected a single letter")
        if letter in self.guessed:
            raise ValueError("letter already played")

        self.guessed.add(letter)
        partition = word_families(self.candidates, self.guessed)
        key = choose_family(partition, letter)
        self.candidates = partition[key]
        self._cells = list(key)

        n_shown = self._cells.count(letter)
        if n_shown == 0:
            self.time_out()  # costs the same as being late
        return n_shown

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("game already finished")
        self.lives -= 1

    def status(self):
        match (BLANK in self._cells, self.lives):
            case (False, _):
                return "won"
            case (True, 0):
                return "lost"
            case _:
                return "playing"

    def final_word(self):
        first, *_ = self.candidates
        return first


def numbers(prompt):
    while True:
        reply = input(prompt).strip()
        if reply.isdecimal():
            yield int(reply)


def ask_settings(words):
    available = set(index_by_length(words))
    length = next(n for n in numbers("Word length: ") if n in available)
    lives = next(n for n in numbers("Lives: ") if n >= 1)
    show = input("Track remaining words? (y/n): ").strip().lower() == "y"
    return Settings(length, lives, show)


def play(words):
    while True:
        cfg = ask_settings(words)
        game = EvilHangman(words, cfg.length, cfg.lives)
        while (state := game.status()) == "playing":
            print(game.pattern, f"lives: {game.lives}", sep="\n")
            print("guessed:", *sorted(game.guessed))
            if cfg.show:
                print("remaining words:", len(game.candidates))
            try:
                game.guess(input("Guess: ").strip())
            except ValueError as e:
                print(f"Oops: {e}")
        print("You win!" if state == "won" else f"You lose! Word: {game.final_word()}")
        if input("Play again? (y/n): ").strip().lower() != "y":
            return
