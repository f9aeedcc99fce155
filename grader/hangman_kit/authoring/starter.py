"""What a course's solution gives to students, and what it keeps back."""

import ast
import re

from hangman_kit.authoring.solution_parts import marked_solution
from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import CourseFiles
from hangman_kit.base.yamlfile import Value, read_yaml
from hangman_kit.spec.settings import STANDARD_PARTS, Settings


def answer_key(files: CourseFiles, settings: Settings) -> str:
    """Return the solution with markers around what the students of this course must write."""
    try:
        return marked_solution(read_text(files.solution), settings, own_parts_off(files, settings))
    except SyntaxError as error:
        raise KitError(f"{files.solution}:{error.lineno}: {error.msg}.") from None


def description(code: str, name: str) -> tuple[str, str]:
    """Return a function's call, and its docstring as Markdown. Each is empty if it is missing."""
    for node in ast.parse(code).body:
        if isinstance(node, ast.FunctionDef) and node.name == name:
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
            docstring = ast.get_docstring(node) or ""
            fenced = re.sub(r"(?m)^>>> .*(?:\n.+)*", r"```python\n\g<0>\n```", docstring)
            return f"{name}({ast.unparse(node.args)})", fenced
    return "", ""


def own_parts_off(files: CourseFiles, settings: Settings) -> set[str]:
    """Return the instructor's own parts that are listed but off, which `Settings` leaves out."""
    listed = _lower_keys(read_yaml(files.settings).mapping()).get("parts")
    if not listed or not listed.is_list:
        return set()
    ids = {_lower_keys(item.mapping())["id"].text() for item in listed.items()}
    return {name for name in ids if name.lower() not in STANDARD_PARTS} - set(settings.names)


def _lower_keys(entries: dict[str, Value]) -> dict[str, Value]:
    return {key.lower(): value for key, value in entries.items()}
