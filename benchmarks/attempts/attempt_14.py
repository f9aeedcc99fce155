def only_letters(s):
    return s != "" and s.strip("abcdefghijklmnopqrstuvwxyz") == ""

def load_words(path):
    with open(path, encoding="utf-8") as f:
        everything = set(line.strip().lower() for line in f)
    return [s for s in everything if only_letters(s)]

def word_pattern(word, guessed):
    if len(word) <= 1:
        return word if word in guessed else "-" * len(word)
    mid = len(word) // 2
    return word_pattern(word[:mid], guessed) + word_pattern(word[mid:], guessed)

def word_families(words, guessed):
    result = {}
    for w in words:
        result.setdefault(word_pattern(w, guessed), []).append(w)
    return result

def earliest(patterns, letter, i):
    if len(patterns) == 1 or i == len(patterns[0]):
        return patterns[0]
    showing = [p for p in patterns if p[i] == letter]
    return earliest(showing or patterns, letter, i + 1)

def choose_family(families, letter):
    size = max(map(len, families.values()))
    big = [p for p in families if len(families[p]) == size]
    times = min(p.count(letter) for p in big)
    return earliest([p for p in big if p.count(letter) == times], letter, 0)

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.pattern = "-" * length
        self.candidates = [w for w in words if len(w) == length]
        self.guessed = set()
        self.lives = lives
        if not (self.candidates and lives > 0):
            raise ValueError("invalid game")

    def guess(self, letter):
        if letter.isascii() and letter != letter.lower():
            return self.guess(letter.lower())
        if len(letter) != 1 or not only_letters(letter) or letter in self.guessed:
            raise ValueError("invalid letter")
        if self.status() != "playing":
            raise ValueError("invalid time")
        self.guessed = self.guessed | {letter}
        options = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(options, letter)
        self.candidates = options[self.pattern]
        if letter not in self.pattern:
            self.time_out()  # same cost as a miss
        return self.pattern.count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("invalid time")
        self.lives -= 1

    def status(self):
        if only_letters(self.pattern):
            return "won"
        if self.lives <= 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def get_length(words):
    s = input("Give me a length: ").strip()
    if s.isdecimal() and int(s) in map(len, words):
        return int(s)
    print("Can't do that length.")
    return get_length(words)

def get_lives():
    s = input("Give me a number of lives: ").strip()
    if s.isdecimal() and int(s) > 0:
        return int(s)
    print("Can't do that many.")
    return get_lives()

def take_turns(game, counting):
    if game.status() != "playing":
        return
    print(game.pattern, "with", game.lives, "lives; guessed so far:", *sorted(game.guessed))
    if counting:
        print("Still possible:", len(game.candidates))
    try:
        game.guess(input("Give me a letter: "))
    except ValueError:
        print("Can't use that.")
    take_turns(game, counting)

def play(words):
    game = EvilHangman(words, get_length(words), get_lives())
    take_turns(game, input("Count the possible words? (y/n) ") == "y")
    if game.status() == "won":
        print("You found it. You win.")
    else:
        print("I win! I had", game.final_word())
    if input("Start over? (y/n) ") == "y":
        play(words)

if __name__ == "__main__":
    import sys
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
