"""Parsing code that has syntax errors: mending a slip, or giving up on just one function."""

import ast
import keyword
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from hangman_kit.run.executor.values import Place, Tagged, fault

HEADER = re.compile(r"\s*(?:async +)?(def|class) +(\w+)")
CODE = re.compile(r"""(?:"[^"]*"|'[^']*'|[^#])*""")  # a line up to its comment
TYPOGRAPHY = str.maketrans("\u201c\u201d\u2018\u2019\u2013\u2212\u00a0", "\"\"''-- ", "\u200b")
BRACKETS = {"(": ")", "[": "]", "{": "}"}
SUBSTITUTIONS = (
    (r"^(\s*)(?:else +if|elseif)\b", r"\1elif"),
    (r"(\b(?:if|elif|while)\b.*?[^=!<>:])=(?!=)", r"\1=="),
    (r"=([<>])", r"\1="),
    (r"^(\s*print) +([\"'\w].*)", r"\1(\2)"),
    (r"[;:]?$", ":"),
    (r"[)\]](:?)$", r"\1"),
    (r"""(\{[\w.]+)(["'])""", r"\1}\2"),
    (r"""^([^"']*(["'])[^"']*?)(\)*:?)$""", r"\1\2\3"),
)
FIELD = r"\{(?:[^{}]|\{[^{}]*\})*\}"
F_STRING = re.compile(rf"""\b[fF]("|')(?:\{{\{{|{FIELD}|\\.|(?!\1)[^{{\\\n])*\1""")
Mending = tuple[int, str, list[str]]  # a line, the kind of repair, and its rival readings


def mendings(lines: list[str], block: range, error: int) -> Iterator[Mending]:
    """Yield the repairs to try for an error at a line. Python often notices one a line late.

    The kinds are "slip", which has a price if it is in a function; "text", for a line that belongs
    to no function; and "newer", for what is right in a later Python.
    """
    above = [n for n in reversed(block) if n <= error and lines[n].strip()[:1] not in "#"]
    is_defined = any(HEADER.match(lines[n]) for n in block)
    kind = "slip" if is_defined else "text"
    for number in above[:2]:
        line = lines[number]
        yield number, "newer", [_for_an_older_python(line)]
        is_litter = number == error and not _indent(line) and not STARTS_A_STATEMENT.match(line)
        if is_litter or is_stray(lines, number) or _is_prose(line):
            depth = next((_indent(lines[n]) for n in above if HEADER.match(lines[n])), None)
            yield number, "slip" if depth is not None and depth < _indent(line) else "text", [""]
        yield number, kind, [line.translate(TYPOGRAPHY).expandtabs(4)]
        code = next(CODE.finditer(line))[0].rstrip()
        for pattern, new in SUBSTITUTIONS:
            yield number, kind, [re.sub(pattern, new, code, count=1)]
        yield number, kind, [_closed(code)]
    indents = [_indent(lines[n]) for n in block if lines[n].strip() and _indent(lines[n])]
    step = 4 if 2 * len([indent for indent in indents if indent % 4 == 0]) >= len(indents) else 2
    for number in above:
        if off := _indent(lines[number]) % step:
            nearest = [shift for shift in (-off, step - off) if abs(shift) <= step // 2]
            width, text = _indent(lines[number]), lines[number].lstrip()
            yield number, kind, [" " * (width + shift) + text for shift in nearest]


def is_stray(lines: list[str], number: int) -> bool:
    """Tell whether a line at the margin is no code, or stands between two methods."""
    line = lines[number]
    if _indent(line) or HEADER.match(line) or line.rstrip().endswith(":"):
        return False
    below = next((one for one in lines[number + 1 :] if one.strip()), "")
    return _is_prose(line) or bool(_indent(below) and HEADER.match(below))


def _is_prose(line: str) -> bool:
    """Recognise a note without its #, a rule of dashes, or the fence of a code block."""
    words = re.match(r"\s*([A-Za-z]+):? +[A-Za-z]+[^=(\[]*$", line)
    if words:
        return not keyword.iskeyword(words[1]) and words[1] != "print"
    return bool(re.match(r"\s*(```|~~~|//|[-=*]{3})", line))


def _indent(line: str) -> int:
    return len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())


def _closed(code: str) -> str:
    """Close the one bracket that is open, if the line is plainly complete but for that."""
    head, colon = (code[:-1], ":") if code.endswith(":") else (code, "")
    still_open: list[str] = []
    for character in re.sub(r"\"[^\"]*\"|'[^']*'", "", head):
        if character in BRACKETS:
            still_open.append(character)
        elif still_open and character == BRACKETS[still_open[-1]]:
            still_open.pop()
    is_doubtful = colon and not HEADER.match(code) and re.search("[=<>]| (and|or|in) ", head)
    if len(still_open) != 1 or is_doubtful or not re.search(r"""[\w)\]}"']$""", head):
        return code
    return head + BRACKETS[still_open[0]] + colon


def _for_an_older_python(line: str) -> str:
    """Rewrite the commonest of what Python 3.12 and 3.14 allow, with the same meaning."""

    def requoted(string: re.Match[str]) -> str:
        quote, other = string[1], "'" if string[1] == '"' else '"'

        def field(found: re.Match[str]) -> str:
            code = re.sub(r"""(["'])\\n\1""", "chr(10)", found[0])
            return code if other in code else code.replace(quote, other)

        return re.sub(FIELD, field, string[0])

    if sys.version_info < (3, 12):
        line = F_STRING.sub(requoted, line)
    return re.sub(r"^(\s*except) +([\w.]+(?: *, *[\w.]+)+) *:", r"\1 (\2):", line)


NOT_PYTHON = (SyntaxError, ValueError, RecursionError, MemoryError)
FLAGS = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
STARTS_A_STATEMENT = re.compile(r"(?!(?:else|elif|except|finally)\b)[A-Za-z_@]")
MOST_ERRORS, MOST_JOINED, MOST_SLIPS = 50, 30, 12
Mended = tuple[Place, str, str]  # a line, how it was read, and its kind, as in `mendings`


class Salvager:
    """Splits one piece into blocks, and puts a stub in place of each function that is past mending.

    Calling the stub reports the syntax error. Every line keeps its number.
    """

    def __init__(self, code: str, piece: int) -> None:
        self.faults: list[Tagged] = []
        self.repairs: list[Mended] = []
        self._lines, self._piece = code.split("\n"), piece

    def statements(self) -> list[ast.stmt]:
        """Return the top-level statements that can be read."""
        return list(self._block_by_block(0, len(self._lines), ""))

    def _block_by_block(self, start: int, stop: int, indent: str) -> Iterator[ast.stmt]:
        cuts = [start, *self._cuts(start + 1, stop, indent), stop]
        done = start
        for index, (first, last) in enumerate(pairwise(cuts)):
            if first < done or len(self.faults) >= MOST_ERRORS:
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
                    mended = self._mended(first, last, indent)
                    yield from self._stub(first, last, indent, error) if mended is None else mended

    def _mended(self, start: int, stop: int, indent: str) -> list[ast.stmt] | None:
        """Return a block if each of its errors has one evident repair. Else change nothing."""
        written, kinds = self._lines, dict[int, str]()
        for _ in range(MOST_SLIPS):
            if (error := self._first_error(self._lines, start, stop, indent)) is None:
                changed = [n for n in sorted(kinds) if self._lines[n] != written[n]]
                self.repairs += [((self._piece, n + 1), self._lines[n], kinds[n]) for n in changed]
                return self._parse(start, stop, indent)
            if not (best := self._best_mending(start, stop, indent, error)):
                break
            number, kind, self._lines = best
            kinds[number] = kind
        self._lines = written
        return None

    def _best_mending(
        self, start: int, stop: int, indent: str, error: int
    ) -> tuple[int, str, list[str]] | None:
        """Return the repair that gets Python furthest, unless a rival reading does as well."""
        lines, best = self._lines, None
        for number, kind, rivals in mendings(lines, range(start, stop), error - 1):
            changed = [rival for rival in rivals if rival != lines[number]]
            tried = [[*lines[:number], rival, *lines[number + 1 :]] for rival in changed]
            errors = [self._first_error(one, start, stop, indent) for one in tried]
            # Python reports a bad character first, so an error further up means progress too.
            reached = [stop + 2 if n is None else stop + 1 if 0 < n < number else n for n in errors]
            if (furthest := max(reached, default=0)) > error and reached.count(furthest) == 1:
                best, error = (number, kind, tried[reached.index(furthest)]), furthest
        return best

    def _first_error(self, lines: list[str], start: int, stop: int, indent: str) -> int | None:
        """Return the line of a block's first error: 0 if it has no line, and None if none."""
        try:
            self._parse(start, stop, indent, lines)
        except NOT_PYTHON as error:
            return min(getattr(error, "lineno", None) or 0, stop)
        return None

    def _cuts(self, start: int, stop: int, indent: str) -> Iterator[int]:
        for number in range(start, stop):
            line = self._lines[number]
            starts = line.startswith(indent) and STARTS_A_STATEMENT.match(line, len(indent))
            is_decorated = self._lines[number - 1].lstrip().startswith("@")
            if starts and not is_decorated and not is_stray(self._lines, number):
                yield number

    def _parse(
        self, start: int, stop: int, indent: str, lines: list[str] | None = None
    ) -> list[ast.stmt]:
        """Parse some lines, and compile them too, as that is when a stray `return` is found."""
        above = "\n" * (start - 1) + "class _:\n" if indent else "\n" * start
        code = above + "\n".join((lines or self._lines)[start:stop]) + "\n"
        tree: ast.Module = compile(code, "", "exec", FLAGS | ast.PyCF_ONLY_AST, True)
        compile(tree, "", "exec", FLAGS, True)
        return tree.body[0].body if indent else tree.body  # type: ignore[attr-defined]

    def _stub(self, start: int, stop: int, indent: str, error: Exception) -> Iterator[ast.stmt]:
        lines = [number for number in range(start, stop) if self._lines[number].strip()] or [start]
        top = next((n for n in lines if not self._lines[n].lstrip().startswith("@")), start)
        header = HEADER.match(self._lines[top])
        if header and header[1] == "class" and (rescued := self._class(start, top, stop, indent)):
            yield rescued
            return
        line = min(max(getattr(error, "lineno", None) or 0, start + 1), lines[-1] + 1)
        text = getattr(error, "msg", None) or str(error) or "it is nested too deeply"
        self.faults.append(fault("syntax", header[2] if header else "", text, (self._piece, line)))
        if header:
            stub = f"def {header[2]}(*_, **__): __unreadable__({text!r}, {(self._piece, line)})"
            with suppress(SyntaxError):  # its name may be a keyword
                yield from ast.parse("\n" * top + stub).body

    def _class(self, start: int, top: int, stop: int, indent: str) -> ast.ClassDef | None:
        """Return a class whose own first line is sound, with each method parsed on its own."""
        methods = [line for line in self._lines[top + 1 : stop] if HEADER.match(line)]
        head = "\n" * start + "\n".join(self._lines[start : top + 1])
        if lacks_colon := ":" not in self._lines[top] and "#" not in self._lines[top]:
            head += ":"
        try:
            (node,) = ast.parse(head + "\n pass").body
        except NOT_PYTHON:
            return None
        if indent or not methods or not isinstance(node, ast.ClassDef):
            return None
        if lacks_colon:
            self.repairs.append(((self._piece, top + 1), self._lines[top] + ":", "slip"))
        inner = methods[0][: -len(methods[0].lstrip())]
        first = next(n for n in range(top + 1, stop) if self._lines[n].strip()[:1] not in "#")
        node.body = list(self._block_by_block(first, stop, inner)) or node.body
        node.end_lineno = stop
        return node
