"""An import path of the first release."""

from dataclasses import replace

from hangman_kit.report import text
from hangman_kit.report.losses import rules_of
from hangman_kit.spec.result import Result


def render(result: Result, examples: bool = True) -> str:
    """Return the report as text, with or without a failing example."""
    return text.render(result if examples else replace(result, rules=rules_of(result), checks=()))
