"""A course's tie rule in words, and an example for each of its steps."""

import json
from dataclasses import dataclass
from itertools import combinations

from hangman_kit.course.ties import decide, kept
from hangman_kit.spec.families import stencil
from hangman_kit.spec.game import GameRules

LETTER = "e"
WORDS = ("cool", "hope", "eels", "deal", "flew", "echo", "else", "been", "tree")  # no two alike


@dataclass(frozen=True)
class TieExample:
    """Two families of one word each after the guess `e`, and the step that decides between them."""

    step: str
    words: dict[str, str]  # by pattern
    kept: str

    @property
    def families(self) -> str:
        """As Python."""
        return json.dumps({pattern: [word] for pattern, word in self.words.items()})

    @property
    def rivals(self) -> str:
        """As Markdown."""
        return ", ".join(f"`{pattern}` {word}" for pattern, word in self.words.items())


def tie_sentence(rules: GameRules) -> str:
    """State the rule for a docstring."""
    steps = ["any" if step.id == "any" else f"the one {step.keeps}" for step in rules.steps]
    return f"Keep the largest. Among equals, keep {', then '.join(steps)}."


def tie_examples(rules: GameRules) -> list[TieExample]:
    """Find a tie for each step that can decide one: if possible, against the steps after it."""
    patterns = {word.translate(stencil(LETTER, rules.blank)): word for word in WORDS}
    ties = [dict(pair) for pair in combinations(patterns.items(), 2)]
    examples = []
    for number, step in enumerate(rules.ties):
        found = []
        for tie in ties:
            families = {pattern: [word] for pattern, word in tie.items()}
            winners, deciding = decide(families, LETTER, rules.ties)
            if deciding == step and len(winners) == 1:
                overrules = winners[0] not in kept(families, LETTER, rules.ties[number + 1 :])
                shows = all(LETTER in pattern for pattern in tie)
                found.append(((overrules, shows), TieExample(step, tie, winners[0])))
        if found:
            examples.append(max(found, key=lambda scored: scored[0])[1])
    return examples
