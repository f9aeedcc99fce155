"""What the kit writes into a handout: its blocks, and the results of its `>>>` examples."""

import doctest
import re
from pathlib import Path
from types import ModuleType

from hangman_kit.authoring.texts import fill
from hangman_kit.authoring.texts.notebook import question_count, written_questions
from hangman_kit.authoring.texts.starter import description, starters
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import DATA, KIT, CourseFiles
from hangman_kit.base.messages import KitError
from hangman_kit.course.settings_file import read_settings
from hangman_kit.spec.settings import Settings

BLOCK = re.compile(
    r"(<!-- (heading|own parts|questions|rubric)\b[^\n]*?-->\n).*?(<!-- end \2 -->)", re.S
)
TRACEBACK = "Traceback (most recent call last):"
OWN_PARTS = "<!-- own parts: made from the solution's docstrings -->\n<!-- end own parts -->\n"


def filled_handout(files: CourseFiles) -> str:
    """Write in the title and deadline, the instructor's own parts, the questions and the rubric."""
    settings, text = read_settings(files.settings), emptied(read_text(files.handout))
    questions = written_questions(files, settings)
    unexplained = {  # these get a section from their docstrings
        part: description(read_text(files.solution), part.symbol)
        for part in settings.parts
        if part.is_own and not re.search(rf"\b{part.symbol}\(", text)
    }
    if unexplained and "<!-- end own parts -->" not in text:
        text = re.sub(r"(?m)^(?=## Checking your work|<!-- questions)|\Z", OWN_PARTS, text, count=1)

    def filled(block: re.Match[str]) -> str:
        template = f"blocks/{block[2].replace(' ', '-')}.md"
        body = fill(template, settings, unexplained=unexplained, questions=questions)
        return block[1] + body + block[3]

    return BLOCK.sub(filled, text)


def emptied(text: str) -> str:
    """Return the handout with nothing in its blocks: the part of it that people write."""
    return BLOCK.sub(r"\1\3", text)


def generated_files(files: CourseFiles) -> dict[Path, str]:
    """Return the handout with its rubric and, for the kit itself, `starter/`."""
    texts = {files.handout: filled_handout(files)}
    if files == KIT:
        settings = read_settings(files.settings)
        codes = starters(files, settings, question_count(files, settings))
        texts |= {KIT.root / "starter" / name: code for name, code in codes.items()}
    return texts


def checked_examples(
    text: str, path: Path, solution: ModuleType, settings: Settings
) -> tuple[str, list[str]]:
    """Return the text with the solution's answers under its examples, and what was wrong.

    An example that raises, and does not say so, is left for a person.
    """
    loader = settings.names["load_words"]  # the examples name the student's `wordlists/`
    names = vars(solution) | {loader: lambda name: vars(solution)[loader](str(DATA / name))}
    unfenced = re.sub(r'(?m)^ *(```.*|""")$', "", text)
    try:
        test = doctest.DocTestParser().get_doctest(unfenced, names, path.name, str(path), 0)
    except ValueError as error:
        raise KitError(f"{path}: has an example that cannot be read: {error}") from None
    runner = _Runner(verbose=False, optionflags=doctest.IGNORE_EXCEPTION_DETAIL)
    runner.run(test)
    lines, wrong = text.split("\n"), list[str]()
    for example, given in reversed(runner.mismatches):
        start = example.lineno + example.source.count("\n")
        place = slice(start, start + example.want.count("\n"))
        openings = re.findall(r'(?m)^ *(r?)""".', "\n".join(lines[:start]))
        if path.suffix == ".py" and openings[-1:] != ["r"]:
            given = given.replace("\\", "\\\\")  # as a docstring must write it
        answer = [line.rstrip() or doctest.BLANKLINE_MARKER for line in given.splitlines()]
        if answer == list(map(str.rstrip, example.want.splitlines())):
            continue
        if TRACEBACK in given:
            answer = answer[-1:]
        else:
            lines[place] = [" " * example.indent + line for line in answer]
        shown, gives = " ".join(example.want.split()) or "nothing", " ".join(answer) or "nothing"
        wrong.insert(
            0, f"{path}:{example.lineno + 1}: shows {shown}, but the solution gives {gives}."
        )
    return "\n".join(lines), wrong


class _Runner(doctest.DocTestRunner):
    mismatches: tuple[tuple[doctest.Example, str], ...] = ()  # with what the solution gives

    def report_failure(self, out: object, test: object, example: doctest.Example, got: str) -> None:
        self.mismatches += ((example, got),)

    def report_unexpected_exception(
        self, out: object, test: object, example: doctest.Example, exc_info: tuple[object, ...]
    ) -> None:
        self.mismatches += ((example, f"{TRACEBACK}\n{exc_info[1]!r}"),)
