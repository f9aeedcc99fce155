"""Making a starter from a solution, by its markers."""

import re
from collections.abc import Iterator

from hangman_kit.base.errors import KitError

ANSWER_STUB = "YOUR ANSWER HERE"  # for a written question; nbgrader's own
BEGIN, END = "# BEGIN SOLUTION", "# END SOLUTION"
BLOCK = re.compile(rf"^([ \t]*){BEGIN}[ \t]*\n(.*?)^[ \t]*{END}[ \t]*(?:\n|\Z)", re.M | re.S)


def strip_solution(code: str, name: str = "the solution") -> str:
    """Replace each marked block in a function with a stub, and drop each at the top level."""

    def stub(block: re.Match[str]) -> str:
        return f"{block[1]}raise NotImplementedError  # your code here\n" if block[1] else ""

    markers = [line.strip() for line in code.split("\n") if line.strip() in (BEGIN, END)]
    if not markers or markers != [BEGIN, END] * (len(markers) // 2):
        raise KitError(f"{name}: each answer must stand between `{BEGIN}` and `{END}`.")
    return BLOCK.sub(stub, code).replace('"""\n\n    raise NotImpl', '"""\n    raise NotImpl')


def answer_blocks(code: str) -> Iterator[str]:
    """Yield the text between each pair of markers."""
    return (block[2] for block in BLOCK.finditer(code))
