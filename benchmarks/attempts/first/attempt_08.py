LETTERS = set("abcdefghijklmnopqrstuvwxyz")

def load_words(path):
    keep = set()
    with open(path, encoding="utf-8") as wordfile:
        for item in wordfile:
            item = item.strip().lower()
            if len(item) > 0 and set(item) <= LETTERS:
                keep.add(item)
    return list(keep)

def word_pattern(word, guessed):
    board = ""
    for letter in word:
        if letter in guessed:
            board += letter
        else:
            board += "-"
    return board

def word_families(words, guessed):
    by_pattern = {}
    for word in words:
        board = word_pattern(word, guessed)
        try:
            by_pattern[board].append(word)
        except KeyError:
            by_pattern[board] = [word]
    return by_pattern

def choose_family(families, letter):
    ranked = []
    for board, members in families.items():
        ranked.append((len(members), -board.count(letter), board))
    return max(ranked)[2]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = list(filter(lambda w: len(w) == length, words))
        if lives < 1 or not self.candidates:
            raise ValueError("Impossible game")
        self.lives = lives
        self.pattern = "-" * length
        self.hits = []
        self.misses = []

    @property
    def guessed(self):
        return self.hits + self.misses

    def guess(self, letter):
        letter = letter.lower()
        if letter not in LETTERS:
            raise ValueError("Not a letter.")
        if letter in self.guessed:
            raise ValueError("Already used.")
        if self.status() != "playing":
            raise ValueError("Game over.")
        split = word_families(self.candidates, set(self.guessed + [letter]))
        self.pattern = choose_family(split, letter)
        self.candidates = split[self.pattern]
        if letter in self.pattern:
            self.hits.append(letter)
            return self.pattern.count(letter)
        self.misses.append(letter)
        self.lives -= 1
        return 0

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("Game over.")
        self.lives -= 1

    def status(self):
        if "-" in self.pattern and self.lives > 0:
            return "playing"
        return "won" if self.lives > 0 else "lost"

    def final_word(self):
        return self.candidates[0]

def ask(prompt, allowed=None):
    while True:
        try:
            value = int(input(prompt))
        except ValueError:
            print("Numbers only.")
            continue
        if value > 0 and (allowed is None or value in allowed):
            return value
        print("Try a different number.")

def play(words):
    done = False
    while not done:
        length = ask("Word length: ", {len(w) for w in words})
        lives = ask("Lives: ")
        hint = input("Show words left (y/n)? ").strip().lower()
        hangman = EvilHangman(words, length, lives)
        while hangman.status() == "playing":
            print(" ".join(hangman.pattern).upper())
            print("Lives left:", hangman.lives)
            print("Wrong letters:", " ".join(hangman.misses).upper())
            if hint == "y":
                print("Words left:", len(hangman.candidates))
            try:
                hangman.guess(input("Your guess: "))
            except ValueError as e:
                print(e)
        if hangman.status() == "lost":
            print("You lose! My word was", hangman.final_word().upper())
        else:
            print("You win!")
        done = input("Play again (y/n)? ").strip().lower() != "y"

def main():
    play(load_words("wordlists/general.txt"))

if __name__ == "__main__":
    main()
