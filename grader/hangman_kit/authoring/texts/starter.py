"""What the starter leaves out of the solution, and which lines belong to which part."""

import ast
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from hangman_kit.base.files import read_text
from hangman_kit.base.locations import CourseFiles
from hangman_kit.base.messages import KitError
from hangman_kit.course.compiled import wordlist_name
from hangman_kit.spec.settings import Settings, Version

ANSWER_STUB = "YOUR ANSWER HERE"  # for a written question; nbgrader's own
STUB = "raise NotImplementedError  # your code here"
BEGIN, END = "# BEGIN SOLUTION", "# END SOLUTION"
BLOCK = re.compile(rf"^([ \t]*){BEGIN}[ \t]*\n(.*?)^[ \t]*{END}[ \t]*(?:\n|\Z)", re.M | re.S)


def strip_solution(code: str, name: str = "the solution") -> str:
    """Replace each marked block in a function with a stub, and drop each at the top level."""

    def stub(block: re.Match[str]) -> str:
        return f"{block[1]}{STUB}\n" if block[1] else ""

    markers = [line.strip() for line in code.split("\n") if line.strip() in (BEGIN, END)]
    if not markers or markers != [BEGIN, END] * (len(markers) // 2):
        raise KitError(f"{name}: each answer must stand between `{BEGIN}` and `{END}`.")
    return BLOCK.sub(stub, code).replace(f'"""\n\n    {STUB}', f'"""\n    {STUB}')


SETUP = "setup"  # the imports and constants, before the first part
MARKER = re.compile(rf"(?m)^[ \t]*(?:{BEGIN}|{END})[ \t]*(?:\n|\Z)")


@dataclass(frozen=True)
class Section:
    """A top-level statement with its comments, or all those between one pair of markers."""

    text: str
    statements: tuple[ast.stmt, ...]

    @property
    def defines(self) -> set[str]:
        names = set()
        for statement in self.statements:
            if isinstance(statement, ast.FunctionDef | ast.ClassDef):
                names.add(statement.name)
            elif isinstance(statement, ast.Import | ast.ImportFrom):
                names |= {alias.asname or alias.name for alias in statement.names}
            elif isinstance(statement, ast.Assign | ast.AnnAssign):
                names |= _names([statement], ast.Store)
        return names

    @property
    def is_main(self) -> bool:
        first = self.statements[0]
        return isinstance(first, ast.If) and "__name__" in _names([first.test], ast.Load)

    @property
    def is_frame(self) -> bool:
        """Whether it is a docstring or the main block, which a notebook does without."""
        first = self.statements[0]
        is_text = isinstance(first, ast.Expr) and isinstance(first.value, ast.Constant)
        return is_text or self.is_main


def marked_solution(code: str, settings: Settings) -> str:
    """Return the solution with markers around just what students write.

    A standard part that is off loses its markers, and so do its helpers. A part that is graded
    gains them if it has none. One of the instructor's that is off goes, unless other code needs it.
    """
    sections = _sections(code)
    graded = {part.symbol for part in settings.parts}
    dropped = {name for name in settings.switched_off if not _is_used_by_others(name, sections)}
    off = {*settings.names.values(), *settings.switched_off} - graded - dropped
    supplied = _with_helpers(off, sections, graded)
    texts = []
    for section in _with_parts_before_main(sections, graded):
        if section.defines & graded:
            texts.append(_with_markers(section))
        elif section.defines & supplied:
            texts.append(MARKER.sub("", section.text))
        elif not (section.defines and section.defines <= dropped):
            texts.append(section.text)
    return "".join(texts)


def split_code(code: str, names: Mapping[str, str] | None = None) -> dict[str, str]:
    """Divide a module among the parts, by id. A helper goes with the first part that uses it."""
    part_of = {name: part for part, name in (names or Version().names).items()}
    try:
        sections = [section for section in _sections(code) if not section.is_frame]
    except SyntaxError:
        return {SETUP: code.strip()}
    users = {name: _with_helpers({name}, sections, part_of) for name in part_of}
    texts: dict[str, str] = {}
    part = SETUP
    for section in sections:
        if defined := section.defines & part_of.keys():
            part = home = part_of[min(defined)]
        elif part == SETUP and BEGIN not in section.text:
            home = SETUP
        else:
            home = next((part_of[name] for name in users if users[name] & section.defines), part)
        texts[home] = texts.get(home, "") + section.text
    return {part: text.strip("\n") for part, text in texts.items()}


def _sections(code: str) -> list[Section]:
    """Cut the code into sections that, joined, give it back."""
    lines = re.findall(r".*\n|.+", code)
    sections: list[Section] = []
    start = 0
    for statement in ast.parse(code).body:
        stop = max(statement.end_lineno or 0, start)
        while stop < len(lines) and (lines[stop][0].isspace() or lines[stop].startswith(END)):
            stop += 1
        section = Section("".join(lines[start:stop]), (statement,))
        if sections and (
            stop == start or sections[-1].text.count(BEGIN) > sections[-1].text.count(END)
        ):
            last = sections.pop()
            section = Section(last.text + section.text, (*last.statements, statement))
        sections.append(section)
        start = stop
    if sections:
        sections[-1] = replace(sections[-1], text=sections[-1].text + "".join(lines[start:]))
    return sections


def _with_parts_before_main(sections: list[Section], graded: set[str]) -> list[Section]:
    """A part added at the end of the file would not exist yet while the student's game runs."""
    at = next((at for at, section in enumerate(sections) if section.is_main), len(sections))
    later = sections[at + 1 :]
    if not any(section.defines & graded for section in later):
        return sections
    last = replace(later.pop(), text=sections[-1].text.rstrip() + "\n\n\n")
    main = replace(sections[at], text=sections[at].text.rstrip() + "\n")
    return [*sections[:at], *later, last, main]


def _names(nodes: Collection[ast.AST], use: type[ast.expr_context]) -> set[str]:
    inner = (node for outer in nodes for node in ast.walk(outer))
    return {node.id for node in inner if isinstance(node, ast.Name) and isinstance(node.ctx, use)}


def _is_used_by_others(name: str, sections: list[Section]) -> bool:
    others = (section for section in sections if name not in section.defines)
    return any(name in _names(section.statements, ast.Load) for section in others)


def _with_helpers(names: set[str], sections: list[Section], parts: Collection[str]) -> set[str]:
    """Add all that these names use, however indirectly, but do not go into other parts."""
    users = [node for one in sections if one.defines & names for node in one.statements]
    more = _names(users, ast.Load) - names - set(parts)
    return _with_helpers(names | more, sections, parts) if more else names


def _with_markers(section: Section) -> str:
    """Mark the body of a function, or of each method, unless the instructor has marked any."""
    defines = any(isinstance(one, ast.FunctionDef | ast.ClassDef) for one in section.statements)
    if not defines or re.search(rf"(?m)^[ \t]+{BEGIN}", section.text):
        return section.text
    if len(section.statements) > 1:
        problem = f"`{BEGIN}` and `{END}` must stand inside the function of a part"
        raise SyntaxError(problem, ("", section.statements[0].lineno, 0, ""))
    text = MARKER.sub("", section.text)
    lines = text.rstrip().split("\n")
    top: Any = ast.parse(text).body[0]
    for function in reversed(_methods(top) if isinstance(top, ast.ClassDef) else [top]):
        _mark(function, lines)
    return "\n".join(lines) + "\n\n\n"


def _mark(function: ast.FunctionDef, lines: list[str]) -> None:
    """Put markers around what follows the docstring. A private method is left out whole."""
    first = function.body[1 if ast.get_docstring(function) and function.body[1:] else 0]
    line = lines[first.lineno - 1].encode()  # columns are counted in bytes
    indent, rest = line[: first.col_offset].decode(), line[first.col_offset :].decode()
    start, stop = _first_line(first, lines), function.end_lineno or 0
    while stop < len(lines) and re.match(rf"\s{{{function.col_offset + 1},}}#", lines[stop]):
        stop += 1
    if _is_private(function):
        start, indent = _first_line(function, lines), ""
    elif indent.strip():  # the body stands on the line of its `def`
        header, indent = indent.rstrip(), " " * (function.col_offset + 4)
        lines[first.lineno - 1 : first.lineno] = [header, indent + rest]
        start, stop = first.lineno, stop + 1
    lines[start:stop] = [indent + BEGIN, *lines[start:stop], indent + END]


def _first_line(statement: ast.stmt, lines: list[str]) -> int:
    """Return the index at which a statement starts, with its decorators and comments."""
    start = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])]) - 1
    while lines[start - 1].lstrip().startswith("#"):
        start -= 1
    return start


def _methods(node: ast.ClassDef) -> list[ast.FunctionDef]:
    return [member for member in node.body if isinstance(member, ast.FunctionDef)]


def _is_private(method: ast.FunctionDef) -> bool:
    return method.name.startswith("_") and not method.name.endswith("__")


def answer_key(files: CourseFiles, settings: Settings) -> str:
    """Return the solution with this course's word list, and markers around what students write."""
    code = read_text(files.solution)
    code = code.replace("wordlists/general.txt", f"wordlists/{wordlist_name(settings)}.txt")
    try:
        return marked_solution(code, settings)
    except SyntaxError as error:
        raise KitError(f"{files.solution}:{error.lineno}: {error.msg}.") from None


def starters(files: CourseFiles, settings: Settings, questions: int = 0) -> dict[str, str]:
    """Return the starter, with a place for each written answer, and that of any extra credit."""
    code = strip_solution(answer_key(files, settings), str(files.solution))
    for number in range(1, questions + 1):  # raw, so that no backslash in an answer is an error
        code = f'''{code.rstrip()}\n\n\nr"""Question {number}:\n{ANSWER_STUB}\n"""\n'''
    codes = {files.solution.name: code}
    if (strategy := files.solution.with_name("strategy.py")).exists():
        codes[strategy.name] = strip_solution(read_text(strategy), str(strategy))
    return codes


def description(code: str, name: str) -> tuple[str, str]:
    """Return what to write, and what the docstrings say of it, as Markdown."""
    for node in ast.parse(code).body:
        if isinstance(node, ast.FunctionDef) and node.name == name:
            return f"Write `{name}({_parameters(node)})`.", _docstring(node)
        if isinstance(node, ast.ClassDef) and node.name == name:
            texts = [_docstring(node)]
            for method in _methods(node):
                called = name if method.name == "__init__" else f".{method.name}"
                if "property" not in map(ast.unparse, method.decorator_list):
                    called += f"({re.sub(r'^(self|cls)(, |$)', '', _parameters(method))})"
                texts += [] if _is_private(method) else [f"`{called}`: {_docstring(method)}"]
            return f"Write the class `{name}`.", "\n\n".join(
                one.removesuffix(": ") for one in texts
            )
    return f"Write `{name}`.", ""


def _parameters(function: ast.FunctionDef) -> str:
    for argument in ast.walk(function.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    return ast.unparse(function.args)


def _docstring(node: ast.FunctionDef | ast.ClassDef) -> str:
    return re.sub(r"(?m)^>>> .*(?:\n.+)*", r"```python\n\g<0>\n```", ast.get_docstring(node) or "")
