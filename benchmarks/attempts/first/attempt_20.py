def load_words(path):
    good_words = set()
    with open(path, encoding="utf-8") as document:
        for each in document:
            each = each.strip().lower()
            if each.isalpha():
                if each.isascii():
                    good_words.add(each)
    return list(good_words)

def word_pattern(word, guessed):
    new_word = ""
    for each in word:
        if each in guessed:
            new_word = new_word + each
        else:
            new_word = new_word + "-"
    return new_word

def word_families(words, guessed):
    my_dict = {}
    for each in words:
        my_dict.setdefault(word_pattern(each, guessed), []).append(each)
    return my_dict

def choose_family(families, letter):
    my_list = []
    for each in families:
        my_list.append((len(families[each]), -each.count(letter), each))
    my_list.sort(reverse=True)
    return my_list[0][2]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [each for each in words if len(each) == length]
        if self.candidates == [] or lives < 1:
            raise ValueError("Error")
        self.board = ["-"] * length
        self.lives = lives
        self.guessed = []

    @property
    def pattern(self):
        return "".join(self.board)

    def guess(self, letter):
        letter = letter.lower()
        if not (letter.isalpha() and letter.isascii() and len(letter) == 1):
            raise ValueError("Error: not a letter")
        if letter in self.guessed or self.status() != "playing":
            raise ValueError("Error: can't use that")
        self.guessed.append(letter)
        my_dict = word_families(self.candidates, self.guessed)
        chosen = choose_family(my_dict, letter)
        self.candidates = my_dict[chosen]
        counter = 0
        for i in range(len(chosen)):
            if chosen[i] == letter:
                self.board[i] = letter
                counter += 1
        if counter == 0:
            self.lives -= 1
        return counter

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("Error: game over")
        self.lives -= 1

    def status(self):
        if "-" not in self.board:
            return "won"
        return "lost" if self.lives == 0 else "playing"

    def final_word(self):
        return self.candidates[0]

def play(words):
    stage = "length"
    while stage != "quit":
        if stage == "length":
            length = input("Type the word length: ")
            if length.isdecimal() and int(length) in [len(each) for each in words]:
                stage = "lives"
        elif stage == "lives":
            lives = input("Type the lives: ")
            if lives.isdecimal() and int(lives) > 0:
                show = input("Show words remaining? y or n: ")
                game = EvilHangman(words, int(length), int(lives))
                stage = "guess"
        elif game.status() == "playing":
            print(" ".join(game.board))
            print("Lives =", game.lives)
            print("Guessed =", game.guessed)
            if show == "y":
                print("Words remaining =", len(game.candidates))
            try:
                game.guess(input("Type a guess: "))
            except ValueError as message:
                print(message)
        else:
            print("You " + game.status() + "! The word was " + game.final_word())
            stage = "length" if input("Play again? y or n: ") == "y" else "quit"

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
