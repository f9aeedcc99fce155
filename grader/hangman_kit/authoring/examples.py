"""The `>>>` examples of a handout or a source file: checking them, and correcting them."""

import doctest
import re
from pathlib import Path
from types import ModuleType

from hangman_kit.base.errors import KitError
from hangman_kit.base.locations import DATA
from hangman_kit.spec.settings import Settings

Mismatch = tuple[doctest.Example, str]  # and what the solution gives


def wrong_examples(text: str, path: Path, solution: ModuleType, settings: Settings) -> list[str]:
    """Describe each example that the solution does not bear out."""
    runner = _run(text, path, solution, settings)
    return [
        f"{path}:{example.lineno + 1}: shows {' '.join(example.want.split())}, "
        f"but the solution gives {' '.join(given.split())}."
        for example, given in runner.mismatches + runner.errors
    ]


def with_right_examples(text: str, path: Path, solution: ModuleType, settings: Settings) -> str:
    """Put the solution's answers under the examples. One that raises is left for a person."""
    lines = text.split("\n")
    for example, given in reversed(_run(text, path, solution, settings).mismatches):
        start = example.lineno + example.source.count("\n")
        answer = [" " * example.indent + line for line in given.splitlines()]
        lines[start : start + example.want.count("\n")] = answer
    return "\n".join(lines)


def _run(text: str, path: Path, solution: ModuleType, settings: Settings) -> "_Runner":
    loader = settings.names["load_words"]  # the examples name the student's `wordlists/`
    names = vars(solution) | {loader: lambda name: vars(solution)[loader](str(DATA / name))}
    unfenced = re.sub(r'(?m)^ *(```.*|""")$', "", text)
    try:
        test = doctest.DocTestParser().get_doctest(unfenced, names, path.name, str(path), 0)
    except ValueError as error:
        raise KitError(f"{path}: has an example that cannot be read: {error}") from None
    runner = _Runner(verbose=False)
    runner.run(test)
    return runner


class _Runner(doctest.DocTestRunner):
    mismatches: tuple[Mismatch, ...] = ()
    errors: tuple[Mismatch, ...] = ()

    def report_failure(self, out: object, test: object, example: doctest.Example, got: str) -> None:
        self.mismatches += ((example, got),)

    def report_unexpected_exception(
        self, out: object, test: object, example: doctest.Example, exc_info: tuple[object, ...]
    ) -> None:
        self.errors += ((example, repr(exc_info[1])),)
