"""Following a change of names through a course's texts, wherever a name is plainly code."""

import io
import re
import tokenize
from collections.abc import Mapping
from contextlib import suppress

Renames = Mapping[str, str]  # from the old name to the new


def renamed(path: str, text: str, renames: Renames) -> str:
    """Rename in one of a course's files. A part's id, which looks like its first name, stays."""
    return _in_code(text, renames) if path.endswith(".py") else in_prose(text, renames)


def in_prose(text: str, renames: Renames) -> str:
    """Rename what is called, passed, or alone in backticks, since `play` is also a verb."""
    name = "|".join(map(re.escape, renames))
    pattern = rf"(?<![\w.-])(?:{name})(?=\()|(?<=`)(?:{name})(?=[`.])|(?<=\w\()(?:{name})(?=\))"
    return re.sub(pattern, lambda found: renames[found[0]], text) if renames else text


def variables(code: str) -> set[str]:
    """Return the names in some code, without those of attributes."""
    tokens = _tokens(code)
    return {token.string for number, token in enumerate(tokens) if _is_variable(tokens, number)}


def _in_code(code: str, renames: Renames) -> str:
    starts = [0]
    for line in code.split("\n"):
        starts.append(starts[-1] + len(line) + 1)
    tokens, pieces, position = _tokens(code), [], 0
    for number, token in enumerate(tokens):
        if token.string in renames and _is_variable(tokens, number):
            start = starts[token.start[0] - 1] + token.start[1]
            pieces += [in_prose(code[position:start], renames), renames[token.string]]
            position = start + len(token.string)
    return "".join([*pieces, in_prose(code[position:], renames)])


def _tokens(code: str) -> list[tokenize.TokenInfo]:
    """Return the tokens up to the first error, which is reported when the code is loaded."""
    tokens = []
    with suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(io.StringIO(code).readline):
            tokens.append(token)
    return tokens


def _is_variable(tokens: list[tokenize.TokenInfo], number: int) -> bool:
    before = [token.string for token in tokens[max(number - 2, 0) : number]]
    is_attribute = before[-1:] == ["."] and before[0] != "evil_hangman"
    return tokens[number].type == tokenize.NAME and not is_attribute
