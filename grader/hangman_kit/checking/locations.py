"""An import path of the first release."""

from hangman_kit.base.locations import KIT, CourseFiles, find_course

__all__ = ["KIT", "CourseFiles", "find_course"]
