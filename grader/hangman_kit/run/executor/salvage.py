"""Parsing code that has syntax errors, so that each costs only the function that holds it."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise

from hangman_kit.run.executor.values import Place

NOT_PYTHON = (SyntaxError, ValueError, RecursionError, MemoryError)
FLAGS = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
HEADER = re.compile(r"\s*(?:async +)?(def|class) +(\w+)")
STARTS_A_STATEMENT = re.compile(r"(?!(?:else|elif|except|finally)\b)[A-Za-z_@]")
MOST_ERRORS, MOST_JOINED = 50, 30
SyntaxProblem = tuple[str, Place, str]  # Python's message, its place, and the function's name


class Salvager:
    """Splits one piece into blocks, and puts a stub in place of each function that is unreadable.

    Calling the stub reports the syntax error. Every line keeps its number.
    """

    def __init__(self, code: str, piece: int) -> None:
        self.problems: list[SyntaxProblem] = []
        self._lines, self._piece = code.split("\n"), piece

    def statements(self) -> list[ast.stmt]:
        """Return the top-level statements that can be read."""
        return list(self._block_by_block(0, len(self._lines), ""))

    def _block_by_block(self, start: int, stop: int, indent: str) -> Iterator[ast.stmt]:
        cuts = [start, *self._cuts(start + 1, stop, indent), stop]
        done = start
        for index, (first, last) in enumerate(pairwise(cuts)):
            if first < done or len(self.problems) >= MOST_ERRORS:
                continue
            try:
                yield from self._parse(first, last, indent)
            except NOT_PYTHON as error:
                # A cut may have fallen inside a string or brackets that span lines.
                for end in cuts[index + 2 : index + MOST_JOINED]:
                    if HEADER.match(self._lines[last]):
                        break
                    try:
                        yield from self._parse(first, end, indent)
                    except NOT_PYTHON:
                        continue
                    done = end
                    break
                if done <= first:
                    yield from self._stand_in_for(first, last, indent, error)

    def _cuts(self, start: int, stop: int, indent: str) -> Iterator[int]:
        for number in range(start, stop):
            line = self._lines[number]
            starts = line.startswith(indent) and STARTS_A_STATEMENT.match(line, len(indent))
            if starts and not self._lines[number - 1].lstrip().startswith("@"):
                yield number

    def _parse(self, start: int, stop: int, indent: str) -> list[ast.stmt]:
        """Parse some lines, and compile them too, as that is when a stray `return` is found."""
        above = "\n" * (start - 1) + "class _:\n" if indent else "\n" * start
        code = above + "\n".join(self._lines[start:stop]) + "\n"
        tree: ast.Module = compile(code, "", "exec", FLAGS | ast.PyCF_ONLY_AST, True)
        compile(tree, "", "exec", FLAGS, True)
        return tree.body[0].body if indent else tree.body  # type: ignore[attr-defined]

    def _stand_in_for(
        self, start: int, stop: int, indent: str, error: Exception
    ) -> Iterator[ast.stmt]:
        lines = [number for number in range(start, stop) if self._lines[number].strip()] or [start]
        top = next((n for n in lines if not self._lines[n].lstrip().startswith("@")), start)
        header = HEADER.match(self._lines[top])
        if header and header[1] == "class" and (rescued := self._class(start, top, stop, indent)):
            yield rescued
            return
        line = min(max(getattr(error, "lineno", None) or 0, start + 1), lines[-1] + 1)
        text = getattr(error, "msg", None) or str(error) or "it is nested too deeply"
        self.problems.append((text, (self._piece, line), header[2] if header else ""))
        if header:
            stub = f"def {header[2]}(*_, **__): __unreadable__({text!r}, {(self._piece, line)})"
            try:  # noqa: SIM105
                yield from ast.parse("\n" * top + stub).body
            except SyntaxError:
                pass  # its name is a keyword

    def _class(self, start: int, top: int, stop: int, indent: str) -> ast.ClassDef | None:
        """Return a class whose own first line is sound, with each method parsed on its own."""
        methods = [line for line in self._lines[top + 1 : stop] if HEADER.match(line)]
        head = "\n" * start + "\n".join(self._lines[start : top + 1]) + "\n pass"
        try:
            (node,) = ast.parse(head).body
        except NOT_PYTHON:
            return None
        if indent or not methods or not isinstance(node, ast.ClassDef):
            return None
        inner = methods[0][: -len(methods[0].lstrip())]
        first = next(n for n in range(top + 1, stop) if self._lines[n].strip()[:1] not in "#")
        node.body = list(self._block_by_block(first, stop, inner)) or node.body
        node.end_lineno = stop
        return node
