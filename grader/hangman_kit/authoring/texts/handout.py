"""What the kit writes into a handout: its blocks, and the results of its `>>>` examples."""

import doctest
import re
from pathlib import Path
from types import ModuleType

from hangman_kit.authoring.texts.notebook import question_count, written_questions
from hangman_kit.authoring.texts.starter import description, starters
from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import DATA, KIT, CourseFiles
from hangman_kit.course.settings_file import read_settings
from hangman_kit.spec.settings import STANDARD_PARTS, Settings

BLOCK = re.compile(
    r"(<!-- (heading|own parts|questions|rubric)\b[^\n]*?-->\n).*?(<!-- end \2 -->)", re.S
)
AUTOMATIC_TOTAL = "Checked automatically"
OWN_PARTS = "<!-- own parts: made from the solution's docstrings -->\n<!-- end own parts -->\n"


def filled(text: str, settings: Settings, questions: str, solution: str) -> str:
    """Write in the title and deadline, the instructor's own parts, the questions and the rubric."""
    text = emptied(text)
    heading = f"# {settings.title}"
    if due := settings.deadline:
        heading += f"\n\n**Due {due:%Y-%m-%d at %H:%M} ({due.tzinfo}).**"
    own = _own_parts(text, settings, solution)
    if own and "<!-- end own parts -->" not in text:
        text = re.sub(r"(?m)^(?=## Checking your work|<!-- questions)|\Z", OWN_PARTS, text, count=1)
    blocks = {"heading": heading, "own parts": own, "questions": questions}
    blocks["rubric"] = _rubric(settings)
    return BLOCK.sub(lambda at: at[1] + (blocks[at[2]] and blocks[at[2]] + "\n") + at[3], text)


def emptied(text: str) -> str:
    """Return the handout with nothing in its blocks: the part of it that people write."""
    return BLOCK.sub(r"\1\3", text)


def _own_parts(text: str, settings: Settings, solution: str) -> str:
    """Give each part that the handout does not explain a section, from its docstring."""
    sections = []
    for part in settings.parts:
        if part.id not in STANDARD_PARTS and not re.search(rf"\b{part.symbol}\(", text):
            call, docstring = description(solution, part.symbol)
            sections.append(f"## Part {part.number}: {part.title}\n\nWrite `{call}`. {docstring}\n")
    return "\n".join(sections)


def _rubric(settings: Settings) -> str:
    has_rules = any(part.rules for part in settings.parts)
    bold = "**" if has_rules else ""
    rows = []
    for part in settings.parts:
        rows.append((f"{bold}{part.number}. {part.title}{bold}", f"{bold}{part.points:g}{bold}"))
        rows += [(rule.title, f"{rule.points:g}") for rule in part.rules]
        if has_rules and not part.rules:
            rows.append(("Each of its checks is worth the same", ""))
    rows.append((f"**{AUTOMATIC_TOTAL}**", f"**{settings.max_score:g}**"))
    if settings.written_points:
        rows.append(("Written questions, marked by a person", f"{settings.written_points:g}"))
    lines = ["| {} | {} |".format(title.replace("|", r"\|"), points) for title, points in rows]
    return "\n".join([f"| {'Rule' if has_rules else 'Part'} | Points |", "|---|---|", *lines])


def filled_handout(files: CourseFiles) -> str:
    """Return the handout as Markdown, with all that other files decide."""
    settings = read_settings(files.settings)
    questions = written_questions(files, settings)
    return filled(read_text(files.handout), settings, questions, read_text(files.solution))


def generated_files(files: CourseFiles) -> dict[Path, str]:
    """Return the handout with its rubric and, for the kit itself, `starter/`."""
    texts = {files.handout: filled_handout(files)}
    if files == KIT:
        settings = read_settings(files.settings)
        codes = starters(files, settings, question_count(files, settings))
        texts |= {KIT.root / "starter" / name: code for name, code in codes.items()}
    return texts


Mismatch = tuple[doctest.Example, str]  # and what the solution gives


def wrong_examples(text: str, path: Path, solution: ModuleType, settings: Settings) -> list[str]:
    """Describe each example that the solution does not bear out."""
    runner = _run_examples(text, path, solution, settings)
    return [
        f"{path}:{example.lineno + 1}: shows {' '.join(example.want.split())}, "
        f"but the solution gives {' '.join(given.split())}."
        for example, given in runner.mismatches + runner.errors
    ]


def with_right_examples(text: str, path: Path, solution: ModuleType, settings: Settings) -> str:
    """Put the solution's answers under the examples. One that raises is left for a person."""
    lines = text.split("\n")
    for example, given in reversed(_run_examples(text, path, solution, settings).mismatches):
        start = example.lineno + example.source.count("\n")
        answer = [" " * example.indent + line for line in given.splitlines()]
        lines[start : start + example.want.count("\n")] = answer
    return "\n".join(lines)


def _run_examples(text: str, path: Path, solution: ModuleType, settings: Settings) -> "_Runner":
    loader = settings.names["load_words"]  # the examples name the student's `wordlists/`
    names = vars(solution) | {loader: lambda name: vars(solution)[loader](str(DATA / name))}
    unfenced = re.sub(r'(?m)^ *(```.*|""")$', "", text)
    try:
        test = doctest.DocTestParser().get_doctest(unfenced, names, path.name, str(path), 0)
    except ValueError as error:
        raise KitError(f"{path}: has an example that cannot be read: {error}") from None
    runner = _Runner(verbose=False)
    runner.run(test)
    return runner


class _Runner(doctest.DocTestRunner):
    mismatches: tuple[Mismatch, ...] = ()
    errors: tuple[Mismatch, ...] = ()

    def report_failure(self, out: object, test: object, example: doctest.Example, got: str) -> None:
        self.mismatches += ((example, got),)

    def report_unexpected_exception(
        self, out: object, test: object, example: doctest.Example, exc_info: tuple[object, ...]
    ) -> None:
        self.errors += ((example, repr(exc_info[1])),)
