"""Checking a solution against the settings, which an instructor may have edited apart."""

from random import Random

from hangman_kit.authoring.answers import Oracle
from hangman_kit.authoring.hidden import fresh_cases
from hangman_kit.course.compiled import Course
from hangman_kit.course.ties import kept
from hangman_kit.reference import load_solution
from hangman_kit.spec.cases import Game
from hangman_kit.spec.families import group
from hangman_kit.spec.settings import Settings


def disagreement(course: Course) -> str:
    """Say how an edited solution plays otherwise than the settings say, if it does."""
    settings, rules = course.settings, course.settings.rules
    oracle = Oracle(load_solution(course.files.solution, settings.names.values()), settings)
    own = [case for case in course.cases if case.part == "choose_family" and not case.calls[0].code]
    for case in map(oracle.answered, [*own, *fresh_cases(Random(0), rules.blank, 20)]):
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
    words, lives, rules = game.words, game.lives or 0, settings.rules
    for number, turn in enumerate(game.turns, 1):
        letter, shown = str(turn.guess), turn.expect["pattern"]
        families = group(words, game.letters(number), rules.blank)
        lives -= letter not in shown
        if shown not in kept(families, letter, rules.ties) or turn.expect["lives"] != lives:
            return f"its class shows {shown} and {turn.expect['lives']} lives after {letter}"
        words = families[shown]
    return ""
