"""Evil Hangman: the computer never picks a word, and dodges each guess while it can.

After an assignment by Keith Schwarz (Nifty Assignments, SIGCSE 2011).
To play: python evil_hangman.py [WORD_LIST]
"""

import sys
from pathlib import Path

Word = str  # lower-case letters: "good"
Pattern = str  # a letter or a blank for each place: "-oo-"
Families = dict[Pattern, list[Word]]  # {"-oo-": ["cool", "good"], "----": ["ally"]}

BLANK = "-"
WORD_LIST = "wordlists/general.txt"


def load_words(path: str) -> list[Word]:
    """Return the words in a UTF-8 file that has one word a line.

    Strip and lower-case each line. Keep those made only of a-z, each once.
    The lines "Cool", " good ", "it's", "" and "cool" give ["cool", "good"].
    """
    # BEGIN SOLUTION
    with open(path, encoding="utf-8") as file:
        lines = [line.strip().lower() for line in file]
    words = [line for line in lines if line.isascii() and line.isalpha()]
    return list(dict.fromkeys(words))
    # END SOLUTION


def word_pattern(word: Word, guessed: set[str]) -> Pattern:
    """Return the word with a blank for each letter that is not in `guessed`.

    >>> word_pattern("echo", {"e", "t"})
    'e---'
    >>> word_pattern("else", {"e", "s"})
    'e-se'
    """
    # BEGIN SOLUTION
    return "".join([letter if letter in guessed else BLANK for letter in word])
    # END SOLUTION


def word_families(words: list[Word], guessed: set[str]) -> Families:
    """Group the words by their pattern. `guessed` includes the newest letter.

    >>> families = word_families(["cool", "good", "hope"], {"o"})
    >>> sorted(families)
    ['-o--', '-oo-']
    >>> sorted(families["-oo-"])
    ['cool', 'good']
    """
    # BEGIN SOLUTION
    families: Families = {}
    for word in words:
        families.setdefault(word_pattern(word, guessed), []).append(word)
    return families
    # END SOLUTION


def choose_family(families: Families, letter: str) -> Pattern:
    """Return the pattern of the family to keep, now that `letter` has been guessed.

    Keep the largest. Among equals: the one without the letter, then the one that
    shows it fewer times, then the one that shows it earliest.

    >>> choose_family({"-o--": ["hope"], "-oo-": ["cool", "good"]}, "o")
    '-oo-'
    >>> choose_family({"coo-": ["cool"], "-oo-": ["good"]}, "c")
    '-oo-'
    """

    # BEGIN SOLUTION
    def rank(pattern: Pattern) -> tuple[int, int, list[int]]:
        places = [place for place, shown in enumerate(pattern) if shown == letter]
        # A miss shows the letter zero times, so "fewer times" covers it too.
        return -len(families[pattern]), len(places), places

    return min(families, key=rank)
    # END SOLUTION


class EvilHangman:
    """One game. It reads no input and prints nothing.

    >>> game = EvilHangman(["cool", "good", "hope", "ox"], length=4)
    >>> game.guess("o")
    2
    >>> game.pattern, game.lives, game.status()
    ('-oo-', 6, 'playing')
    """

    pattern: Pattern  # the board
    lives: int  # the lives left
    guessed: set[str]  # the letters guessed, hits and misses alike
    candidates: list[Word]  # the words still in play

    def __init__(self, words: list[Word], length: int, lives: int = 6) -> None:
        """Start with every word of this length, and leave `words` unchanged.

        Raise ValueError if no word has that length, or if `lives` is below 1.
        """
        # BEGIN SOLUTION
        self.candidates = [word for word in words if len(word) == length]
        if not self.candidates:
            raise ValueError(f"No word has {length} letters.")
        if lives < 1:
            raise ValueError("A game needs at least one life.")
        self.pattern = BLANK * length
        self.lives = lives
        self.guessed = set()
        # END SOLUTION

    def guess(self, letter: str) -> int:
        """Play a letter, and return the number of places that show it: 0 is a miss.

        Upper case counts as lower. Raise ValueError, and change nothing, for anything
        but one letter a-z, for a repeat, and once the game is over.
        """
        # BEGIN SOLUTION
        if self.status() != "playing":
            raise ValueError("The game is over.")
        if not (len(letter) == 1 and letter.isascii() and letter.isalpha()):
            raise ValueError("Guess one letter, a to z.")
        letter = letter.lower()
        if letter in self.guessed:
            raise ValueError(f"You have already guessed {letter}.")

        self.guessed.add(letter)
        families = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]
        if letter not in self.pattern:
            self.lives -= 1
        return self.pattern.count(letter)
        # END SOLUTION

    def time_out(self) -> None:
        """Take one life for a guess that came too late, and change nothing else.

        Raise ValueError once the game is over.
        """
        # BEGIN SOLUTION
        if self.status() != "playing":
            raise ValueError("The clock has stopped.")
        self.lives -= 1
        # END SOLUTION

    def status(self) -> str:
        """Return "won" if the pattern has no blank, "lost" at zero lives, else "playing"."""
        # BEGIN SOLUTION
        if BLANK not in self.pattern:
            return "won"
        return "playing" if self.lives else "lost"
        # END SOLUTION

    def final_word(self) -> Word:
        """Return the word to show when the game is over: any one of the last candidates."""
        # BEGIN SOLUTION
        return min(self.candidates)
        # END SOLUTION


def play(words: list[Word]) -> None:
    """Play at the console, reading one line for each answer.

    Ask for a word length (again until some word has it), the lives (again until a
    whole number above 0), whether to show how many words remain (y or n), guesses
    (again until a new letter) to the end of the game, and whether to play again
    (y starts over at the length, n returns).

    Before each guess, show the pattern, the lives left, the letters guessed and, if
    asked for, the count. After a loss, show the word.
    """
    # BEGIN SOLUTION
    lengths = {len(word) for word in words}
    while True:
        while (length := ask_number("Word length? ")) not in lengths:
            print("I know no word of that length.")
        game = EvilHangman(words, length, ask_number("Lives? "))
        show_count = ask_yes("Show how many words remain?")
        while game.status() == "playing":
            show_board(game, show_count)
            take_guess(game)
        print("You win!" if game.status() == "won" else "You lose.")
        print(f"The word was {game.final_word()}.")
        if not ask_yes("Play again?"):
            return
    # END SOLUTION


# BEGIN SOLUTION
def ask_number(question: str) -> int:
    """Ask until the answer is a whole number above 0."""
    while True:
        answer = input(question).strip()
        if answer.isdecimal() and int(answer) > 0:
            return int(answer)
        print("Type a whole number above zero.")


def ask_yes(question: str) -> bool:
    """Ask once, and take anything that starts with y as a yes."""
    return input(f"{question} (y/n) ").strip().lower().startswith("y")


def show_board(game: EvilHangman, show_count: bool) -> None:
    """Print what the guesser may know."""
    print(f"\nWord: {game.pattern}")
    print(f"Lives: {game.lives}")
    print("Guessed:", *sorted(game.guessed))
    if show_count:
        print(f"Words left: {len(game.candidates)}")


def take_guess(game: EvilHangman) -> None:
    """Ask until the game accepts a guess."""
    while True:
        try:
            places = game.guess(input("Your guess? ").strip())
        except ValueError as refusal:
            print(refusal)
        else:
            print("Yes!" if places else "No.")
            return


# END SOLUTION
if __name__ == "__main__":
    nearby = [folder / WORD_LIST for folder in Path(__file__).resolve().parents[:2]]
    found = sys.argv[1:] or [str(path) for path in nearby if path.exists()] or [WORD_LIST]
    try:
        play(load_words(found[0]) or sys.exit(f"{found[0]} holds no words."))
    except (OSError, UnicodeError) as problem:
        sys.exit(f"Cannot read the word list {found[0]}: {problem}")
    except (EOFError, KeyboardInterrupt):
        print("\nGoodbye.")
