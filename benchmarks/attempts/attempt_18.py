def load_words(path):
    chest = set()
    with open(path, encoding="utf-8") as scroll:
        for line in scroll:
            w = line.strip().lower()
            if w.encode().isalpha():  # bytes only know a-z
                chest.add(w)
    return sorted(chest, key=len)

def word_pattern(word, guessed):
    cells = list(word)
    for k in range(len(cells)):
        if cells[k] not in guessed:
            cells[k] = "-"
    return "".join(cells)

def word_families(words, guessed):
    crews = {}
    for w in words:
        flag = word_pattern(w, guessed)
        crews[flag] = crews.get(flag) or []
        crews[flag].append(w)
    return crews

def bits(flag, letter):
    value = 0
    for cell in flag:
        value = value * 2 + (1 if cell == letter else 0)
    return value

def choose_family(families, letter):
    scored = []
    for flag in families:
        scored.append([len(families[flag]), -flag.count(letter), bits(flag, letter), flag])
    scored.sort()
    return scored[-1][-1]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [w for w in words if len(w) == length]
        if len(self.candidates) == 0 or lives <= 0:
            raise ValueError("That ship won't sail")
        self.guessed = set()
        self.pattern = "-" * length
        self.lives = lives

    def guess(self, letter):
        if self.status() != "playing":
            raise ValueError("The voyage is done")
        if len(letter) != 1 or not letter.isascii() or not letter.isalpha():
            raise ValueError("One letter, matey")
        letter = letter.lower()
        if letter in self.guessed:
            raise ValueError("Ye tried that")
        self.guessed.add(letter)
        crews = word_families(self.candidates, self.guessed)
        flag = choose_family(crews, letter)
        self.candidates = crews[flag]
        if flag.find(letter) < 0:
            self.lives -= 1
        self.pattern = flag
        return flag.count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("The voyage is done")
        self.lives -= 1

    def status(self):
        if self.pattern == self.candidates[0]:
            return "won"
        elif self.lives > 0:
            return "playing"
        else:
            return "lost"

    def final_word(self):
        return self.candidates[-1]

def play(words):
    print("Ahoy! Guess me word or walk the plank.")
    while True:
        while True:
            n = input("How long be the word? ").strip()
            if n.isdecimal() and [w for w in words if len(w) == int(n)]:
                break
            print("Arr, no such word.")
        while True:
            m = input("How many lives have ye? ").strip()
            if m.isdecimal() and int(m) != 0:
                break
            print("Arr, a proper number.")
        spyglass = input("Spy on how many words remain? (y/n) ")
        game = EvilHangman(words, int(n), int(m))
        while game.status() == "playing":
            print("Map:", game.pattern)
            print("Lives:", game.lives)
            print("Fired:", " ".join(sorted(game.guessed)))
            if spyglass == "y":
                print("Words afloat:", len(game.candidates))
            shot = input("Fire a letter: ")
            try:
                game.guess(shot)
            except ValueError as arr:
                print(arr)
        if game.status() == "won":
            print("Ye win the treasure!")
        else:
            print("Ye lose! Me word was", game.final_word())
        if input("Sail again? (y/n) ") != "y":
            return

if __name__ == "__main__":
    import sys
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
