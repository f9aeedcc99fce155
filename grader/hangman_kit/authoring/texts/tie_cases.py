"""A course's tie rule as examples for the handout, designed cases and known mistakes."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from hangman_kit.course.ties import decide, kept
from hangman_kit.spec.families import group
from hangman_kit.spec.game import GameRules

LETTER = "e"
WORDS = ("cool", "hope", "eels", "deal", "flew", "echo", "else", "been", "tree")  # no two alike


def tie_sentence(rules: GameRules) -> str:
    """State the rule for a docstring."""
    steps = ["any" if step.id == "any" else f"the one {step.keeps}" for step in rules.steps]
    return f"Keep the largest. Among equals, keep {', then '.join(steps)}."


def tie_examples(rules: GameRules) -> Iterator[dict[str, str]]:
    """Yield a tie for each step that can decide one: if possible, against the steps after it."""
    for number, step in enumerate(rules.ties):
        found = []
        for tie in (Tie(LETTER, pair) for pair in combinations(WORDS, 2)):
            families, (winners, deciding) = tie.families(rules.blank), tie.decide(rules)
            if deciding == step and len(winners) == 1:
                overrules = winners[0] not in kept(families, LETTER, rules.ties[number + 1 :])
                shows = all(LETTER in pattern for pattern in families)
                found.append(((overrules, shows), families, winners[0]))
        if found:
            _, families, winner = max(found, key=lambda scored: scored[0])
            rivals = ", ".join(f"`{pattern}` {word}" for pattern, (word,) in families.items())
            yield {"step": step, "kept": winner, "families": json.dumps(families), "rivals": rivals}


# The guesses, of which the last ties, and the words. Whichever step settles one is what it tests.
DESIGNED = """
    c cool good | e ally hope | e echo good | oc cool good | e ally cool flew ibex else |
    e echo else | o cool hope | e eels hope | e seen each | a canvas banana |
    e expectations constitutive | e deal flew | e cake echo | e flew heat bone | at salt path |
    e been else | e needs eagle | e entire street | e eagle enemy | e event eaten |
    a banana bazaar | s assistants assessment | y personality crystalline |
    e temperature desperately | e hope flew deal echo | e eels flew deal | e eels been else echo |
    e overreaction demonstrable | e ally flew ibex beta deal | e echo each else ease good
"""


@dataclass(frozen=True)
class Tie:
    guesses: str
    words: tuple[str, ...]

    def families(self, blank: str) -> dict[str, list[str]]:
        """Return the families in the order in which their words come."""
        groups = group(self.words, self.guesses, blank).items()
        return dict(sorted(groups, key=lambda pair: self.words.index(pair[1][0])))

    def decide(self, rules: GameRules) -> tuple[list[str], str]:
        return decide(self.families(rules.blank), self.guesses[-1], rules.ties)

    def reversed(self) -> "Tie":
        return Tie(self.guesses, self.words[::-1])


TIES = [Tie(guesses, tuple(words)) for guesses, *words in map(str.split, DESIGNED.split("|"))]


def ties_by_step(rules: GameRules, step: str) -> list[Tie]:
    """Return the designed ties that this step settles."""
    return [tie for tie in TIES if tie.decide(rules)[1] == step]


EDIT = re.compile(r'(?m)^    - .*: (".*")\n')  # an edit of a mistake, and its way to choose


def distinct_mistakes(entries: str, rules: GameRules) -> str:
    """Drop from entries of `mistakes.yaml` each way that is right, or like an earlier one."""
    both_ways = [one for tie in TIES for one in (tie, tie.reversed())]
    turns = [(tie.families(rules.blank), tie.guesses[-1], *tie.decide(rules)) for tie in both_ways]
    seen, distinct = set(), []
    for entry in re.split(r"(?m)^(?=- )", entries):
        skipped = re.match(r"- id: tie-skips-(\w+)", entry)  # it must go wrong at that very step
        edits = ""
        for edit in EDIT.finditer(entry):
            choose = eval(f"lambda families, letter: {json.loads(edit[1])}")
            wrong = tuple(
                (number, step, answer)
                for number, (families, letter, allowed, step) in enumerate(turns)
                if (answer := choose(families, letter)) not in allowed
            )
            if wrong not in seen and any(not skipped or step == skipped[1] for _, step, _ in wrong):
                seen.add(wrong)
                edits += edit[0]
        if edits:
            distinct.append(f"{EDIT.sub('', entry).rstrip()}\n{edits}")
    return "\n".join(distinct)
