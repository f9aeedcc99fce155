"""Finding the word lists that an instructor has added to a course."""

from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.wordlists import SHIPPED, find_wordlist
from hangman_kit.course.loading import Course, course_wordlist


def course_lists(course: Course, with_main: bool = True) -> dict[str, Path]:
    """Return the instructor's own word lists that the course names, by path from its root."""
    paths = {course_wordlist(course.files, course.settings)} if with_main else set()
    for case in course.cases:
        folder = Path(case.where.rpartition(":")[0]).parent
        named = {game.wordlist for game in case.games} - {"", "course"}
        for path in (find_wordlist(name, folder) for name in named):
            if path.parent != SHIPPED and not path.resolve().is_relative_to(course.files.root):
                raise KitError(f"{case.where}: move the word list {path} into the course's folder.")
            paths.add(path)
    own = sorted(path.resolve() for path in paths if path.parent != SHIPPED)
    root = course.files.root
    return {path.relative_to(root).as_posix(): path for path in own if path.is_relative_to(root)}
