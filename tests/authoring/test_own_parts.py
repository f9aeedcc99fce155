"""Parts that an instructor adds, and parts that are switched off."""

import json
import re
from dataclasses import replace

import pytest

from courses import append, change, graded, hangman, starter_of, written_apart
from edits import SOLUTION, failed_parts, run_module
from hangman_kit import grade, load_course, record, render
from hangman_kit.authoring.texts.handout import filled_handout
from hangman_kit.authoring.texts.notebook import solved_notebook, student_notebook
from hangman_kit.authoring.texts.starter import (
    marked_solution,
    split_code,
    strip_solution,
)
from hangman_kit.base.locations import KIT
from hangman_kit.report.losses import losses
from hangman_kit.spec.settings import Part
from hangman_kit.submission.reading import parse_file

MANUAL = (KIT.root / "docs" / "instructors.md").read_text(encoding="utf-8")
FUNCTION, PART, CASES = re.findall(
    r"(?ms)^```\w+\n(.*?)^```", MANUAL.partition("## A part of your own")[2]
)[:3]


def test_the_manuals_part_gets_a_stub_a_cell_a_section_and_points(own, tmp_path):
    append(own.solution, f"\n\n{FUNCTION}")
    change(own.settings, "\n\n# Points for", f"\n{PART}\n# Points for")
    (own.transcripts / "hints.yaml").write_text(CASES)
    assert hangman("record", "--course", own.root) == 0
    assert hangman("release", "--course", own.root, "--out", tmp_path / "out") == 0
    student = tmp_path / "out" / "student"
    starter = (student / "evil_hangman.py").read_text()
    assert re.search(r'def best_guess.*\n(?:.*\n){4} *"""\n    raise NotImplementedError', starter)
    assert "NotImplementedError  # your code here\n\n\nif __name__" in starter
    assert starter.index("def best_guess") < starter.index("if __name__")
    handout = (student / "handout.md").read_text(encoding="utf-8")
    assert (
        "## Part 8: A hint for the player\n\nWrite `best_guess(words, guessed)`. Return the"
        in handout
    )
    assert "```python\n>>> best_guess(" in handout
    assert "| **8. A hint for the player** | **5** |" in handout

    course = load_course(own.root)
    without = graded(SOLUTION, course)
    assert failed_parts(without) == ["best_guess"]
    assert all(rule.unwritten for rule in without.broken())
    assert [rule.title for rule in without.broken()] == [
        "The commonest letter is chosen",
        "A hidden case",
    ]
    ids = [cell["id"] for cell in json.loads(student_notebook(course))["cells"]]
    assert ids.index("check-speed") < ids.index("solution-best_guess") < ids.index("answer-1")
    solved = solved_notebook(course, own.solution.read_text())
    assert grade(parse_file("x.ipynb", solved, course.settings.interface), course).score == 105

    change(own.settings, "points: 5}", "points: 5, enabled: false}")
    assert hangman("record", "--course", own.root) == 0
    assert "best_guess" not in starter_of(own) + filled_handout(own)


def test_a_hidden_case_of_a_part_without_rules_has_a_hint_and_a_share_in_the_release(own):
    append(own.solution, '\n\ndef share(n):\n    """Return 1 / n."""\n    return 1 / n\n')
    change(own.settings, "parts:\n", "parts:\n  - {id: share, title: Shares, points: 2}\n")
    (own.transcripts / "shares.yaml").write_text("- {id: tenth, call: share(10)}\n")
    record(own)
    before = load_course(own.root).release
    append(own.transcripts / "shares.yaml", "- {id: third, call: share(3), hidden: true}\n")
    record(own)
    course = load_course(own.root)
    assert course.release != before
    [hidden] = graded(SOLUTION + "def share(n):\n    return 0.1\n", course).broken()
    untitled, _ = graded(SOLUTION, course).broken()
    assert "try inputs that the examples leave out" in hidden.hint
    assert untitled.title == "share(10) gives the right answer"
    assert "The rule: A hidden" not in render(graded(SOLUTION + "share = lambda n: 0.1", course))
    at_home = graded(SOLUTION + "def share(n):\n    return 0\n", replace(course, hidden=()))
    [loss] = losses(at_home)
    assert [rule.title for rule in loss.rules] == [
        untitled.title,
        "A hidden case (not yet counted here)",
    ]


def test_the_notebook_has_the_parts_in_the_order_of_their_numbers(own):
    append(own.solution, f"\n\n{FUNCTION}")
    change(own.settings, "  - {id: play,", f"{PART}  - {{id: play,")
    (own.transcripts / "hints.yaml").write_text(CASES)
    record(own)
    notebook = student_notebook(load_course(own.root)).decode()
    assert re.findall(r"## Part (\d)", notebook) == list("12345678")


@pytest.mark.parametrize(
    "function",
    [
        "def mine(x): return x + 41",
        "def mine(\n    x,\n):\n    # the secret 41\n    return x + 41\n",
        "def mine(x):\n\t'Doc.'\n\t@staticmethod\n\tdef f(): return 41\n\treturn f()",
        "# BEGIN SOLUTION\ndef mine(x):\n    return x + 41\n# END SOLUTION\n",
    ],
)
def test_any_way_of_writing_a_function_gives_a_stub(function, course):
    settings = replace(course.settings, parts=(Part("mine", 1, "Mine", 1, "mine"),))
    starter = strip_solution(marked_solution(f"import os\n\n{function}", settings))
    assert "41" not in starter
    exec(starter, names := {})
    with pytest.raises(NotImplementedError):
        names["mine"](1)


def test_a_helper_goes_into_the_cell_of_the_part_that_uses_it():
    names = {"game": "Game", "mine": "mine"}
    code = "import os\nclass Game: x = 1\ndef help(): pass\ndef mine(): help()\n"
    assert split_code(code, names) == {
        "setup": "import os",
        "game": "class Game: x = 1",
        "mine": "def help(): pass\ndef mine(): help()",
    }


def test_with_parts_off_the_finished_program_still_runs(own, tmp_path):
    for part in ("load_words", "play"):
        text = re.sub(rf"(id: {part},.*)}}", r"\1, enabled: false}", own.settings.read_text())
        own.settings.write_text(text)
    assert hangman("record", "--course", own.root) == 0
    handout = filled_handout(own)
    assert "Part 1" not in handout and "- `load_words(path)` returns" in handout
    mine = written_apart()
    mine = mine[mine.index("def word_pattern") : mine.index("def number")]
    finished = starter_of(own).replace("if __name__", f"{mine}if __name__")
    assert graded(finished, load_course(own.root)).full_marks
    (tmp_path / "evil_hangman.py").write_text(finished)
    words = KIT.root / "wordlists" / "example.txt"
    game = run_module("evil_hangman", words, input="4\n1\nn\ne\nn\n", cwd=tmp_path)
    assert "You lose." in game.stdout
