from string import ascii_lowercase, ascii_uppercase

LOWER = frozenset(ascii_lowercase)
EITHER = LOWER | frozenset(ascii_uppercase)

def load_words(path):
    with open(path, encoding="utf-8") as src:
        bag = {ln.strip().lower() for ln in src} - {""}
    return [w for w in bag if LOWER.issuperset(w)]

def word_pattern(word, guessed):
    visible = set(word) & set(guessed)
    return "".join(ch if ch in visible else "-" for ch in word)

def word_families(words, guessed):
    sets = {}
    for w in words:
        sets.setdefault(word_pattern(w, guessed), set()).add(w)
    return sets

def choose_family(families, letter):
    top = max(len(s) for s in families.values())
    tied = {p for p, s in families.items() if len(s) == top}
    for n in range(0, len(max(tied)) + 1):
        exact = {p for p in tied if p.count(letter) == n}
        if exact:
            return max(exact)
    return max(tied)

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [w for w in words if len(w) == length]
        if lives < 1 or not self.candidates:
            raise ValueError("unplayable")
        self.hits, self.misses = set(), set()
        self.guessed = set()
        self.pattern = "-" * length
        self.lives = lives

    def guess(self, letter):
        if self.status() != "playing" or letter not in EITHER:
            raise ValueError("not allowed")
        letter = letter.lower()
        if letter in self.hits | self.misses:
            raise ValueError("used up")
        sets = word_families(self.candidates, self.guessed | {letter})
        self.pattern = choose_family(sets, letter)
        self.candidates = list(sets[self.pattern])
        if letter in self.pattern:
            self.hits.add(letter)
        else:
            self.misses.add(letter)
            self.lives -= 1
        self.guessed = self.hits | self.misses
        return self.pattern.count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("not allowed")
        self.lives -= 1

    def status(self):
        match ("-" in self.pattern, self.lives):
            case (False, _):
                return "won"
            case (True, 0):
                return "lost"
            case _:
                return "playing"

    def final_word(self):
        return min(self.candidates)

def play(words):
    step = "length"
    while step != "quit":
        match step:
            case "length":
                length = input("# of letters: ").strip()
                if length.isdecimal() and int(length) in {len(w) for w in words}:
                    step = "lives"
            case "lives":
                lives = input("# of lives: ").strip()
                if lives.isdecimal() and int(lives) > 0:
                    step = "setup"
            case "setup":
                show = input("Show # of words? y/n: ") == "y"
                game = EvilHangman(words, int(length), int(lives))
                step = "turn"
            case "turn":
                print(*game.pattern)
                print("Lives:", game.lives)
                print("Wrong:", *sorted(game.misses))
                if show:
                    print("# of words:", len(game.candidates))
                try:
                    game.guess(input("Try: "))
                except ValueError as e:
                    print("Letter", e)
                if game.status() != "playing":
                    step = "end"
            case "end":
                if game.status() == "won":
                    print("Winner!")
                else:
                    print("Game over, you lost ->", game.final_word())
                step = "length" if input("Replay? y/n: ") == "y" else "quit"

if __name__ == "__main__":
    import sys
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
