"""A course's solution as a module. It is the instructor's own code, so it runs unconfined."""

import sys
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import KIT


def load_solution(path: Path = KIT.solution, names: Iterable[str] = ()) -> ModuleType:
    """Return a new copy of the solution, which the caller may alter. It must define `names`."""
    module = run_solution(read_text(path), path)
    if missing := [name for name in names if not hasattr(module, name)]:
        raise KitError(f"{path}: does not define {', '.join(missing)}.")
    return module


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
