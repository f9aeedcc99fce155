"""Questions about each student's own code: a page to print, and a key for the marker."""

import re
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import cache
from inspect import getsource
from pathlib import Path
from random import Random
from typing import Any

from hangman_kit.base.files import read_text
from hangman_kit.base.messages import printable
from hangman_kit.base.wordlists import SHIPPED
from hangman_kit.classroom.grade import grades_rows
from hangman_kit.classroom.pages import render
from hangman_kit.classroom.pages.marking import anonymous, questions_id, with_questions
from hangman_kit.classroom.read import ClassMember
from hangman_kit.classroom.read.policy import read_policy
from hangman_kit.classroom.read.roster import Student, file_names, labels
from hangman_kit.classroom.read.work import Listing, ShownWork
from hangman_kit.classroom.store import CODE, GRADES, MARKING, POLICY, QUESTIONS, Output
from hangman_kit.classroom.tables import as_text, render_table
from hangman_kit.run import Lost
from hangman_kit.run.executor import questioner
from hangman_kit.run.program import Program
from hangman_kit.spec.settings import Settings
from hangman_kit.spec.source import Cell, Source
from hangman_kit.submission.reading import TEST_FILE

COLUMNS = "student", "number", "question", "answer"
HEADING = re.compile(r"(?:\A|\n\n\n)# %% (cell \S+|main file|.+\.py)\n")
# The lines to show, each with its cell or file and its number; and each `Question`.
Sheet = tuple[list[tuple[str, int, str]], list[list[str]]]


def write_questions(out: Output, settings: Settings, workers: Executor, each: int) -> list[str]:
    """Write the pages and the key, and return a line about each student who has too few."""
    policy = Path((out.store.memo("options") or {}).get("policy", out.folder / POLICY))
    hide_names = read_policy(policy, settings).hide_names
    words = re.findall(r"(?m)^(?:[a-z]{4}|[a-z]{6})$", read_text(SHIPPED / "general.txt"))
    tasks, short, sheets = [], [], []
    for member, file in _members(out):
        if not (path := out.folder / CODE / f"{member.stem}.py").is_file():
            short.append(f"{member.title}: no code was graded.")
            continue
        text, pool = read_text(path), Random(member.key).sample(words, 600)
        source = _source(text, file, member if hide_names else None)
        task = workers.submit(_sheet, source, settings, pool, member.key, each)
        tasks.append((member, questions_id(member, text, hide_names), task))
    key, memo = list[list[str]](), {}
    for member, work, task in tasks:
        lines, questions = (sheet := task.result()) or ([], [])
        if len(questions) < each:
            cause = "too little short code that runs" if sheet else "the code crashed or hung"
            short.append(f"{member.title}: {len(questions)} of {each}; {cause}.")
        name = member.pseudonym if hide_names else member.label
        memo[work] = [
            (f"{premise} Run `{call}`. {text}".replace("\n", "; ").lstrip(), answer)
            for premise, call, text, answer in questions
        ]
        key += [[name, str(number), *one] for number, one in enumerate(memo[work], 1)]
        if questions:
            sheets.append((name if hide_names else member.title, lines, questions))
            page = render("questions.html", settings=settings, sheets=sheets[-1:])
            out.write(f"{QUESTIONS}/{member.stem}.html", page)
    out.write(
        f"{QUESTIONS}/all.pages.html", render("questions.html", settings=settings, sheets=sheets)
    )
    if hide_names:
        key.sort(key=lambda row: row[0])  # the order of the class would tell who is who
        names = [(member.title, member.pseudonym) for member, *_ in tasks]
        out.write(f"{QUESTIONS}/names.csv", render_table([("name", "student"), *names]))
    out.write(f"{QUESTIONS}/key.csv", render_table([COLUMNS, *key]))
    out.remove_the_rest(of_questions=True)
    out.store.keep_memo("questions", memo)
    for path in sorted((out.folder / MARKING).glob("*.html")):
        out.write(f"{MARKING}/{path.name}", with_questions(read_text(path, 10**9), memo))
    return short


def _members(out: Output) -> Iterator[tuple[ClassMember, str]]:
    """Yield each student and the name of their file, from what every kit has kept of a class."""
    rows, students = grades_rows(out.folder / GRADES), []
    keys = (key.split("\n") for key in out.store.memo("scores") or ())
    names = {as_text(id_or_label): name for name, id_or_label in keys}
    for label, row in rows.items():
        own_id = "" if label in names else row["id"]  # that may be the roster's alone
        students.append(Student(names.get(own_id or label, label), own_id))
    columns = labels(students), file_names(students), students, rows.values()
    for label, stem, student, row in zip(*columns, strict=True):
        yield ClassMember(label, stem, student, None, Student(row["name"]), False), row["file"]


def _source(text: str, file: str, hidden: ClassMember | None) -> Source:
    """Take a listing apart again, so that each line has the number that the student sees."""
    top, *rest = HEADING.split(text)
    is_whole = top or not rest or not (file.endswith(".ipynb") or rest[0] == "main file")
    cells, modules = [], []
    for title, code in [("", text)] if is_whole else zip(rest[::2], rest[1::2], strict=True):
        if TEST_FILE.search(title):  # the tests and their own helpers stand last
            break
        if hidden:
            code = anonymous(ShownWork("", Listing(code), "", "", {}), hidden, "").listing.text
        if title.endswith(".py"):
            modules.append(Cell(code, file=title))
        else:
            cells.append(Cell(code, title.removeprefix("main file")))
    return Source(file, tuple(cells), modules=tuple(modules))


@cache
def _questioner() -> object:
    return compile(getsource(questioner), "questioner", "exec")


def _sheet(source: Source, settings: Settings, *arguments: object) -> Sheet | None:
    def as_sheet(reply: Any) -> Sheet:
        lines = [(titles[at], int(n), printable(code.expandtabs(4))) for at, n, code in reply[0]]
        return lines, [list(map(printable, (p, c, q, a))) for p, c, q, a in reply[1]]

    titles = [piece.label or piece.file for piece in source.pieces]
    cells, parts = [piece.label for piece in source.pieces], [part.id for part in settings.parts]
    with Program(source, settings.limits, None, settings.names, settings.rules) as program:
        try:
            request = [_questioner(), cells, parts, *arguments]
            return program.request("questions", request, program.budget.long_seconds, as_sheet)
        except Lost:
            return None
