"""Python's tokens, read quickly and from code that may not parse.

Pygments takes longer over a file than all the rest of its marking, and `tokenize` gives up at a
syntax error. No pattern here can fail once it has begun, so the time is linear.
"""

import keyword
import re

COMMENT = r"\#.*"
STRING = r"""
    \"\"\"(?:[^"\\]+|\\[\s\S]?|"(?!""))*(?:\"\"\")?
    |\'\'\'(?:[^'\\]+|\\[\s\S]?|'(?!''))*(?:\'\'\')?
    |"(?:[^"\\\n]+|\\[\s\S]?)*"?
    |'(?:[^'\\\n]+|\\[\s\S]?)*'?
"""
TOKEN = re.compile(
    rf"""(?P<comment>{COMMENT}) | (?P<string>[rRbBfFuU]{{0,2}}(?:{STRING}))
    | (?P<number>\d[\w.]*) | (?P<name>\w+) | (?P<sign>\S)""",
    re.VERBOSE,
)
# One line, or all the lines of a string. Most of a class's are the same, so they are read once.
STRETCH = re.compile(rf"""(?:[^\#"'\n]+|{COMMENT}|{STRING})*\n?""", re.VERBOSE)
CACHED = 4096
KEYWORDS = frozenset(keyword.kwlist)
