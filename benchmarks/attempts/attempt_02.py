BLANK = "-"

def load_words(path: str) -> list[str]:
    with open(path, encoding="utf-8") as file:
        cleaned = {line.strip().lower() for line in file}
    return sorted(w for w in cleaned if w.isascii() and w.isalpha())

def word_pattern(word: str, guessed: set[str]) -> str:
    return "".join(c if c in guessed else BLANK for c in word)

def word_families(words: list[str], guessed: set[str]) -> dict:
    groups = {}
    for w in words:
        groups.setdefault(word_pattern(w, guessed), []).append(w)
    return groups

def choose_family(families: dict, letter: str) -> str:
    return min(families, key=lambda p: (
        -len(families[p]),
        p.count(letter),
        [i for i, c in enumerate(p) if c == letter],
    ))

class EvilHangman:
    def __init__(self, words: list[str], length: int, lives: int = 6) -> None:
        self.candidates = [w for w in words if len(w) == length]
        if not self.candidates:
            raise ValueError(f"no words of length {length}")
        if lives < 1:
            raise ValueError("lives must be positive")
        self.pattern, self.lives, self.guessed = BLANK * length, lives, set()

    def guess(self, letter: str) -> int:
        if self.status() != "playing":
            raise ValueError("the game has ended")
        if not (len(letter) == 1 and letter.isascii() and letter.isalpha()):
            raise ValueError("one letter, please")
        if (letter := letter.lower()) in self.guessed:
            raise ValueError("that is a repeat")
        self.guessed |= {letter}
        groups = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(groups, letter)
        self.candidates = groups[self.pattern]
        self.lives -= letter not in self.pattern
        return self.pattern.count(letter)

    def time_out(self) -> None:
        if self.status() != "playing":
            raise ValueError("the game has ended")
        self.lives -= 1

    def status(self) -> str:
        return "won" if BLANK not in self.pattern else "playing" if self.lives > 0 else "lost"

    def final_word(self) -> str:
        return min(self.candidates)

def play(words: list[str]) -> None:
    sizes = {len(w) for w in words}
    while True:
        while not (size := input("How many letters? ").strip()).isdecimal() or int(size) not in sizes:
            print("I have nothing of that size.")
        while not (lives := input("How many lives? ").strip()).isdecimal() or int(lives) == 0:
            print("A positive integer, please.")
        peek = input("Peek at the remaining count? [y/n] ").lower() == "y"
        game = EvilHangman(words, int(size), int(lives))
        while game.status() == "playing":
            print(f"{' '.join(game.pattern)} | lives: {game.lives} | tried: {', '.join(sorted(game.guessed))}")
            if peek:
                print(f"{len(game.candidates)} words remain")
            try:
                game.guess(input("> "))
            except ValueError as err:
                print(f"Oops: {err}")
        print("You won!" if game.status() == "won" else f"You lost: {game.final_word()}")
        if input("Another round? [y/n] ").lower() != "y":
            return

if __name__ == "__main__":
    import sys
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
