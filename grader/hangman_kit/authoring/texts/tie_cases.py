"""A course's tie rule as examples for the handout, designed cases and known mistakes."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from hangman_kit.course.ties import KEY_CODE, decide, kept
from hangman_kit.spec.families import group
from hangman_kit.spec.game import TIE_STEPS, GameRules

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
TIES = """
    c cool good | e ally hope | e echo good | oc cool good | e ally cool flew ibex else
    e echo else | o cool hope | e eels hope | e seen each | a canvas banana
    e expectations constitutive | e deal flew | e cake echo | e flew heat bone | at salt path
    e been else | e needs eagle | e entire street | e eagle enemy | e event eaten
    a banana bazaar | s assistants assessment | y personality crystalline
    e temperature desperately | e hope flew deal echo | e eels flew deal | e eels been else echo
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


def ties() -> list[Tie]:
    entries = (entry.split() for line in TIES.split("\n") for entry in line.split("|"))
    return [Tie(entry[0], tuple(entry[1:])) for entry in entries if entry]


def ties_by_step(rules: GameRules, step: str) -> list[Tie]:
    """Return the designed ties that this step settles."""
    return [tie for tie in ties() if tie.decide(rules)[1] == step]


CHOICE = "min(families, key=rank)"  # the reference's line that each of them replaces
SIZE = "-len(families[pattern])"
PLACES = "[i for i, shown in enumerate(pattern) if shown == letter]"
IN_TURN = "The order of the dictionary must not matter. Go through the handout's tie rules in turn."
OPPOSITES = {
    "miss": ("tie-avoids-the-miss", "letter not in pattern", "with the letter"),
    "fewer": ("tie-prefers-more-places", KEY_CODE["more"], TIE_STEPS["more"].keeps),
    "more": ("tie-prefers-fewer-places", KEY_CODE["fewer"], TIE_STEPS["fewer"].keeps),
}
# Other ways to write each last step. The first place alone, say, often gives the same answer.
ROUGHLY = {
    "earliest": ("pattern.find(letter)",),
    "latest": ("-pattern.find(letter)", "-pattern.rfind(letter)", "pattern"),
    "alphabetical": ("-pattern.find(letter)",),
}
HALF_DONE = {
    "earliest": (
        ("first-place-only", "pattern.find(letter)", "compare only the first place"),
        ("two-places-only", f"{PLACES}[:2]", "compare only the first two places"),
        ("compares-from-the-right", f"{PLACES}[::-1]", "compare the places from the right"),
        ("compares-from-the-right", "pattern.rfind(letter)", "compare the places from the right"),
        ("adds-up-the-places", f"sum({PLACES})", "add up the places"),
        ("places-as-text", f"str({PLACES})", "compare the places as text, so 10 comes before 2"),
    ),
    "latest": (
        ("last-place-only", "-pattern.rfind(letter)", "compare only the last place"),
        ("first-place-only", "-pattern.find(letter)", "compare only the first place"),
        ("adds-up-the-places", f"-sum({PLACES})", "add up the places"),
    ),
    "alphabetical": (
        ("first-place-only", "-pattern.find(letter)", "compare only the first place"),
    ),
}
TWO_HITS = "Try a tie between two families that both show the letter"
NUDGES = {
    "tie-by-dict-order": "Try a tie, with its families in both orders.",
    "tie-skips-fewer": f"{TWO_HITS}, one more often, where the last step would choose otherwise.",
    "tie-skips-more": f"{TWO_HITS}, one more often, where the last step would choose otherwise.",
    "tie-goes-to-the-latest": f"{TWO_HITS}, equally often.",
    "tie-goes-to-the-earliest": f"{TWO_HITS}, equally often.",
}
Entry = tuple[str, str, str, list[str]]  # an id, a message, a hint, and ways to choose


def tie_mistakes(rules: GameRules) -> str:
    """Return entries for `mistakes.yaml`, without any way that is right or like an earlier one."""
    both_ways = [one for tie in ties() for one in (tie, tie.reversed())]
    turns = [(tie.families(rules.blank), tie.guesses[-1]) for tie in both_ways]
    allowed, deciding = zip(*(decide(*turn, rules.ties) for turn in turns), strict=True)
    seen: set[tuple[str, ...]] = set()
    entries: dict[str, str] = {}
    for name, message, hint, choices in _entries(rules):
        for choice in choices:
            choose = eval(f"lambda families, letter: {choice}")
            answers = [choose(*turn) for turn in turns]
            wrong = tuple(
                "" if one in right else one for one, right in zip(answers, allowed, strict=True)
            )
            steps = {step for one, step in zip(wrong, deciding, strict=True) if one}
            about = next((step for step in OPPOSITES if name == f"tie-skips-{step}"), None)
            if steps and (not about or about in steps) and wrong not in seen:
                seen.add(wrong)
                lines = [f"- id: {name}", "part: choose_family", f"message: {json.dumps(message)}"]
                lines.append(f"hint: {json.dumps(hint)}")
                lines += [f"nudge: {NUDGES[name]}"] if name in NUDGES else []
                lines += ["any_rule: true", "edits:"] if hint == IN_TURN else ["edits:"]
                entries.setdefault(name, "\n  ".join(lines) + "\n")
                entries[name] += f"    - {CHOICE}: {json.dumps(choice)}\n"
    return "\n".join(entries.values())


def _by(*keys: str) -> list[str]:
    """Return the choice by these keys, where the first seen wins what is left, and the last."""
    key = f"key=lambda pattern: ({', '.join([SIZE, *keys])},)"
    return [f"min(families, {key})", f"min(reversed(families), {key})"]


def _entries(rules: GameRules) -> Iterator[Entry]:
    steps = [step.id for step in rules.deciding_steps]
    keys, last = [KEY_CODE[step] for step in steps], steps[-1]
    first_seen, last_seen = _by()
    saw = "On a tie you keep the family that you saw"
    yield "tie-by-dict-order", f"{saw} first.", IN_TURN, [first_seen]
    yield "tie-by-last-seen", f"{saw} last.", IN_TURN, [last_seen]
    for place, step in enumerate(steps[:-1]):
        before, after, keeps = keys[:place], keys[place + 1 :], TIE_STEPS[step].keeps
        name = "the-miss" if step == "miss" else step
        message = f"Once you have looked for the family {keeps}, the order of the rest decides."
        ways = _by(*before, keys[place])
        yield f"tie-stops-after-{name}", message, "Another tie rule follows.", ways
        name, opposite, prefers = OPPOSITES[step]
        hint = "Check the direction of that comparison against the handout."
        ways = _by(*before, opposite, *after)
        if step != "miss":
            ways.append(_by(opposite, *after)[0])
        yield name, f"On a tie you prefer the family {prefers}.", hint, ways
        ways = _by(*before, *after)
        for key in (*ROUGHLY.get(last, ())[:1], PLACES):  # too late, or not at all
            ways += _by(*before, *after[:-1], key) + _by(*before, *after[:-1], key, *keys)[:1]
        message = f"On a tie you do not look for the family {keeps} before you go on."
        yield f"tie-skips-{step}", message, "Apply the tie rules in the handout's order.", ways
    for name, key, does in HALF_DONE.get(last, ()):
        hint = "The handout says which place decides when two patterns differ in several."
        ways = _by(*keys[:-1], key) + _by(*keys[:-1], key, "pattern")[:1]
        yield f"tie-{name}", f"In the last tie step you {does}.", hint, ways
    for other in sorted(ROUGHLY.keys() - {last}, key=list(ROUGHLY).index):
        is_earliest = other == "earliest"
        name, where = ("earliest", "earlier") if is_earliest else ("latest", "later")
        message = f"In the last tie step you prefer the family that shows the letter {where}."
        order = "before" if rules.blank < "a" else "after"
        hint = f"Check the direction of that comparison. As text, a blank sorts {order} letters."
        ways = [way for key in (KEY_CODE[other], *ROUGHLY[other]) for way in _by(*keys[:-1], key)]
        if (last, other) == ("latest", "alphabetical"):
            name, message = "first-pattern", "In the last tie step you compare from the left."
        elif (last, other) == ("alphabetical", "latest"):
            name, message = "last-place", "In the last tie step you compare from the right."
        yield f"tie-goes-to-the-{name}", message, hint, ways
    hint = "Sorting the patterns as text is not the rule. Apply the handout's tie rules in order."
    message = "On a tie you keep the pattern that sorts first."
    yield "tie-by-smallest-pattern", message, hint, _by("pattern")
    largest = ["max(families, key=lambda pattern: (len(families[pattern]), pattern))"]
    yield "tie-by-largest-pattern", "On a tie you keep the pattern that sorts last.", hint, largest
    yield (
        "tie-by-alphabetical-words",
        "On a tie you keep the family whose words come first or last in the alphabet.",
        "Only the patterns decide a tie, never the words.",
        [
            _by("min(families[pattern])")[0],
            largest[0].replace(", pattern)", ", max(families[pattern]))"),
        ],
    )
    two = f"sorted(families, key=lambda pattern: {SIZE})[:2]"
    yield (
        "tie-two-families-only",
        "When three or more families tie, you compare only two of them.",
        "Collect every family of the largest size before you apply the tie rules.",
        [_by(*keys)[0].replace("families", two, 1)],
    )
    if steps[0] == "miss":
        yield (
            "tie-miss-means-all-blank",
            "Once letters are on the board, a tie may not go to the family without the new letter.",
            "After a hit, every pattern shows earlier letters. Look for the newest letter only.",
            _by("any(map(str.isalpha, pattern))", "letter not in pattern", *keys[1:])[:1],
        )
