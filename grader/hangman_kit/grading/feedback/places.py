"""Looking up definitions and lines in a student's code."""

import re

from hangman_kit.run.program import Program
from hangman_kit.run.replies import Definition
from hangman_kit.spec.result import Location


def start_of(program: Program, name: str) -> Location:
    """Return the line where a definition that counts begins, or else the file's first."""
    found = [one.location for one in program.outline if one.name == name]
    return found[-1] if found else program.source.locate(0, 1)


def holder_of(program: Program, place: Location) -> Definition | None:
    """Return the innermost definition that holds a line."""
    return next((one for one in reversed(program.outline) if one.holds(place)), None)


def lines_with(program: Program, pattern: str) -> list[Location]:
    """Return the lines of the code in which a regular expression is found."""
    return [
        program.source.locate(index, number)
        for index, piece in enumerate(program.source.pieces)
        for number, line in enumerate(piece.code.split("\n"), 1)
        if re.search(pattern, line)
    ]
