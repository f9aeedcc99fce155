import sys

def load_words(path):
    with open(path, encoding="utf-8") as f:
        lines = [x.strip().lower() for x in f]
    return list({x for x in lines if x.isalpha() and x.isascii()})

def word_pattern(word, guessed):
    return "".join([c if c in guessed else "-" for c in word])

def word_families(words, guessed):
    groups = {}
    for w in words:
        groups.setdefault(word_pattern(w, guessed), []).append(w)
    return groups

def choose_family(families, letter):
    def score(pat):
        return (len(families[pat]), -pat.count(letter), [c == letter for c in pat])
    return max(families, key=score)

class EvilHangman:
    def __init__(self, words, length, lives=6):
        if lives < 1:
            raise ValueError("need at least one life")
        self.candidates = [w for w in words if len(w) == length]
        if not self.candidates:
            raise ValueError("no words that long")
        self.pattern = "-" * length
        self.lives = lives
        self.guessed = set()

    def is_over(self):
        return self.lives <= 0 or "-" not in self.pattern

    def guess(self, letter):
        if self.is_over():
            raise ValueError("game over")
        if not (len(letter) == 1 and letter.isascii() and letter.isalpha()):
            raise ValueError("one letter please")
        letter = letter.lower()
        if letter in self.guessed:
            raise ValueError("already tried")
        self.guessed.add(letter)
        groups = word_families(self.candidates, self.guessed)
        best = choose_family(groups, letter)
        self.pattern, self.candidates = best, groups[best]
        hits = best.count(letter)
        if hits == 0:
            self.lives -= 1
        return hits

    def time_out(self):
        if self.is_over():
            raise ValueError("game over")
        self.lives -= 1

    def status(self):
        if not self.is_over():
            return "playing"
        return "lost" if "-" in self.pattern else "won"

    def final_word(self):
        return min(self.candidates)

def ask(question, ok):
    while True:
        reply = input(question).strip().lower()
        if ok(reply):
            return reply
        print("Sorry, that doesn't work.")

def play(words):
    sizes = {len(w) for w in words}
    while True:
        n = int(ask("How long is the word? ", lambda s: s.isdecimal() and int(s) in sizes))
        lives = int(ask("How many lives? ", lambda s: s.isdecimal() and int(s) > 0))
        peek = ask("Show the word count? ", lambda s: s in ("y", "n")) == "y"
        game = EvilHangman(words, n, lives)
        while not game.is_over():
            print()
            print(" ".join(game.pattern))
            print(f"{game.lives} lives left")
            print("Tried:", ", ".join(sorted(game.guessed)))
            if peek:
                print(f"{len(game.candidates)} words remain")
            try:
                game.guess(input("Guess: ").strip())
            except ValueError as err:
                print(err)
        if game.status() == "lost":
            print(f"You lost! It was {game.final_word()}.")
        else:
            print(f"You won! It was {game.pattern}.")
        if ask("Play again? ", lambda s: s in ("y", "n")) == "n":
            return

if __name__ == "__main__":
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
