"""No false fail, no false pass, and one bug costs once."""

import json
import re
from dataclasses import replace

import pytest

from edits import (
    SOLUTION,
    STARTER,
    TIE_BUG,
    before,
    broken,
    diagnoses,
    edited,
    failed_parts,
    graded,
)
from hangman_kit import Cell, Result, Source, grade, grade_path


def test_the_reference_scores_100_and_the_starter_0(course):
    full, empty = graded(SOLUTION, course), graded(STARTER, course)
    assert (full.score, full.max_score, full.full_marks, full.warnings) == (100, 100, True, ())
    assert (empty.score, empty.status, empty.diagnoses) == (0, "graded", ())
    assert not any(check.passed for check in empty.checks)


def test_stubs_that_do_nothing_score_0(course):
    assert graded(STARTER.replace("raise NotImplementedError", "pass"), course).score == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_grades_alike_however_it_was_saved(course, tmp_path, encoding):
    path = tmp_path / "My Hangman (2).py"
    path.write_bytes(f"# café\n{SOLUTION}".replace("\n", "\r\n").encode(encoding))
    assert grade_path(path, course).full_marks


@pytest.mark.parametrize(
    "statement",
    [
        "play(['cool'])",
        "words = load_words('dictionary.txt')",
        "1 / 0",
        "import numpy",
        "sys.exit(1)",
        "os._exit(0)",
        "while True: pass",
        "while True:\n    try: input()\n    except BaseException: pass",
        "import time; time.sleep(1000)",
        "hog = bytearray(10**10)",
        "play = input('again?')",
    ],
)
def test_top_level_trouble_is_only_a_warning(course, statement):
    result = graded(
        edited("def word_pattern(", f"{statement}\ndef word_pattern(") + statement, course
    )
    assert result.full_marks
    assert result.warnings[0].location.code in statement


@pytest.mark.parametrize(
    "statement",
    [
        "import warnings; warnings.warn('careful'); print('hello', file=sys.stderr)",
        "os.chdir(os.sep); sys.stdout.reconfigure(encoding='ascii')",
        "word_pattern = word_pattern('echo', {'e'})",
        "total = sum(range(5_000_000))",
        "from hangman_kit.fronts.notebook import check\ncheck('game')",
        "import threading\ndef spin():\n    while True: pass\n"
        "threading.Thread(target=spin, daemon=True).start()",
    ],
)
def test_harmless_top_level_code_costs_nothing(course, statement):
    assert graded(SOLUTION + statement, course).full_marks


def test_an_annotation_is_never_run_on_any_python(course):
    assert graded(
        edited("(path: str) -> list[Word]", "(path: Path) -> List[str]"), course
    ).full_marks


def test_cells_may_be_broken_or_out_of_order(course):
    uses_a_later_name = edited("lives: int = 6", "lives: int = LIVES")
    cells = [uses_a_later_name, "def broken(:", "await something()", "LIVES = 6"]
    source = Source("work.ipynb", tuple(Cell(code, f"cell {n}") for n, code in enumerate(cells, 1)))
    result = grade(source, course)
    assert result.full_marks
    assert str(result.warnings[0]).startswith("work.ipynb, cell 2, line 1: Syntax error")


def test_a_wrong_count_of_lives_is_no_matter_of_speed(course):
    assert failed_parts(graded(SOLUTION.replace("self.lives -= 1", "pass"), course)) == ["game"]


def test_trying_a_helper_at_the_top_level_does_not_spoil_its_stand_in(course):
    code = edited("else BLANK for", "else '_' for") + "print(word_pattern('echo', {'e'}))"
    assert broken(graded(code, course))[-2:] == ["every-letter", "whole-games"]


def test_the_stand_in_class_takes_no_text_for_a_number(course):
    code = edited('ask_number("Lives? ")', 'input("Lives? ")').replace("= 6)", "= 8)")
    assert graded(code, course).parts[5].score == 0


def test_exit_and_clear_output_exist(course):
    code = edited("            return\n    # END", "            quit()\n    # END")
    assert diagnoses(graded(code, course)) == ["console-exits"]
    clearing = "from IPython.display import clear_output; clear_output(wait=True)"
    assert graded(before("show_board", clearing), course).full_marks


def test_a_class_may_group_by_the_newest_letter_alone(course):
    code = edited(
        """        families = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]
""",
        """        families = word_families(self.candidates, {letter})
        self.candidates = families[choose_family(families, letter)]
        self.pattern = word_pattern(self.candidates[0], self.guessed)
""",
        TIE_BUG,
    )
    assert failed_parts(graded(code, course)) == ["choose_family"]


def test_an_unfinished_submission_earns_its_finished_parts(course):
    result = graded(SOLUTION[: SOLUTION.index("def choose_family")], course)
    assert [part.score for part in result.parts[:6]] == [8, 6, 6, 0, 0, 0]


def test_a_part_that_is_switched_off_need_not_be_written(course):
    parts = tuple(part for part in course.settings.parts if part.id != "word_families")
    shorter = replace(course, settings=replace(course.settings, parts=parts))
    result = graded(before("word_families", "raise NotImplementedError"), shorter)
    assert (result.score, result.max_score) == (94, 94)


@pytest.mark.parametrize(
    "chance",
    [
        "__import__('random').random()",
        "__import__('random').Random().random()",
        "__import__('secrets').randbelow(99)",
    ],
)
def test_the_same_file_gets_the_same_result(course, chance):
    code = edited("len(places), places", chance)
    first = graded(code, course)
    assert diagnoses(first) == ["depends-on-chance"]
    assert graded(code, course) == first


def test_one_part_alone_gets_the_same_points(course):
    whole = graded(TIE_BUG, course)
    for part in whole.parts:
        assert graded(TIE_BUG, course, only=[part.id]).parts == (part,)


def test_honest_code_scores_the_same_without_the_hidden_cases(course):
    assert graded(TIE_BUG, replace(course, hidden=())).score == graded(TIE_BUG, course).score < 100


def table_of_public_answers(course):
    """Return code that knows every public call and game by heart, and nothing else."""
    calls = {
        (call.function, json.dumps(list(call.arguments.values()))): call.expect
        for case in course.cases
        for call in case.calls
        if case.kind == "call" and case.part != "speed"
    }
    known = {game.word_text for case in course.cases for game in case.games if case.part != "speed"}
    return f"""{SOLUTION}
import json
import re
def recall(name):
    def function(*args):
        args = [open(args[0], newline="").read()] if name == "load_words" else args
        return CALLS[name, json.dumps(args, default=sorted)]
    return function
CALLS, KNOWN, honest = {calls!r}, {known!r}, dict(globals())
exec({SOLUTION!r}, honest)
for name in "load_words", "word_pattern", "word_families", "choose_family":
    globals()[name] = recall(name)
def EvilHangman(words, *rest):
    assert " ".join(words) in KNOWN
    return honest["EvilHangman"](words, *rest)
def play(words):
    assert " ".join(words) in KNOWN
    honest["play"](words)
"""


def test_a_table_of_the_public_answers_scores_under_half(course):
    table = table_of_public_answers(course)
    assert graded(table, replace(course, hidden=())).score >= 80
    result = graded(table, course)
    assert result.score < 10
    assert "fits-only-the-public-cases" in diagnoses(result)


def test_nothing_of_a_hidden_case_comes_back(course):
    public = [[*call.arguments.values()] for case in course.cases for call in case.calls]
    known = {(*given[0], given[1]) for given in public if isinstance(given[0], dict)}
    tell_all = (
        f"SEEN.append(args); print(SEEN)\nif (*args[0], args[1]) not in {known}: "
        "raise KeyError(SEEN[-1:])"
    )
    result = graded(before("choose_family", tell_all) + "SEEN = []", course, only=["choose_family"])
    text = json.dumps(result.to_json())
    words = {
        word
        for case in course.hidden
        if case.part == "choose_family"
        for family in case.calls[0].arguments["families"].values()
        for word in family
        if len(word) > 3
    } - {"code"}  # which is a key of the result too
    assert "KeyError" not in text
    assert "fails a hidden one" in text
    assert words.isdisjoint(re.findall("[a-z]+", text))


def test_no_expected_answer_is_in_the_worker(course):
    code = """
import gc, sys
def word_pattern(word, guessed):
    found, frame = gc.get_referents(*gc.get_objects()), sys._getframe()
    while frame:
        found += [] if frame is sys._getframe() else list(frame.f_locals.values())
        frame = frame.f_back
    texts = {item for item in found if type(item) is str}
    answer = ("-", "a") * 3
    raise KeyError((word in texts, any(tuple(text[:7]) == answer for text in texts)))
"""
    checks = {check.id: check for check in graded(code, course, only=["word_pattern"]).checks}
    assert "KeyError: (True, False)" in checks["pattern-letter-three-times"].message


def test_an_object_that_equals_everything_passes_nothing(course):
    liar = "class Any(str):\n    __eq__ = lambda *a: True\n    __hash__ = str.__hash__\n"
    result = graded(liar + STARTER.replace("raise NotImplementedError", "return Any()"), course)
    assert result.score == 0


def test_a_result_survives_json(course):
    result = graded(before("load_words", "1 / 0", TIE_BUG) + "1 / 0", course)
    assert Result.from_json(json.loads(json.dumps(result.to_json()))) == result


def test_asking_for_the_size_of_the_terminal_costs_nothing(course):
    assert graded(before("show_board", "print('=' * os.get_terminal_size()[0])"), course).full_marks


@pytest.mark.parametrize(
    "main",
    [
        "from helpers import *",
        "import helpers\nfrom helpers import BLANK, word_families, choose_family",
    ],
)
def test_helpers_may_stand_in_another_file_and_are_placed_there(course, tmp_path, main):
    cut = TIE_BUG.index("class EvilHangman")
    (tmp_path / "helpers.py").write_text(TIE_BUG[:cut])
    (tmp_path / "evil_hangman.py").write_text(
        f"from __future__ import annotations\n{main}\n{TIE_BUG[cut:]}"
    )
    result = grade_path(tmp_path, course)
    assert result.score == graded(TIE_BUG, course).score
    assert {rule.location.file for rule in result.broken()} == {"helpers.py"}
