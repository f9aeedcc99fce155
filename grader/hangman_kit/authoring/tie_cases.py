"""Designed cases for each tie step, under any order of steps. Random games hardly test ties."""

from collections.abc import Iterator
from dataclasses import dataclass

from hangman_kit.authoring.rewriting import flow
from hangman_kit.course.ties import decide
from hangman_kit.spec.families import group
from hangman_kit.spec.game import GameRules

# The guesses, of which the last ties, and the words. Whichever step settles one is what it tests.
TIES = """
    c cool good | e ally hope | e echo good | oc cool good | e ally cool flew ibex else
    e echo else | o cool hope | e eels hope | e seen each | a canvas banana
    e expectations constitutive | e deal flew | e cake echo | e flew heat bone | at salt path
    e been else | e needs eagle | e entire street | e eagle enemy | e event eaten
    a banana bazaar | s assistants assessment | y personality crystalline
    e temperature desperately | e hope flew deal echo | e eels flew deal | e eels been else echo
    e overreaction demonstrable | e ally flew ibex beta deal | e echo each else ease good
"""
GAMES_IN_BOTH_ORDERS = 2  # for each step; the others alternate


@dataclass(frozen=True)
class Tie:
    guesses: str
    words: tuple[str, ...]

    def families(self, blank: str) -> dict[str, list[str]]:
        """Return the families in the order in which their words come."""
        groups = group(self.words, self.guesses, blank).items()
        return dict(sorted(groups, key=lambda pair: self.words.index(pair[1][0])))

    def reversed(self) -> "Tie":
        return Tie(self.guesses, self.words[::-1])


def ties() -> list[Tie]:
    entries = (entry.split() for line in TIES.split("\n") for entry in line.split("|"))
    return [Tie(entry[0], tuple(entry[1:])) for entry in entries if entry]


def tie_transcripts(rules: GameRules) -> str:
    """Return the transcripts of the tie rules, for the helper and for the class."""
    heading = (
        "# Made from `ties` in assignment.yaml: designed cases for each step, in both orders.\n"
    )
    return "\n".join([heading, *_cases(rules)])


def _cases(rules: GameRules) -> Iterator[str]:
    def settled(tie: Tie) -> tuple[list[str], str]:
        return decide(tie.families(rules.blank), tie.guesses[-1], rules.ties)

    for step in rules.deciding_steps:
        title = f"A tie goes to the family {step.keeps}"
        name = "tie-goes-to-" + (f"the-{step.id}" if step.id == "miss" else step.id)
        for number, tie in enumerate((one for one in ties() if settled(one)[1] == step.id), 1):
            for order, one in enumerate((tie, tie.reversed())):
                suffix, families = f"-{number}{'ab'[order]}", one.families(rules.blank)
                kept, letter = settled(one)[0][0], one.guesses[-1]
                yield (
                    f"- id: choose-tie-{step.id}{suffix}\n  title: {title}\n  rule: tie-{step.id}\n"
                    f"  choose_family: {flow({'letter': letter, 'families': families})}\n"
                    f"  expect: {flow(kept)}\n"
                )
                if number > GAMES_IN_BOTH_ORDERS and order != number % 2:
                    continue
                after = (
                    {"remaining": len(families[kept])} if step.id == "any" else {"pattern": kept}
                )
                turns = [
                    *({"guess": guess} for guess in one.guesses[:-1]),
                    {"guess": letter} | after,
                ]
                yield (
                    f"- id: {name}{suffix * (suffix != '-1a')}\n  title: {title}\n"
                    f"  rule: game-tie-{step.id}\n  words: {flow(list(one.words))}\n"
                    f"  length: {len(one.words[0])}\n  lives: 6\n  turns: {flow(turns)}\n"
                )
