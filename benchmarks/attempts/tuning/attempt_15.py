import random

letters = ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
           "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z"]

def check_word(word):
    bad = 0
    for l in word:
        if l not in letters:
            bad += 1
    return bad == 0 and len(word) >= 1

def load_words(path):
    f = open(path, encoding="UTF-8")
    new_list = []
    for l in f.readlines():
        if check_word(l.strip().lower()):
            new_list.append(l.strip().lower())
    f.close()
    return sorted(set(new_list))

def word_pattern(word, guessed):
    new_word = ""
    for l in word:
        if l in guessed:
            new_word += l
        if l not in guessed:
            new_word += "-"
    return new_word

def word_families(words, guessed):
    dictionary = {}
    for word in words:
        dashes = word_pattern(word, guessed)
        if dashes not in dictionary:
            dictionary[dashes] = [word]
        else:
            dictionary[dashes].append(word)
    return dictionary

def tie_break(one, two, letter):
    if letter not in one:
        return one
    if letter not in two:
        return two
    if one.count(letter) < two.count(letter):
        return one
    if two.count(letter) < one.count(letter):
        return two
    i = 0
    while one[i] == two[i]:
        i += 1
    if one[i] == letter:
        return one
    return two

def choose_family(families, letter):
    keep = None
    for dashes in families:
        if keep is None or len(families[dashes]) > len(families[keep]):
            keep = dashes
        elif len(families[dashes]) == len(families[keep]):
            keep = tie_break(keep, dashes, letter)
    return keep

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = []
        for i in range(len(words)):
            if len(words[i]) == length:
                self.candidates.append(words[i])
        if self.candidates == [] or lives < 1:
            raise ValueError("Can't play with that")
        self.guessed = set()
        self.pattern = "-" * length
        self.lives = lives

    def guess(self, letter):
        letter = letter.lower()
        if letter not in letters or letter in self.guessed or self.status() != "playing":
            raise ValueError("Can't guess that")
        self.guessed.add(letter)
        dictionary = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(dictionary, letter)
        self.candidates = dictionary[self.pattern]
        if letter not in self.pattern:
            self.lives -= 1
        return self.pattern.count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("Can't time out")
        self.lives -= 1

    def status(self):
        if self.lives == 0:
            return "lost"
        for l in self.pattern:
            if l == "-":
                return "playing"
        return "won"

    def final_word(self):
        return self.candidates[random.randint(0, len(self.candidates) - 1)]

def play(words):
    sizes = set([len(word) for word in words])
    size = input("Word length? ")
    while not (size.isdecimal() and int(size) in sizes):
        size = input("Word length? ")
    tries = input("Lives? ")
    while not (tries.isdecimal() and int(tries) > 0):
        tries = input("Lives? ")
    show = input("Show how many words remain? (y/n) ")
    game = EvilHangman(words, int(size), int(tries))
    while game.status() == "playing":
        print("Word:", game.pattern)
        print("Lives:", game.lives)
        print("Guessed:", " ".join(sorted(game.guessed)))
        if show == "y":
            print("Words left:", len(game.candidates))
        try:
            game.guess(input("Your guess? "))
        except ValueError:
            print("Type a new letter.")
    if game.status() == "won":
        print("You win.")
    else:
        print("You lose. The word was " + game.final_word() + ".")
    if input("Play again? (y/n) ") == "y":
        play(words)
