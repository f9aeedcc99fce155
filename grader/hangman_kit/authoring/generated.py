"""Files that are made from others and kept beside them, so that they can be read in place."""

from pathlib import Path

from hangman_kit.authoring.handout import filled
from hangman_kit.authoring.notebooks import written_questions
from hangman_kit.authoring.strip import strip_solution
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.course.settings_file import read_settings


def starters(files: CourseFiles) -> dict[str, str]:
    """Return the starter of the solution, and of the extra credit if the course has it."""
    paths = [files.solution, *filter(Path.exists, [files.solution.with_name("strategy.py")])]
    return {path.name: strip_solution(read_text(path), str(path)) for path in paths}


def filled_handout(files: CourseFiles) -> str:
    settings = read_settings(files.settings)
    questions = written_questions(files.notebook, settings)
    return filled(read_text(files.handout), settings, questions)


def generated_files(files: CourseFiles) -> dict[Path, str]:
    """Return the handout with its rubric and, for the kit itself, `starter/`."""
    texts = {files.handout: filled_handout(files)}
    if files == KIT:
        texts |= {KIT.root / "starter" / name: text for name, text in starters(files).items()}
    return texts
