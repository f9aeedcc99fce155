"""Evil Hangman: the computer never picks a word, and dodges each guess while it can.

After an assignment by Keith Schwarz (Nifty Assignments, SIGCSE 2011).
To play: python evil_hangman.py [WORD_LIST]
"""

import os
import sys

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
    raise NotImplementedError  # your code here


def word_pattern(word: Word, guessed: set[str]) -> Pattern:
    """Return the word with a blank for each letter that is not in `guessed`.

    >>> word_pattern("echo", {"e", "t"})
    'e---'
    >>> word_pattern("else", {"e", "s"})
    'e-se'
    """
    raise NotImplementedError  # your code here


def word_families(words: list[Word], guessed: set[str]) -> Families:
    """Group the words by their pattern. `guessed` includes the newest letter.

    >>> families = word_families(["cool", "good", "hope"], {"o"})
    >>> sorted(families)
    ['-o--', '-oo-']
    >>> sorted(families["-oo-"])
    ['cool', 'good']
    """
    raise NotImplementedError  # your code here


def choose_family(families: Families, letter: str) -> Pattern:
    """Return the pattern of the family to keep, now that `letter` has been guessed.

    Keep the largest. Among equals, keep the one without the letter, then the one that
    shows the letter fewer times, then the one that shows the letter earliest.

    >>> choose_family({"-o--": ["hope"], "-oo-": ["cool", "good"]}, "o")
    '-oo-'
    >>> choose_family({"----": ["cool"], "---e": ["hope"]}, "e")
    '----'
    """
    raise NotImplementedError  # your code here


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
        raise NotImplementedError  # your code here

    def guess(self, letter: str) -> int:
        """Play a letter, and return the number of places that show it: 0 is a miss.

        Upper case counts as lower. Raise ValueError, and change nothing, for anything
        but one letter a-z, for a repeat, and once the game is over.
        """
        raise NotImplementedError  # your code here

    def time_out(self) -> None:
        """Take one life for a guess that came too late, and change nothing else.

        Raise ValueError once the game is over.
        """
        raise NotImplementedError  # your code here

    def status(self) -> str:
        """Return "won" if the pattern has no blank, "lost" at zero lives, else "playing"."""
        raise NotImplementedError  # your code here

    def final_word(self) -> Word:
        """Return the word to show when the game is over: any one of the last candidates."""
        raise NotImplementedError  # your code here


def play(words: list[Word]) -> None:
    """Play at the console, reading one line for each answer.

    Ask for a word length (again until some word has it), the lives (again until a
    whole number above 0), whether to show how many words remain (y or n), guesses
    (again until a new letter) to the end of the game, and whether to play again
    (y starts over at the length, n returns).

    Before each guess, show the pattern, the lives left, the letters guessed and, if
    asked for, the count. At the end, say who won. After a loss, show the word.
    """
    raise NotImplementedError  # your code here


if __name__ == "__main__":
    # This starts a game when you run the file. Put lines that try things out above it.
    folder = os.path.dirname(__file__)
    path = os.path.join(folder, WORD_LIST)
    if len(sys.argv) > 1:  # another list was named
        path = sys.argv[1]
    elif not os.path.exists(path):  # look one folder up
        path = os.path.join(folder, "..", WORD_LIST)
    try:
        word_list = load_words(path)
        if word_list:
            play(word_list)
        else:
            print("No words were read from", path)
    except NotImplementedError:
        print("There is no game yet, because a part is still to be written.")
    except (OSError, UnicodeError) as problem:
        sys.exit(f"Cannot read the word list {path}: {problem}")
    except (EOFError, KeyboardInterrupt):  # Ctrl-D or Ctrl-C
        print("\nGoodbye.")


r"""Question 1:
YOUR ANSWER HERE
"""


r"""Question 2:
YOUR ANSWER HERE
"""
