"""The kit's own rubric, transcripts and known mistakes, written to fit a course's settings."""

import re
from pathlib import Path

from hangman_kit.authoring.rewriting import redrawn
from hangman_kit.authoring.tie_cases import tie_transcripts
from hangman_kit.authoring.tie_mistakes import tie_mistakes
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import KIT
from hangman_kit.course.transcripts import transcript_files
from hangman_kit.spec.game import GameRules
from hangman_kit.spec.settings import PART_NAMES, Settings

TIES, CLOCK, REPEATS = "4-ties.yaml", "5-game-clock.yaml", "5-repeats.yaml"
TIE_MISTAKES = re.compile(
    r"(?s)(?<=# Ties: made from `ties` in assignment.yaml.\n\n).*?(?=\n# Part 5)"
)
COSTLY_REPEATS = {
    "A repeated letter is refused": "A repeated letter costs a life and changes nothing else",
    "A repeated letter is asked for again, at no cost": "A repeated letter costs a life",
    "refused: true, lives: 6}": "lives: 5, shown: 0}",
    "refused: true, lives: 5}": "lives: 4, shown: 0}",
    "[{guess: x}, {guess: x, refused: true}, {guess: q}]": "[{guess: x}, {guess: x}]",
    "a, refused: true}, {guess: A, refused: true}, {guess: x}, {guess: q}]": "a}, {guess: x}]",
}


def stock_cases(settings: Settings) -> dict[str, str]:
    """Return the texts by path from a course's root."""
    rules = settings.rules
    paths = [
        path for path in transcript_files(KIT.transcripts) if rules.clock or path.name != CLOCK
    ]
    transcripts = {path.name: read_text(path) for path in paths} | {TIES: tie_transcripts(rules)}
    texts = {
        f"transcripts/{name}": redrawn(text, Path(name), rules.blank)
        for name, text in transcripts.items()
    }
    texts["rubric.yaml"] = _rubric(read_text(KIT.rubric), rules)
    texts["solution/mistakes.yaml"] = _mistakes(read_text(KIT.mistakes), settings)
    for name, text in texts.items():
        for old, new in COSTLY_REPEATS.items() if rules.repeat_costs_a_life else ():
            text = text.replace(old, new) if name.endswith((REPEATS, "rubric.yaml")) else text
        texts[name] = re.sub(r"\b6(?=\}  # the default|( lives)? unless)", str(rules.lives), text)
    return texts


def _rubric(text: str, rules: GameRules) -> str:
    """Without a clock, its point goes to the whole games."""
    if rules.clock:
        return text
    return re.sub(r".*id: time-out.*\n", "", text).replace("points: 12,", "points: 13,")


def _mistakes(text: str, settings: Settings) -> str:
    rules = settings.rules
    text = TIE_MISTAKES.sub(lambda found: tie_mistakes(rules), text)
    text = re.sub(
        r"(?<=lives: int = )\d+", lambda found: str(int(found[0]) - 6 + rules.lives), text
    )
    text = text.replace(f'else "{rules.blank}" for', 'else "-" for')
    for part, name in settings.renamed:
        if part != "play":  # which the mistakes use only as an English word
            text = re.sub(rf"(?<!part: )\b{PART_NAMES[part]}\b", name, text)
    return text
