"""`hangman questions`. Each answer is worked out again here, by plain Python on the whole file."""

import ast
import csv
import html
import re
import shutil
import sys
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from types import ModuleType

import pytest

from class_downloads import STARTER, grade_into, write_folder, write_zip
from courses import hangman, written_apart
from edits import SOLUTION
from hangman_kit.authoring.release.student_zip import checker_files
from hangman_kit.classroom.executors import LocalPool
from hangman_kit.classroom.pages.questions import write_questions
from hangman_kit.classroom.store import Output, open_store
from notebook_files import notebook

CORRECT = Path(__file__).parents[2] / "grading" / "correct"
PATTERN = """\
def word_pattern(word, guessed):
    '''By Zelda. word_pattern("echo", {"e"}) is "e---".'''
    shown = ""  # a crib
    for letter in word:
        if letter in guessed:
            shown += letter
        else:
            shown += BLANK
    return shown
"""
FAMILIES = """\
def word_families(words, guessed):
    groups = {}
    for word in words:
        key = word_pattern(word, guessed)
        if key not in groups:
            groups[key] = []
        else:
            groups[key].append(word)
    return groups
"""
PLAIN = f'BLANK = "-"\n{PATTERN}{FAMILIES}'  # it loses the first word of each family
ONE_LINERS = """\
def word_pattern(w, g): return "".join(c if c in g else "-" for c in w)
choose_family = lambda f, c: max(f, key=lambda p: (len(f[p]), -p.count(c), p))
f = p = "scratch"
"""
# Only `sizes` is the same in every run.
UNSTEADY = """\
import random
def choose_family(families, letter):
    sizes = [len(families[p]) * 7 + p.find(letter) for p in families]
    order = [len(families[p]) * 3 + p.find(letter) for p in set(families)]
    last = {p + "!" for p in families}.pop()
    rest = list(families.keys() - {"?"})
    drawn = random.choice(list(families)) + "?"
    return max(families)
"""
RAISING = """\
def word_families(words, guessed):
    groups = {}
    for word in words:
        key = "".join(c if c in guessed else "-" for c in word)
        try:
            groups[key].append(word)
        except KeyError:
            groups[key] = [word]
    return groups
"""
SORTING = """\
def choose_family(families, letter):
    if not families:
        return
    order = sorted(families)
    places = [pattern.find(letter) for pattern in families]
    sizes = [len(families[pattern]) for pattern in order]
    return order[0]
"""
# When a loop's header is worked out, its variable still holds what an earlier loop left there.
LEFTOVER = """\
def choose_family(families, letter):
    p = "first"
    for times in range(2):
        for p in reversed(sorted(families)):
            pass
"""
HOSTILE = PLAIN.replace("shown += BLANK", 'shown += BLANK * len("</ol><img src=x>\x1b Zelda"[0])')
STYLES = "beginner", "data_class", "recursive", "no_helpers"
FILES = {
    "reference.py": SOLUTION,
    "twin.py": SOLUTION,
    "buggy.py": PLAIN,
    "one-liners.py": ONE_LINERS,
    "unsteady.py": UNSTEADY,
    "raising.py": RAISING,
    "sorting.py": SORTING,
    "leftover.py": LEFTOVER,
    "Zelda.py": HOSTILE,
    **{f"{name}.py": (CORRECT / f"{name}.py").read_text() for name in STYLES},
}
SHORT = {"leftover": 1, "recursive": 2, "unsteady": 1}  # these have fewer fair questions
OTHERS = {
    "cells.ipynb": notebook('BLANK = "-"', STARTER, PATTERN, "words = ['x']", "\n" + FAMILIES),
    "modules/evil_hangman.py": f"from mine import word_pattern\n{FAMILIES}",
    "modules/mine.py": f'BLANK = "-"\n{PATTERN}',
    "modules/test_mine.py": "from evil_hangman import *\ndef test_it():\n    assert crib\n",
    "slip.py": PLAIN.replace("in word:", "in word"),
    "starter.py": STARTER,
    "crash.py": "import os\ndef word_pattern(word, guessed):\n    os._exit(1)\n",
    "endless.py": PLAIN + "def choose_family(families, letter):\n    while True:\n        pass\n",
    "essay.pdf": "%PDF",
}


@pytest.fixture(scope="module")
def asked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("asked")
    grade_into(folder / "out", write_folder(folder, FILES | OTHERS))
    assert hangman("questions", folder / "out", "--each", 3) == 0
    return folder


@pytest.fixture
def copy(asked, tmp_path):
    shutil.copytree(asked, tmp_path, dirs_exist_ok=True)
    return tmp_path / "out"


def key(out):
    rows = defaultdict(list)
    with (out / "questions/key.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            rows[row["student"]].append((row["question"], row["answer"]))
            assert row["number"] == str(len(rows[row["student"]]))
    return dict(rows)


def shown_lines(out, student):
    page = (out / f"questions/{student}.html").read_text("utf-8")
    found = re.findall(r'<div data-number="(\d*)"[^>]*>(.*)</div>', page)
    return [(int(number or 0), html.unescape(code)) for number, code in found]


def worked_out(code, question):
    premise, call, asking = re.fullmatch(r"(.*)Run `(.*?)`\. (.*?\?).*", question).groups()
    asking, *when = re.split(r", when `(\w+)` is `(.*)`", premise or asking)[:3]
    line, quoted = int(re.search(r"line (\d+)", asking)[1]), re.findall("`(.*)`", asking)
    lines, values, running = code.split("\n"), [], set()
    if premise:
        lines[line - 1] = re.match(r"\s*", lines[line - 1])[0] + quoted[0]

    def noted(value, frame=None):
        variables = (frame or sys._getframe(1)).f_locals
        if not when or repr(variables.get(when[0])) == when[1]:
            values.append(repr(value))
        return value

    class Noting(ast.NodeTransformer):
        def visit(self, node):
            is_it = isinstance(node, ast.expr) and [ast.unparse(node)] == quoted
            if is_it and node.lineno == line and asking.startswith("What is"):
                return ast.Call(ast.Name("noted", ast.Load()), [node], [])
            return self.generic_visit(node)

    def follow(frame, event, value):
        if frame.f_code.co_filename != "work" or frame.f_code.co_name[0] == "<":
            return None
        if frame in running and (event == "return" or frame.f_lineno not in statement):
            running.remove(frame)
            noted(eval(quoted[0], frame.f_globals, frame.f_locals) if quoted else value, frame)
        if event == "line" and frame.f_lineno == line:
            running.add(frame)
        return follow

    tree = ast.fix_missing_locations(Noting().visit(ast.parse("\n".join(lines))))
    ends = [one.end_lineno for one in ast.walk(tree) if getattr(one, "lineno", 0) == line]
    statement = range(line, max(ends, default=line) + 1)
    names = vars(sys.modules.setdefault("work", ModuleType("work")))  # `dataclass` looks there
    names.clear()
    names.update(__name__="work", noted=noted)
    exec(compile(tree, "work", "exec"), names)
    *setup, last = call.split("; ")
    before = sys.gettrace()
    sys.settrace(follow if asking.startswith(("What does", "How")) else before)
    try:
        exec("".join(setup), names)
        result = repr(eval(last, names))
    finally:
        sys.settrace(before)
    if asking.startswith("How"):
        return str(len(values))
    (answer,) = [result] if premise else values  # the question leaves no doubt about the occasion
    return re.sub(r"defaultdict\(<.*?>, (.*)\)", r"\1", answer)


@pytest.mark.parametrize("file", FILES)
def test_each_answer_is_what_the_file_does_and_the_page_is_enough_for_it(asked, file):
    student, out = file.removesuffix(".py"), asked / "out"
    lines = dict(shown_lines(out, student))
    page = "\n".join(lines.get(number, "") for number in range(1, max(lines) + 1))
    questions = key(out)[student]
    assert len(questions) == SHORT.get(student, 3)
    for question, answer in questions:
        question = question.replace("\\x1b", "\x1b")
        assert worked_out(FILES[file], question) == answer == worked_out(page, question), question


def test_no_answer_is_on_the_page_or_is_the_result_that_the_handout_gives(asked):
    reference = {"__name__": "reference"}
    exec(SOLUTION, reference)
    for student, questions in key(asked / "out").items():
        calls = [re.search("Run `(.*?)`", question)[1] for question, _ in questions]
        page = " ".join(
            calls + [code for line, code in shown_lines(asked / "out", student) if line]
        )
        assert len(set(calls)) == len(calls) and not re.search("crib|echo|scratch|import \\*", page)
        for call, (_, answer) in zip(calls, questions, strict=True):
            is_a_choice = f"{answer}:" in call and call.count(":") >= 4
            is_shown = re.search(rf"(?<!\d){re.escape(answer)}(?!\d)", page.replace('"', "'"))
            assert (is_a_choice or not is_shown) and answer not in "01234"
            *setup, last = call.split("; ")
            exec("".join(setup), reference)
            assert ast.literal_eval(answer) != eval(last, reference)


def test_nothing_is_asked_that_depends_on_chance_or_the_order_of_a_set(asked):
    questions = [question for question, _ in key(asked / "out")["unsteady"]]
    assert all(" line 3 " in question or " line 3?" in question for question in questions)


def test_no_sheet_repeats_itself_or_asks_what_any_solution_would_answer_alike(asked):
    for questions in key(asked / "out").values():
        text = "\n".join(question for question, _ in questions)
        topics = re.findall(r"(?:read|value of) `(.*?)`", text)
        assert len(set(topics)) == len(topics)
        assert not re.search(
            r"read `[^`]*(not in guessed|insert\(0)|(first|second|third) time", text
        )


def test_recursion_is_asked_about_one_call_at_a_time(asked):
    questions = [question for question, _ in key(asked / "out")["recursive"]]
    assert all(", when `" in question for question in questions)


def test_a_loops_header_is_not_asked_about_by_its_own_variable(asked):
    questions = str(key(asked / "out")["leftover"])
    assert "on line 4, when `times`" in questions
    assert "when `p`" not in questions


def test_how_the_blank_sorts_is_said_just_where_the_answer_depends_on_it(asked):
    for question, answer in key(asked / "out")["sorting"]:
        flipped = worked_out(SORTING.replace('"-"', '"~"'), re.sub("-(?=[-a-z]*')", "~", question))
        assert ("Python sorts" in question) == (flipped.replace("~", "-") != answer), question
    assert "Python sorts" in str(key(asked / "out")["sorting"])
    assert "Python sorts" not in (asked / "out/questions/buggy.html").read_text("utf-8")


def test_nobody_is_asked_when_a_line_has_run_if_it_raises(asked):
    assert not re.search("line 6 (has )?run", str(key(asked / "out")["raising"]))


def test_all_kinds_are_asked_and_the_same_code_gets_other_questions(asked):
    questions = key(asked / "out")
    text = str(questions)
    assert all(kind in text for kind in ("hold just", "How many", "Suppose", "value of", "g.guess"))
    assert not set(questions["reference"]) & set(questions["twin"])
    assert "choose_family" in str(questions["reference"]) and "load_words" not in text


def test_lines_are_numbered_by_cell_and_file_and_a_slip_is_mended(asked):
    out = asked / "out"
    cells = shown_lines(out, "cells")
    assert [code for number, code in cells if not number] == ["cell 1", "cell 3", "cell 5"]
    assert cells[-1] == (10, "    return groups") and (3, '    shown = ""') in cells
    assert all(re.search(r"line \d+ of cell [35]", one) for one, _ in key(out)["cells"])
    assert {(0, "mine.py"), (10, "    return shown")} <= set(shown_lines(out, "modules"))
    assert (5, "    for letter in word:") in shown_lines(out, "slip")


def test_a_rerun_is_the_same_and_lists_who_has_too_little(copy, capsys):
    def files():
        return {path: path.read_bytes() for path in copy.glob("[!.]*/*") if path.is_file()}

    before, grades = files(), (copy / "grades.csv").read_bytes()
    assert hangman("questions", copy, "--each", 3) == 0
    assert files() == before and (copy / "grades.csv").read_bytes() == grades
    assert capsys.readouterr().out.split("Too few questions:\n")[1].splitlines() == [
        "  essay: no code was graded.",
        "  crash: 0 of 3; the code crashed or hung.",
        *(
            f"  {student}: {count} of 3; too little short code that runs."
            for student, count in sorted({**SHORT, "starter": 0}.items())
        ),
    ]


def test_the_marker_sees_the_key_until_the_code_changes(copy, page):
    questions = key(copy)

    def on_the_page(student):
        page.goto((copy / "marking/instructor.html").as_uri())
        page.select_option("#student", label=f"{student} ○")
        return page.locator("#asked li:visible").all_inner_texts()

    expected = [f"{text}\nAnswer: {answer}".replace("`", "") for text, answer in questions["Zelda"]]
    assert on_the_page("Zelda") == expected and on_the_page("buggy")
    grade_into(copy, write_folder(copy.parent, {"buggy.py": "\n" + PLAIN}))
    assert on_the_page("Zelda") == expected and not on_the_page("buggy")
    assert key(copy) == questions and not (copy / "edited").exists()


def test_each_student_prints_on_one_sheet_with_their_text_as_text(asked, page):
    page.goto((asked / "out/questions/all.pages.html").as_uri())
    assert "</ol><img src=x>\\x1b" in page.inner_text("body") and not page.query_selector("img")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == len(key(asked / "out"))


def test_hidden_names_stay_hidden_and_an_edited_key_is_kept(out, tmp_path, capsys):
    download = write_zip(tmp_path, {"zelda_17_5_a.py": HOSTILE, "gone_18_6_a.py": PLAIN})
    grade_into(out, download)
    hangman("questions", out)
    (out / "questions/key.csv").write_text("my notes")
    (out / "policy.yaml").write_text("hide_names: true")
    member = grade_into(out, write_zip(tmp_path, {"zelda_17_5_a.py": HOSTILE})).marks[0].member
    hangman("questions", out)
    assert "You had edited questions/key.csv" in capsys.readouterr().out
    assert (out / "edited/questions/key.csv").read_text() == "my notes"
    assert list(key(out)) == [member.pseudonym] and not list(out.glob("questions/gone*"))
    assert f"zelda,{member.pseudonym}" in (out / "questions/names.csv").read_text()
    for path in (
        *out.glob("*ing/*.html"),
        *out.glob("questions/*.html"),
        out / "questions/key.csv",
    ):
        text = path.read_text("utf-8")
        assert "zelda" not in text.lower() and "word_" in text


def test_each_page_has_its_own_students_code_however_they_are_named(out, tmp_path):
    names = ["Ann Lee", "ann lee", "Ann-Lee", "=all", "1001"]
    files = {f"{name}/a.py": PLAIN.replace("shown", f"v{n}") for n, name in enumerate(names)}
    roster = tmp_path / "roster.csv"
    roster.write_text("name,id\nAbsent Student,5\nExample Student,1001\n=all,7\n")
    marks = grade_into(out, write_zip(tmp_path, files), roster=roster).marks
    hangman("questions", out)
    members = [mark.member for mark in marks if mark.file]
    assert len(members) == len(key(out)) == 5
    for member in members:
        own = f'    v{names.index(member.student.name)} = ""'
        assert (4, own) in shown_lines(out, member.stem)
        assert member.title in (out / f"questions/{member.stem}.html").read_text("utf-8")
    assert (out / "marking/instructor.html").read_text("utf-8").count("\nAnswer: ") == 15


def test_a_class_that_the_second_release_graded(old_class):
    out, download = old_class
    assert hangman("questions", out, "--each", 1) == 0
    ((question, answer),) = key(out)["ann"]
    assert worked_out((download / "ann/evil_hangman.py").read_text(), question) == answer


def test_a_variant_is_asked_in_its_own_names_and_blank(course, out, tmp_path):
    code = written_apart({"blank": "_"}, {"choose_family": "pick"})
    grade_into(out, write_folder(tmp_path, {"ann.py": code}))
    parts = [replace(p, symbol="pick") for p in course.settings.parts if p.id == "choose_family"]
    rules = replace(course.settings.rules, blank="_")
    settings = replace(course.settings, parts=tuple(parts), rules=rules)
    with open_store(out) as store, LocalPool(1) as pool:
        assert write_questions(Output(out, store), settings, pool, 1) == []
    for question, answer in key(out)["ann"]:
        assert re.match(r"Run `pick\(.*'____'", question) and worked_out(code, question) == answer


def test_a_folder_that_holds_no_class_is_refused_and_left_alone(tmp_path, capsys):
    assert hangman("questions", tmp_path) == 2
    assert "holds no graded class" in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_students_do_not_receive_the_questioner(course):
    assert not [name for name in checker_files(course, hidden=False) if "question" in name]
