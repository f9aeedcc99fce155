import re
from collections import defaultdict

def load_words(path):
    out, seen = [], set()
    with open(path, encoding="utf-8") as handle:
        for raw in handle:
            entry = raw.strip().lower()
            if re.fullmatch("[a-z]+", entry) and entry not in seen:
                out.append(entry)
                seen.add(entry)
    return out

def word_pattern(word, guessed):
    return re.sub(".", lambda m: m[0] if m[0] in guessed else "-", word)

def word_families(words, guessed):
    buckets = defaultdict(list)
    for entry in words:
        buckets[word_pattern(entry, guessed)].append(entry)
    return dict(buckets)

def choose_family(families, letter):
    def rank(pat):
        spots = [m.start() for m in re.finditer(letter, pat)]
        return -len(families[pat]), len(spots), spots
    return sorted(families, key=rank)[0]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        pool = list(filter(lambda w: len(w) == length, words))
        if lives < 1 or not pool:
            raise ValueError("bad settings")
        self.candidates = pool
        self.pattern = "-" * length
        self.guessed = set()
        self.lives = lives

    def _must_be_playing(self):
        if self.status() != "playing":
            raise ValueError("already over")

    def guess(self, letter):
        self._must_be_playing()
        if not re.fullmatch("[a-zA-Z]", letter):
            raise ValueError("expected one letter")
        letter = letter.lower()
        if letter in self.guessed:
            raise ValueError("no repeats")
        self.guessed.add(letter)
        buckets = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(buckets, letter)
        self.candidates = buckets[self.pattern]
        hits = self.pattern.count(letter)
        if not hits:
            self.lives -= 1
        return hits

    def time_out(self):
        self._must_be_playing()
        self.lives -= 1

    def status(self):
        if self.pattern.isalpha():
            return "won"
        return "lost" if self.lives < 1 else "playing"

    def final_word(self):
        return self.candidates[0]

def read_int(label, allowed):
    while True:
        text = input(label).strip()
        if re.fullmatch("[0-9]+", text) and allowed(int(text)):
            return int(text)
        print("[!] rejected")

def play(words):
    lengths = set(map(len, words))
    running = True
    while running:
        n = read_int("length> ", lambda v: v in lengths)
        k = read_int("lives> ", lambda v: v > 0)
        debug = input("show remaining (y/n)> ") == "y"
        game = EvilHangman(words, n, k)
        while game.status() == "playing":
            print("[word] %s\n[lives] %d" % (game.pattern, game.lives))
            print("[guessed] %s" % ",".join(sorted(game.guessed)))
            if debug:
                print("[remaining] %d" % len(game.candidates))
            try:
                game.guess(input("guess> "))
            except ValueError as exc:
                print("[!]", exc)
        print("[%s] %s" % (game.status(), game.final_word()))
        running = input("replay (y/n)> ") == "y"

if __name__ == "__main__":
    import sys
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
