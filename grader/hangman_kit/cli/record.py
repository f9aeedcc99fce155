"""`hangman record`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from hangman_kit.authoring.record.recording import record
from hangman_kit.base.errors import KitError
from hangman_kit.base.locations import KIT, CourseFiles, find_course
from hangman_kit.base.text import counted, printable
from hangman_kit.base.wordlists import read_wordlist
from hangman_kit.course.settings_file import course_wordlist, read_settings


def add_arguments(parser: ArgumentParser) -> None:
    """There is none but --course."""


def own_course(folder: Path | None) -> CourseFiles:
    """Find the course to change, which is never the kit's own by accident."""
    files = find_course(folder)
    if files == KIT and not folder and not Path.cwd().is_relative_to(KIT.root):
        raise KitError(
            "There is no course in this folder. Give --course DIR, or run `hangman init`."
        )
    return files


def run(arguments: Namespace) -> int:
    files = own_course(arguments.course)
    words = read_wordlist(course_wordlist(files, read_settings(files.settings)))
    print(f"Word list {words.path.name}: {counted(len(words.words), 'word')}.", *words.notes)
    changes = record(files, lambda note: print(printable(note)))
    for change in changes:
        lines = [f"{change.where}: {change.title}", *change.lines]
        print(printable("\n    ".join(lines)))
    if changes:
        print(f"Recorded. The solution's answers were written in {counted(len(changes), 'place')}.")
    else:
        print("Recorded.")
    return 0
