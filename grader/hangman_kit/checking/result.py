"""An import path of the first release."""

from hangman_kit.spec.result import (
    Check,
    Diagnosis,
    Evidence,
    Family,
    Location,
    Notice,
    PartScore,
    Result,
)

__all__ = ["Check", "Diagnosis", "Evidence", "Family", "Location", "Notice", "PartScore", "Result"]
