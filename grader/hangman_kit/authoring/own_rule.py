"""What follows when a course chooses its families by a rule of its own."""

import re
from collections.abc import Iterable
from copy import deepcopy

from hangman_kit.authoring.mistakes import Mistake, read_mistakes
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.reference import load_solution
from hangman_kit.spec.cases import Case

ANOTHER_RULE = Mistake(
    "tie-by-another-rule",
    "choose_family",
    "You follow the rules of another version of this assignment.",
    "This course has its own. Read in your handout which family is kept.",
    any_rule=True,
    variants=(),
    where="",
)


def has_own_rule(cases: Iterable[Case]) -> bool:
    """Tell whether some case expects another family than the kit's solution keeps."""
    choose = load_solution().choose_family
    calls = [case.calls[0] for case in cases if case.part == "choose_family"]
    return any(choose(*deepcopy(call.arguments).values()) != call.expect for call in calls)


def still_true(mistakes: list[Mistake]) -> list[Mistake]:
    """Leave out the kit's messages that describe code by the kit's own tie rule."""
    stock = {known.message for known in read_mistakes(KIT.mistakes)}
    return [
        mistake
        for mistake in mistakes
        if mistake.part != "choose_family" or mistake.any_rule or mistake.message not in stock
    ]


def outdated_prose(files: CourseFiles) -> list[str]:
    """Return the places that still state the kit's tie rule in the kit's words."""
    places = []
    for own, stock in ((files.handout, KIT.handout), (files.solution, KIT.solution)):
        stating = {line for line in read_text(stock).split("\n") if re.search("(?i)earliest", line)}
        lines = enumerate(read_text(own).split("\n"), 1)
        unchanged = [f"{own}:{number}" for number, line in lines if line in stating]
        places += unchanged if len(unchanged) == len(stating) else []
    return places
