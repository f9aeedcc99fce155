import random

def load_words(path):
    unique = {}
    with open(path, encoding="utf-8") as my_file:
        for row in my_file:
            row = row.strip()
            if row.isalpha() and row.isascii():
                unique[row.lower()] = True
    return list(unique)

def word_pattern(word, guessed):
    shown = []
    for char in word:
        if char not in guessed:
            shown.append("-")
            continue
        shown.append(char)
    return "".join(shown)

def word_families(words, guessed):
    patterns = [word_pattern(word, guessed) for word in words]
    families = {pattern: [] for pattern in patterns}
    for pattern, word in zip(patterns, words):
        families[pattern].append(word)
    return families

def choose_family(families, letter):
    # least important sort goes first
    order = sorted(families, reverse=True)
    order.sort(key=lambda pattern: pattern.count(letter))
    order.sort(key=lambda pattern: len(families[pattern]), reverse=True)
    return order[0]

class EvilHangman:
    guessed = []

    def __init__(self, words, length, lives=6):
        self.all_words = [word for word in words if len(word) == length]
        if len(self.all_words) < 1:
            raise ValueError("no word is that long")
        if lives < 1:
            raise ValueError("too few lives")
        self.candidates = self.all_words[:]
        self.guessed = []
        self.pattern = "-" * length
        self.lives = lives

    def guess(self, letter):
        if not self.status() == "playing":
            raise ValueError("it's over")
        elif len(letter) != 1 or not letter.isalpha() or not letter.isascii():
            raise ValueError("that's not a letter")
        elif letter.lower() in self.guessed:
            raise ValueError("you said that before")
        letter = letter.lower()
        self.guessed.append(letter)
        families = word_families(self.candidates, set(self.guessed))
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]
        if self.pattern.count(letter) == 0:
            self.lives -= 1
        return self.pattern.count(letter)

    def time_out(self):
        if not self.status() == "playing":
            raise ValueError("it's over")
        self.lives -= 1

    def status(self):
        if self.lives == 0:
            return "lost"
        elif "-" in self.pattern:
            return "playing"
        return "won"

    def final_word(self):
        return random.choice(self.candidates)

def play(words):
    options = [str(n) for n in {len(word) for word in words}]
    while True:
        print("*** HANGMAN ***")
        size = input("Pick a word size! ").strip()
        while size.lstrip("0") not in options:
            size = input("Hmm, pick another size! ").strip()
        hearts = input("Pick your lives! ").strip()
        while not (hearts.isdecimal() and int(hearts) >= 1):
            hearts = input("Hmm, pick your lives again! ").strip()
        hint = input("Want to know how many words are left? y/n ")
        game = EvilHangman(words, int(size), int(hearts))
        while game.status() == "playing":
            print("The word so far is", game.pattern)
            print("You still have", game.lives, "lives")
            print("You have tried", game.guessed)
            if hint == "y":
                print("Psst...", len(game.candidates), "words left")
            try:
                print("Yes!" if game.guess(input("Guess! ")) else "Not there!")
            except ValueError as oops:
                print("Hey,", oops)
        if game.status() == "won":
            print("Yay, you won :)")
        else:
            print("Aww, you lost :( It was", game.final_word())
        if input("Go again? y/n ") == "n":
            print("Thanks for playing!")
            return

if __name__ == "__main__":
    import sys
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
