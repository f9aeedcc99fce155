"""A course's solution as a module. It is the instructor's own code, so it runs unconfined."""

import sys
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

from hangman_kit.base.files import read_text
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.base.messages import KitError
from hangman_kit.course.compiled import remedy
from hangman_kit.spec.game import GameRules
from hangman_kit.spec.settings import Settings


def load_solution(path: Path = KIT.solution, names: Iterable[str] = ()) -> ModuleType:
    """Return a new copy of the solution, which the caller may alter. It must define `names`."""
    module = run_solution(read_text(path), path)
    if missing := [name for name in names if not hasattr(module, name)]:
        raise KitError(f"{path}: does not define {', '.join(missing)}.")
    return module


def course_solution(files: CourseFiles, settings: Settings) -> ModuleType:
    """Return a new copy of the course's solution. The kit's serves a course with the same game."""
    is_usual = settings.rules == GameRules() and not settings.renamed
    path = KIT.solution if is_usual and not files.solution.exists() else files.solution
    solution = load_solution(path)
    has_names = all(hasattr(solution, settings.names[part]) for part in ("game", "choose_family"))
    if not has_names or getattr(solution, "BLANK", settings.rules.blank) != settings.rules.blank:
        raise KitError(f"{path}: does not follow {files.settings.name}. {remedy(files)}")
    return solution


def run_solution(code: str, path: Path) -> ModuleType:
    """Run code as the solution that stands, or will stand, at `path`."""
    module = sys.modules["evil_hangman_solution"] = ModuleType("evil_hangman_solution")
    try:
        exec(compile(code, str(path), "exec"), vars(module))
    except SyntaxError as error:
        raise KitError(f"{path}:{error.lineno}: {error.msg}.") from None
    except Exception as error:
        raise KitError(f"{path}: does not load: {type(error).__name__}: {error}") from None
    return module
