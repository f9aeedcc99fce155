"""The vocabulary of a turn, and a course's own rule for it, which is not written twice."""

from collections.abc import Callable
from types import ModuleType

from hangman_kit.base.errors import KitError
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.course import ties
from hangman_kit.reference import load_solution
from hangman_kit.spec.game import GameRules
from hangman_kit.spec.settings import Settings

Families = dict[str, list[str]]  # each pattern, and the words that would show it
# (families, letter, lives before the guess, letters guessed with `letter`) -> the pattern to keep
Opponent = Callable[[Families, str, int, set[str]], str]
ChooseFamily = Callable[[Families, str], str]


def course_solution(files: CourseFiles, settings: Settings) -> ModuleType:
    """Return a new copy of the course's solution. The kit's serves a course with the same game."""
    is_usual = settings.rules == GameRules() and not settings.renamed
    path = KIT.solution if is_usual and not files.solution.exists() else files.solution
    solution = load_solution(path)
    has_names = all(hasattr(solution, settings.names[part]) for part in ("game", "choose_family"))
    if not has_names or getattr(solution, "BLANK", settings.rules.blank) != settings.rules.blank:
        raise KitError(f"{path}: does not follow {files.settings.name}. Run `hangman record`.")
    return solution


def course_rule(files: CourseFiles, settings: Settings) -> ChooseFamily:
    """Return the solution's rule, which an instructor may have edited, or else the settings'."""
    if not files.solution.exists():
        return rule_of(settings.rules)
    choose: ChooseFamily = getattr(
        course_solution(files, settings), settings.names["choose_family"]
    )
    return choose


def rule_of(rules: GameRules) -> ChooseFamily:
    return lambda families, letter: ties.kept(families, letter, rules.ties)[0]
