"""An import path of the first release."""

from hangman_kit.grading.grader import grade, grade_path, needs_review

__all__ = ["grade", "grade_path", "needs_review"]
