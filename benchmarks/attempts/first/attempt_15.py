import os

def load_words(path):
    # a set gets rid of the doubles
    answer = set()
    with open(path, encoding="utf-8") as f:
        for word in f.read().splitlines():
            word = word.strip().lower()
            if word.isalpha() and word.isascii():
                answer.add(word)
    return list(answer)

def word_pattern(word, guessed):
    answer = ""
    for character in word:
        if character in guessed:
            answer += character
        else:
            answer += "-"
    return answer

def word_families(words, guessed):
    answer = {}
    for word in words:
        key = word_pattern(word, guessed)
        if key not in answer:
            answer[key] = []
        answer[key].append(word)
    return answer

def choose_family(families, letter):
    table = [[len(families[key]), -key.count(letter), key] for key in families]
    table.sort()
    return table[-1][-1]

class EvilHangman:
    guessed: list

    def __init__(self, words, length, lives=6):
        self.guessed = []
        self.lives = lives
        self.pattern = "-" * length
        self.candidates = [word for word in words if len(word) == length]
        if lives < 1 or len(self.candidates) == 0:
            raise ValueError("Game can not be made")

    def guess(self, letter):
        letter = letter.lower()
        if self.status() != "playing":
            raise ValueError("Game is over")
        if len(letter) != 1 or not letter.isalpha() or not letter.isascii():
            raise ValueError("Must be one letter")
        if letter in self.guessed:
            raise ValueError("Letter was used")
        self.guessed.append(letter)
        families = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]
        times = self.pattern.count(letter)
        if times == 0:
            self.lives -= 1
        return times

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("Game is over")
        self.lives -= 1

    def status(self):
        if "-" not in self.pattern:
            return "won"
        elif self.lives == 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def show_board(game, extra):
    print("Word:", game.pattern)
    print("Lives:", game.lives)
    print("Guessed:", *game.guessed)
    if extra == "y":
        print("Words left:", len(game.candidates))

def play(words):
    while True:
        a = input("Word length? ")
        while not a.isdecimal() or not [w for w in words if len(w) == int(a)]:
            a = input("Word length? ")
        b = input("Lives? ")
        while not b.isdecimal() or int(b) <= 0:
            b = input("Lives? ")
        extra = input("Show how many words remain? (y/n) ")
        game = EvilHangman(words, int(a), int(b))
        while game.status() == "playing":
            show_board(game, extra)
            try:
                game.guess(input("Your guess? "))
            except ValueError as error:
                print(error)
        if game.status() == "lost":
            print("You lose. The word was " + game.final_word() + ".")
        else:
            print("You win. The word was " + game.pattern + ".")
        again = input("Play again? (y/n) ")
        if again == "n" or again == "N":
            break

if __name__ == "__main__":
    play(load_words(os.path.join("wordlists", "general.txt")))
