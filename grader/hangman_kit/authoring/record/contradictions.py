"""Finding lines that students would read, and that state another rule than the settings."""

import re
from collections.abc import Iterator

from hangman_kit.authoring.record.merging import in_prose
from hangman_kit.authoring.texts.handout import emptied
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import CourseFiles
from hangman_kit.spec.game import GameRules
from hangman_kit.spec.settings import Settings

ABOUT_TIES = re.compile(r"(?i)\b(letter|ties?|famil\w+|shows|keep|kept)\b|^\|")  # or a table's row
STEP_WORDS = {
    "earliest": "earliest",
    "latest": "latest",
    "fewer": "fewer times",
    "more": "more times",
}
DASHED_PATTERN = re.compile(r"""([`'"])(?=[a-z-]*-[a-z-]*-)(?:[a-z]{0,2}-)+[a-z]{0,2}\1""")
DEFAULT_LIVES = re.compile(r"\blength(?:: int)?, lives(?:: int)? ?= ?(\d+)\)")


def contradictions(files: CourseFiles, settings: Settings) -> Iterator[str]:
    """Describe each such line. This goes by key words, so it cannot find them all."""
    names = settings.names
    stale = {
        name: names[part]
        for version in settings.other_versions
        for part, name in version.names.items()
        if name not in names.values()
    }
    for path in (files.handout, files.extra_credit, files.notebook, files.solution):
        text = read_text(path) if path.exists() else ""
        written = set(emptied(text).split("\n"))
        for number, line in enumerate(text.split("\n"), 1):
            for problem in _problems(line, settings.rules, stale) if line in written else ():
                yield f"{path}:{number}: {problem}."


def _problems(line: str, rules: GameRules, stale: dict[str, str]) -> Iterator[str]:
    for old, new in stale.items():
        if old in line and in_prose(line, {old: new}) != line:
            yield f"has `{old}`, which this course calls `{new}`"
    if ABOUT_TIES.search(line) and not line.lstrip().startswith("#"):
        for step, words in STEP_WORDS.items():
            if step not in rules.ties and re.search(rf"(?i)\b{words}\b", line):
                yield f'says "{words}", but the tie steps are {", ".join(rules.ties)}'
    if rules.blank != "-" and (pattern := DASHED_PATTERN.search(line)):
        yield f"has the pattern {pattern[0]}, but the blank is `{rules.blank}`"
    if (lives := DEFAULT_LIVES.search(line)) and int(lives[1]) != rules.lives:
        yield f"gives {lives[1]} lives, but the setting is {rules.lives}"
    if not rules.clock and "time_out" in line:
        yield "has `time_out`, but the clock is off"
