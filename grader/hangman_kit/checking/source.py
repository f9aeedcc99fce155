"""A student's code, whatever file it came from."""

from dataclasses import dataclass

from hangman_kit.checking.result import Location, Notice
from hangman_kit.checking.text import printable, shorten

# The names that the assignment asks for.
INTERFACE = ("load_words", "word_pattern", "word_families", "choose_family", "EvilHangman", "play")


@dataclass(frozen=True)
class Cell:
    """Plain Python, with the line numbers that the student sees. It may have a syntax error."""

    code: str
    label: str = ""  # such as "cell 4"; empty for the one cell of a .py file


@dataclass(frozen=True)
class Source:
    """The cells of one submission, in the order in which they run."""

    name: str
    cells: tuple[Cell, ...]
    notices: tuple[Notice, ...] = ()  # what reading it brought to light

    def locate(self, cell_index: int, line: int) -> Location:
        """Return a line of a cell, with its text."""
        cell = self.cells[cell_index]
        code = "".join(cell.code.split("\n", line)[line - 1 : line]).strip()
        return Location(self.name, line, cell.label, printable(shorten(code, 120)))
