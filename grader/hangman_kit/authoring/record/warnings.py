"""What a course's author is warned of: clashes, lines that state another rule, and odd prices."""

import re
from collections.abc import Iterator

from hangman_kit.authoring.record.answers import Oracle
from hangman_kit.authoring.record.drawing import drawn
from hangman_kit.authoring.record.merging import NAME_IN_PROSE, Clash
from hangman_kit.authoring.record.mistakes import read_mistakes
from hangman_kit.authoring.record.tailoring import Originals, line_of, read_originals
from hangman_kit.authoring.stock import SOLUTION, place
from hangman_kit.authoring.texts.handout import emptied
from hangman_kit.authoring.texts.starter import description
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import CourseFiles
from hangman_kit.base.messages import shorten
from hangman_kit.course.compiled import record_command
from hangman_kit.course.loading import Course, load_course
from hangman_kit.course.settings_file import read_rubric, read_settings
from hangman_kit.course.ties import kept
from hangman_kit.course.transcripts import DRAWS
from hangman_kit.spec.cases import Case, Game
from hangman_kit.spec.families import group
from hangman_kit.spec.game import GameRules
from hangman_kit.spec.settings import Settings

SHOWN_LINES = 6  # of each side of a clash
ABOUT_TIES = re.compile(r"(?i)\b(letter|ties?|famil\w+|shows|keep|kept)\b|^\|")  # or a table's row
STEP_WORDS = {
    "earliest": "earliest",
    "latest": "latest",
    "fewer": "fewer times",
    "more": "more times",
}
DASHED_PATTERN = re.compile(r"""([`'"])(?=[a-z-]*-[a-z-]*-)(?:[a-z]{0,2}-)+[a-z]{0,2}\1""")
DEFAULT_LIVES = re.compile(r"\blength(?:: int)?, lives(?:: int)? ?= ?(\d+)\)")
ABOUT_REPEATS = re.compile(
    r"(?i)\brepeat(s|ed|ing)?\b|(guess|letter)\w* .*\b(twice|second time)|"
    r"already (been )?(guess|tried)|(guessed|tried) (before|already)"
)
REPEAT_IS_FREE = re.compile(
    r"(?i)refus|reject|ignor|\bfree\b|no (cost|life|penalty)|costs? no|not cost"
)
REPEAT_COSTS = re.compile(r"(?i)(?<!not )(?<!never )(?<!n't )\b(cost|lose)s? (you )?(a|one|1) life")


def warnings(files: CourseFiles) -> Iterator[str]:
    """Describe what works, but may not be what the instructor means."""
    settings, solution = read_settings(files.settings), read_text(files.solution)
    originals = read_originals(files)
    for clash in originals.unsettled(files):
        yield (
            f"{describe(clash, files)}\n  Edit your text or, if it is right as it is, "
            f"run `{record_command(files)} --keep-mine`."
        )
    yield from _contradictions(files, settings, originals)
    is_edited = solution != originals.texts.get(SOLUTION)
    if is_edited and (difference := disagreement(load_course(files.root))):
        yield (
            f"{files.solution}: does not follow the settings: {difference}. Students are "
            "graded by the solution, so make the settings or the handout agree with it."
        )
    if settings.tests_part:
        yield from _unplanted(load_course(files.root))
    rubric = read_rubric(files.rubric, settings.rules)
    for part in settings.parts:
        total = sum(rule.points for rule in rubric.get(part.id, ()))
        if part.rules and abs(total - part.points) > 0.005:
            yield (
                f"{files.rubric}: the rules of `{part.id}` add up to {total:g}, so they are "
                f"scaled to the part's {part.points:g} points."
            )
        if part.is_own and not description(solution, part.symbol)[1].strip():
            yield f"{files.solution}: `{part.symbol}` has no docstring to explain it to students."


def disagreement(course: Course) -> str:
    """Say how an edited solution plays otherwise than the settings say, if it does."""
    settings, rules = course.settings, course.settings.rules
    oracle = Oracle(course.files, settings)
    own = [case for case in course.cases if (case.part, case.kind) == ("choose_family", "call")]
    new = [case for one in samples(settings) for n in "ab" for case in drawn(one, n, rules)]
    for case in map(oracle.answered, [*own, *new]):
        for call in case.calls if case.part == "choose_family" else ():
            families, letter = call.arguments.values()
            if call.expect not in (allowed := kept(families, letter, rules.ties)):
                among = f"of {', '.join(families)} for the guess {letter}"
                return f"it keeps {call.expect} {among}, where `ties` keeps {allowed[0]}"
        for game in case.games:
            if difference := _plays_otherwise(game, settings):
                return difference
    return ""


def _plays_otherwise(game: Game, settings: Settings) -> str:
    words = [word for word in game.words if len(word) == game.length]
    lives, rules = game.lives or 0, settings.rules
    for number, turn in enumerate(game.turns, 1):
        letter, shown = str(turn.guess), turn.expect["pattern"]
        families = group(words, game.letters(number), rules.blank)
        lives -= letter not in shown
        if shown not in kept(families, letter, rules.ties) or turn.expect["lives"] != lives:
            return f"its class shows {shown} and {turn.expect['lives']} lives after {letter}"
        words = families[shown]
    return ""


def samples(settings: Settings) -> list[Case]:
    """Return some draws that test no one rule."""
    ties = [f"tie-{step.id}" for step in settings.rules.deciding_steps]
    draws = {name: DRAWS[name] for name in ("many-letters", "places", *ties, "ordinary-games")}
    return [
        Case(f"hidden-{name}", "", kind, part, draw=name, extra=True)
        for name, (part, kind) in draws.items()
    ]


def _unplanted(course: Course) -> Iterator[str]:
    planted, settings = {bug.nudge for bug in course.planted}, course.settings
    for mistake in read_mistakes(course.files.mistakes):
        is_on = mistake.part in [part.id for part in settings.parts]
        if is_on and mistake.applies_under(settings.rules) and mistake.nudge not in {"", *planted}:
            yield (
                f"{mistake.where}: `{mistake.id}` no longer makes a bug of the solution, so it is "
                "not planted. Mend its edits, or remove its `nudge`."
            )


def describe(clash: Clash, files: CourseFiles) -> str:
    """Show the two texts."""
    where = str(place(files, clash.file))
    if line := line_of(clash, files):
        where += f":{line}"
    kits = _quoted(clash.new)
    if clash.nearby:
        kits = f"drops that, and says elsewhere:{_quoted(clash.nearby)}"
    else:
        kits = f"now says:{kits}" if kits else "drops that."
    yours = f"You have:{_quoted(clash.own)}" if clash.own.strip() else "You deleted these lines."
    return f"{where}: your text stays, but may not fit {clash.cause}.\n  {yours}\n  The kit {kits}"


def _quoted(text: str) -> str:
    lines = [shorten(line, 120) for line in text.strip("\n").splitlines()]
    if len(lines) > SHOWN_LINES:
        lines[SHOWN_LINES:] = ["..."]
    return "".join(f"\n    {line}" for line in lines)


def _contradictions(files: CourseFiles, settings: Settings, originals: Originals) -> Iterator[str]:
    """Find the instructor's lines that state another rule. Key words cannot find them all."""
    names = settings.names
    stale = {
        name: names[part]
        for version in settings.other_versions
        for part, name in version.names.items()
        if name not in names.values()
    }
    stock = {line for text in originals.texts.values() for line in text.split("\n")}
    for path in (files.handout, files.extra_credit, files.notebook, files.solution, files.rubric):
        text = read_text(path) if path.exists() else ""
        written = set(emptied(text).split("\n")) - stock
        for number, line in enumerate(text.split("\n"), 1):
            for problem in _problems(line, settings.rules, stale) if line in written else ():
                yield f"{path}:{number}: {problem}.{_quoted(line)}"


def _problems(line: str, rules: GameRules, stale: dict[str, str]) -> Iterator[str]:
    for old, new in stale.items():
        if old in line and (old in NAME_IN_PROSE.findall(line) or _is_named(old, line)):
            yield f"has `{old}`, which this course calls `{new}`"
    if ABOUT_TIES.search(line) and not line.lstrip().startswith("#"):
        for step, words in STEP_WORDS.items():
            if step not in rules.ties and re.search(rf"(?i)\b{words}\b", line):
                yield f'says "{words}", but the tie steps are {", ".join(rules.ties)}'
    if rules.blank != "-" and (pattern := DASHED_PATTERN.search(line)):
        yield f"has the pattern {pattern[0]}, but the blank is `{rules.blank}`"
    if (lives := DEFAULT_LIVES.search(line)) and int(lives[1]) != rules.lives:
        yield f"gives {lives[1]} lives, but the setting is {rules.lives}"
    other_repeat = REPEAT_IS_FREE if rules.repeat_costs_a_life else REPEAT_COSTS
    if any(ABOUT_REPEATS.search(one) and other_repeat.search(one) for one in line.split(". ")):
        yield f"speaks of a repeated letter, but the setting is `repeat: {rules.repeat}`"
    if not rules.clock and "time_out" in line:
        yield "has `time_out`, but the clock is off"


def _is_named(name: str, line: str) -> bool:
    """Find a name in plain prose. One that is also a word, like `play`, needs its kind by it."""
    if re.search(r"_|[a-z][A-Z]", name):  # in quotes or after a dot, it is a part's id
        return bool(re.search(rf"""(?<![\w.])(?<![=(]["'])(?<!part: ){name}\b""", line))
    return bool(re.search(rf"\b(class|function) {name}\b|\b{name} (class|function)\b", line))
