import sys

BLANK = "-"

# Part 1
def load_words(path):
    all_words = []
    with open(path, "r", encoding="utf-8") as my_file:
        for line in my_file:
            clean = line.strip()
            if clean.isascii() == True and clean.isalpha() == True:
                all_words.append(clean.lower())
    # get rid of duplicates
    all_words = list(set(all_words))
    return all_words

# Part 2
def word_pattern(word, guessed):
    pieces = []
    for character in word:
        if character in guessed:
            pieces.append(character)
        else:
            pieces.append(BLANK)
    return "".join(pieces)

# Part 3
def word_families(words, guessed):
    family_dict = dict()
    for word in words:
        pattern = word_pattern(word, guessed)
        try:
            family_dict[pattern].append(word)
        except KeyError:
            family_dict[pattern] = [word]
    return family_dict

# Part 4
def choose_family(families, letter):
    sizes = []
    for family in families.values():
        sizes.append(len(family))
    largest = max(sizes)
    choices = [p for p in families if len(families[p]) == largest]
    for p in choices:  # A
        if letter not in p:
            return p
    least = min([p.count(letter) for p in choices])  # B
    choices = [p for p in choices if p.count(letter) == least]
    for spot in range(len(choices[0])):  # C
        has_it = [p for p in choices if p[spot] == letter]
        if len(has_it) > 0:
            choices = has_it
    return choices[0]

# Part 5
class EvilHangman:
    def __init__(self, words, length, lives=6):
        if lives < 1:
            raise ValueError("You need at least one life.")
        self.lives = lives
        self.guessed = set()
        self.pattern = length * BLANK
        self.candidates = []
        for word in words:
            if len(word) != length:
                continue
            self.candidates.append(word)
        if not self.candidates:
            raise ValueError("There is no word of that length.")

    def guess(self, letter):
        if self.status() != "playing":
            raise ValueError("The game is already over.")
        lower_letter = letter.lower()
        if len(lower_letter) != 1 or not ("a" <= lower_letter <= "z"):
            raise ValueError("Please type one letter.")
        if lower_letter in self.guessed:
            raise ValueError("That letter was already guessed.")
        self.guessed.add(lower_letter)
        old_pattern = self.pattern
        family_dict = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(family_dict, lower_letter)
        self.candidates = family_dict[self.pattern]
        # nothing changed means it was a miss
        if self.pattern == old_pattern:
            self.lives -= 1
        return old_pattern.count(BLANK) - self.pattern.count(BLANK)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("The game is already over.")
        self.lives -= 1

    def status(self):
        result = "playing"
        if self.lives == 0:
            result = "lost"
        if self.pattern.find(BLANK) == -1:
            result = "won"
        return result

    def final_word(self):
        return self.candidates[0]

# Part 6
def play(words):
    print("Welcome to Hangman!")
    possible_lengths = [str(len(word)) for word in words]
    answer = "y"
    while answer == "y":
        length_text = input("What word length would you like? ").strip()
        while length_text not in possible_lengths:
            length_text = input("Sorry, choose another word length: ").strip()
        lives_text = input("How many lives would you like? ").strip()
        while lives_text.isdecimal() == False or int(lives_text) == 0:
            lives_text = input("Sorry, choose another number of lives: ").strip()
        show_total = input("Would you like to see how many words remain? (y/n) ")
        hangman = EvilHangman(words, int(length_text), int(lives_text))
        while hangman.status() == "playing":
            print(f"Current word: {hangman.pattern}")
            print(f"Lives left: {hangman.lives}")
            print(f"Letters guessed: {' '.join(sorted(hangman.guessed))}")
            if show_total == "y":
                print(f"Words that remain: {len(hangman.candidates)}")
            try:
                hangman.guess(input("What is your guess? "))
            except ValueError as error:
                print("Sorry.", error)
        if hangman.status() == "won":
            print("Great job, you won!")
        else:
            print(f"You lost. The word was {hangman.final_word()}.")
        answer = input("Would you like to play again? (y/n) ")
    print("Thanks for playing!")

if __name__ == "__main__":
    play(load_words(sys.argv[1]))
