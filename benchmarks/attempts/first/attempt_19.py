from collections import Counter

PLAYING, WON, LOST = "playing", "won", "lost"

def is_plain(text):
    return len(text) > 0 and all("a" <= ch <= "z" for ch in text)

def load_words(path):
    with open(path, encoding="utf-8") as stream:
        tidy = [entry.strip().lower() for entry in stream]
    return [entry for entry in set(tidy) if is_plain(entry)]

def word_pattern(word, guessed):
    return "".join(ch if ch in guessed else "-" for ch in word)

def word_families(words, guessed):
    patterns = [word_pattern(word, guessed) for word in words]
    families = {pattern: [] for pattern in patterns}
    for pattern, word in zip(patterns, words):
        families[pattern].append(word)
    return families

def choose_family(families, letter):
    def meanness(pattern):
        return len(families[pattern]), -pattern.count(letter), pattern
    return max(families, key=meanness)

class EvilHangman:
    def __init__(self, words, length, lives=6, on_miss=None):
        self.candidates = [word for word in words if len(word) == length]
        if not self.candidates:
            raise ValueError("No words of this length.")
        if lives < 1:
            raise ValueError("At least one life is needed.")
        self.pattern = "-" * length
        self.lives = lives
        self.guessed = set()
        self.on_miss = on_miss

    def guess(self, letter):
        letter = letter.lower()
        if self.status() != PLAYING:
            raise ValueError("Nothing left to guess.")
        if len(letter) > 1 or not is_plain(letter):
            raise ValueError("I need one letter.")
        if letter in self.guessed:
            raise ValueError("I have heard that one.")
        self.guessed.add(letter)
        families = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]
        revealed = self.pattern.count(letter)
        if revealed == 0:
            self.lives -= 1
            if self.on_miss:
                self.on_miss(letter)
        return revealed

    def time_out(self):
        if self.status() != PLAYING:
            raise ValueError("Nothing left to guess.")
        self.lives -= 1

    def status(self):
        if "-" not in self.pattern:
            return WON
        return PLAYING if self.lives > 0 else LOST

    def final_word(self):
        return self.candidates[0]

def ask(question, test):
    reply = input(question)
    while not (reply.isdecimal() and test(int(reply))):
        print("That will not work.")
        reply = input(question)
    return int(reply)

def play(words):
    sizes = Counter(len(word) for word in words)
    while True:
        length = ask("What word length? ", lambda n: sizes[n] > 0)
        lives = ask("How many lives? ", lambda n: n >= 1)
        reveal = input("Show how many words I have left? ").lower() == "y"
        wrong = []
        game = EvilHangman(words, length, lives, on_miss=wrong.append)
        while game.status() == PLAYING:
            print(f"\nWord: {game.pattern}")
            print(f"Lives: {game.lives}")
            print("Misses:", " ".join(wrong))
            if reveal:
                print(f"Words left: {len(game.candidates)}")
            try:
                game.guess(input("What is your guess? "))
            except ValueError as complaint:
                print(complaint)
        if game.status() == WON:
            print("You win, somehow.")
        else:
            print(f"You lose. It was {game.final_word()} all along.")
        if input("Shall we play again? ").lower() != "y":
            print("Bye!")
            return

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
