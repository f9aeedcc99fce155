"""An import path of the first release."""

from hangman_kit.course.loading import Course, load_course

__all__ = ["Course", "load_course"]
