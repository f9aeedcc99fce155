def clean(line):
    line = line.strip().lower()
    if line.isascii() and line.isalpha():
        return line
    return None

def load_words(path):
    with open(path, encoding="utf-8") as fp:
        return list({clean(line) for line in fp} - {None})

def word_pattern(word, guessed):
    return "".join("-" if ch not in guessed else ch for ch in word)

def word_families(words, guessed):
    out = {}
    for wd in words:
        out.setdefault(word_pattern(wd, guessed), []).append(wd)
    return out

def choose_family(families, letter):
    scores = {pt: (len(ws), -pt.count(letter), pt) for pt, ws in families.items()}
    return max(scores, key=scores.get)

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self._pool = [wd for wd in words if len(wd) == length]
        if not self._pool or lives < 1:
            raise ValueError("bad settings")
        self._letters = []
        self.lives = lives
        self.pattern = "-" * length

    @property
    def candidates(self):
        return list(self._pool)

    @property
    def guessed(self):
        return set(self._letters)

    @property
    def over(self):
        return self.status() != "playing"

    def guess(self, letter):
        ch = letter.lower()
        if self.over:
            raise ValueError("The game has finished.")
        if len(ch) != 1 or clean(ch) is None:
            raise ValueError("One letter only.")
        if ch in self._letters:
            raise ValueError("Guessed already.")
        self._letters.append(ch)
        fams = word_families(self._pool, self.guessed)
        self.pattern = choose_family(fams, ch)
        self._pool = fams[self.pattern]
        found = self.pattern.count(ch)
        self.lives -= 0 if found else 1
        return found

    def time_out(self):
        if self.over:
            raise ValueError("The game has finished.")
        self.lives -= 1

    def status(self):
        if "-" not in self.pattern:
            return "won"
        return "playing" if self.lives else "lost"

    def final_word(self):
        return self._pool[0]

def ask(prompt, low, choices=None):
    while True:
        raw = input(prompt).strip()
        if raw.isdecimal() and int(raw) >= low:
            if choices is None or int(raw) in choices:
                return int(raw)
        print("Hmm, try something else.")

def play(words):
    lengths = sorted({len(wd) for wd in words})
    while True:
        game = EvilHangman(words, ask("Length of the word: ", 1, lengths), ask("Lives: ", 1))
        verbose = input("Show candidates count? ").strip() in ("y", "Y")
        while not game.over:
            print("Word:", " ".join(game.pattern))
            print("Lives:", game.lives, "| Guessed:", " ".join(sorted(game.guessed)))
            if verbose:
                print("Candidates:", len(game.candidates))
            try:
                print("Hit!" if game.guess(input("Guess: ")) else "Miss!")
            except ValueError as exc:
                print(exc)
        if game.status() == "won":
            print("You win.")
        else:
            print("You lose. Word:", game.final_word())
        if input("Play again? ").strip() not in ("y", "Y"):
            break

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
