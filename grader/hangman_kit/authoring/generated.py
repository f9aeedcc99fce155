"""Files that are made from others: the starters, and the handout with its blocks filled in."""

from pathlib import Path

from hangman_kit.authoring.handout_blocks import filled
from hangman_kit.authoring.notebooks import written_questions
from hangman_kit.authoring.starter import answer_key
from hangman_kit.authoring.strip import strip_solution
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.course.settings_file import read_settings


def starters(files: CourseFiles) -> dict[str, str]:
    """Return the starter of the solution, and of the extra credit if the course has it."""
    codes = {files.solution: answer_key(files, read_settings(files.settings))}
    if (strategy := files.solution.with_name("strategy.py")).exists():
        codes[strategy] = read_text(strategy)
    return {path.name: strip_solution(code, str(path)) for path, code in codes.items()}


def filled_handout(files: CourseFiles) -> str:
    """Return the handout as Markdown, with all that other files decide."""
    settings = read_settings(files.settings)
    questions = written_questions(files, settings)
    return filled(read_text(files.handout), settings, questions, read_text(files.solution))


def generated_files(files: CourseFiles) -> dict[Path, str]:
    """Return the handout with its rubric and, for the kit itself, `starter/`."""
    texts = {files.handout: filled_handout(files)}
    if files == KIT:
        texts |= {KIT.root / "starter" / name: text for name, text in starters(files).items()}
    return texts
