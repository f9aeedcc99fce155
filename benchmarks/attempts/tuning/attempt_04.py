def is_letters(text):
    return text != "" and set(text) <= set("abcdefghijklmnopqrstuvwxyz")

def clean(line):
    return line.strip().lower()

def load_words(path):
    with open(path, encoding="utf-8") as f:
        return list(set(filter(is_letters, map(clean, f))))

def show_letter(ch, guessed):
    if ch in guessed:
        return ch
    return "-"

def word_pattern(word, guessed):
    return "".join(show_letter(ch, guessed) for ch in word)

def word_families(words, guessed):
    result = {}
    for word in words:
        result.setdefault(word_pattern(word, guessed), []).append(word)
    return result

def places(pattern, letter):
    return [i for i in range(len(pattern)) if pattern[i] == letter]

def rank(families, pattern, letter):
    where = places(pattern, letter)
    return (-len(families[pattern]), len(where), where)

def choose_family(families, letter):
    return min(families, key=lambda p: rank(families, p, letter))

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [w for w in words if len(w) == length]
        if lives < 1 or not self.candidates:
            raise ValueError("bad settings")
        self.lives = lives
        self.guessed = set()
        self.pattern = "-" * length

    def check_playing(self):
        if self.status() != "playing":
            raise ValueError("The game is over.")

    def check_letter(self, letter):
        if len(letter) != 1 or not is_letters(letter):
            raise ValueError("One letter please.")
        if letter in self.guessed:
            raise ValueError("Already tried.")

    def narrow(self, letter):
        families = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]

    def lose_life(self):
        self.lives -= 1

    def guess(self, letter):
        letter = letter.lower()
        self.check_playing()
        self.check_letter(letter)
        self.guessed.add(letter)
        self.narrow(letter)
        if letter not in self.pattern:
            self.lose_life()
        return self.pattern.count(letter)

    def time_out(self):
        self.check_playing()
        self.lose_life()

    def status(self):
        if "-" not in self.pattern:
            return "won"
        return "lost" if self.lives < 1 else "playing"

    def final_word(self):
        return self.candidates[0]

def ask_number(prompt):
    text = input(prompt).strip()
    if text.isdecimal() and int(text) > 0:
        return int(text)
    return ask_number(prompt)

def ask_length(words):
    length = ask_number("Length? ")
    while not any(len(w) == length for w in words):
        length = ask_number("No such words. Length? ")
    return length

def ask_yes(prompt):
    return input(prompt).strip().lower() == "y"

def show_board(game, show):
    print(game.pattern, "| lives", game.lives, "| tried", " ".join(sorted(game.guessed)))
    if show:
        print(len(game.candidates), "words remain")

def one_game(words):
    game = EvilHangman(words, ask_length(words), ask_number("Lives? "))
    show = ask_yes("Show the count? ")
    while game.status() == "playing":
        show_board(game, show)
        try:
            game.guess(input("Guess? "))
        except ValueError as error:
            print(error)
    print("You", game.status() + ". The word:", game.final_word())

def play(words):
    one_game(words)
    while ask_yes("Again? "):
        one_game(words)

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
