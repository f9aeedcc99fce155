"""A student's code, whatever file it came from."""

from dataclasses import dataclass

from hangman_kit.base.messages import printable, shorten
from hangman_kit.spec.result import Location, Notice
from hangman_kit.spec.settings import Version

# The names that the assignment asks for.
INTERFACE = tuple(Version().names.values())
ONLY_TESTS = "It holds tests, and none of the assignment's code."  # a source's `review`


def folder_of(name: str) -> str:
    """Return "a/b/" for "a/b/c.py", and nothing for a bare name."""
    return name[: name.rfind("/") + 1]


@dataclass(frozen=True)
class Cell:
    """Plain Python, with the line numbers that the student sees. It may have a syntax error."""

    code: str
    label: str = ""  # such as "cell 4"; empty for the one cell of a .py file
    file: str = ""  # a further module's path, from the folder of the main file: "helpers.py"


@dataclass(frozen=True)
class Source:
    """The cells of one submission, in the order in which they run."""

    name: str
    cells: tuple[Cell, ...]
    notices: tuple[Notice, ...] = ()  # what reading it brought to light
    modules: tuple[Cell, ...] = ()  # the student's other files, which the cells may import
    review: str = ""  # why a person must look, though the code can be graded
    tests: tuple[Cell, ...] = ()  # each test_*.py, and the files that only those import

    @property
    def pieces(self) -> tuple[Cell, ...]:
        return self.cells + self.modules + self.tests

    def locate(self, cell_index: int, line: int) -> Location:
        """Return a line of one of the pieces, with its text."""
        cell = self.pieces[cell_index]
        text = "".join(cell.code.split("\n", line)[line - 1 : line]).expandtabs(4).rstrip()
        code = text.lstrip()
        file = folder_of(self.name) + cell.file if cell.file else self.name
        return Location(
            file, line, cell.label, printable(shorten(code, 120)), min(len(text) - len(code), 40)
        )
