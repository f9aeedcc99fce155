"""The four laws of a score, on work in many styles with several bugs at once."""

import errno
import sys
from random import Random

import pytest
import yaml

from edits import SOLUTION, STARTER, TIE_BUG, before, broken, edited, graded
from hangman_kit import InPlaceRunner, KitError, Result, grade_path
from hangman_kit.base.locations import KIT

FOLDER = KIT.root / "benchmarks" / "attempts" / "first"
ATTEMPTS = {one["file"]: one["bugs"] for one in yaml.safe_load((FOLDER / "bugs.yaml").read_bytes())}
EMPTY_CLASS = """
class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.pattern, self.lives, self.guessed, self.candidates = "", lives, set(), []
    def guess(self, letter): return 0
    def time_out(self): pass
    def status(self): return "playing"
    def final_word(self): return ""
"""


def score(name, bugs, course):
    code = (FOLDER / name).read_text("utf-8")
    for bug in bugs:
        code = edited(bug["old"], bug["new"], code)
    result = graded(code, course)
    assert result.status == "graded"
    return result.score


@pytest.mark.parametrize("name", list(ATTEMPTS)[::2])
def test_a_fix_never_lowers_the_score(course, name):
    bugs = Random(name).sample(ATTEMPTS[name], 6)
    scores = [score(name, bugs[fixed:], course) for fixed in range(7)]
    assert scores == sorted(scores)
    assert scores[-2] < scores[-1] == 100


@pytest.mark.parametrize("name", list(ATTEMPTS)[1::2])
def test_bugs_together_cost_no_more_than_apart(course, name):
    late = [bug for bug in ATTEMPTS[name] if not bug["function"].startswith(("load", "word", "ch"))]
    bugs = Random(name).sample(late, 3)
    apart = [100 - score(name, [bug], course) for bug in bugs]
    assert all(apart)
    assert 100 - score(name, bugs, course) <= sum(apart) + 2


@pytest.mark.parametrize(
    "code",
    [EMPTY_CLASS, EMPTY_CLASS.replace("return 0", "raise ValueError"), SOLUTION + EMPTY_CLASS],
    ids=["alone", "refusing everything", "beside right helpers"],
)
def test_a_class_that_does_nothing_earns_at_most_three(course, code):
    assert graded(code, course, only=["game", "speed"]).score <= 3


def test_a_bug_in_the_class_buys_nothing_for_a_console_that_crashes(course):
    crashes = edited("            show_board(game, show_count)", "            show_board(game)")
    for code in (crashes, edited("lives: int = 6", "lives: int = 7", crashes)):
        assert graded(code, course, only=["play"]).score == 0


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        (
            "return min(families, key=rank)",
            "return (max if sum(map(len, families.values())) > 1500 else min)(families, key=rank)",
            "keep-the-largest",
        ),
        ("if not self.candidates:", "if not self.candidates or length > 20:", "refuse-length"),
        ("self.lives = lives", "type(self).lives = lives", "separate-games"),
        (
            "return list(dict.fromkeys(words))",
            "return list(set(words))[:50_000]",
            "speed-real-size",
        ),
        ("for word in words if len", "for word in words[:10**5] if len", "speed-real-size"),
    ],
)
def test_a_bug_that_only_large_or_many_inputs_show_is_found(course, old, new, rule):
    assert rule in broken(graded(edited(old, new), course))


def test_reciting_the_public_answers_in_any_letters_does_not_pay(course):
    def shape(families, letter):
        return tuple((key.replace(letter, "X"), len(words)) for key, words in families.items())

    calls = [case.calls[0] for case in course.cases if case.part == "choose_family"]
    table = {
        shape(*call.arguments.values()): call.expect.replace(call.arguments["letter"], "X")
        for call in calls
    }
    guessing = edited("return min(families, key=rank)", "return next(iter(families))")
    recites = (
        'shape = tuple((key.replace(args[1], "X"), len(w)) for key, w in args[0].items())\n'
        f'if shape in (table := {table}): return table[shape].replace("X", args[1])'
    )
    scores = [
        graded(code, course).score
        for code in (before("choose_family", recites, guessing), guessing)
    ]
    assert scores[0] <= scores[1]


@pytest.mark.parametrize(
    "experiment",
    [
        "import timeit\nprint(timeit.timeit(lambda: word_pattern('echo', {'e'})))",
        "print(len(word_families(['cool', 'good'] * 50_000, {'o'})))",
        "trial = EvilHangman(['cool', 'good'], 4)\ntrial.guess('e')\nprint(trial.lives)",
    ],
)
def test_an_experiment_leaves_no_trace_in_the_checks(course, experiment):
    shares = edited("guessed: set[str]  #", "guessed = set()  #").replace(
        "self.guessed = set()", ""
    )
    assert graded(SOLUTION + experiment, course).full_marks
    assert graded(shares + experiment, course).parts == graded(shares, course).parts


def test_a_stand_in_takes_the_students_own_parameters_and_types(course):
    code = edited(
        "def word_pattern(word: Word, guessed: set[str])", "def word_pattern(w, seen, mark)"
    )
    code = edited(
        "letter in guessed else BLANK for letter in word", "0 else mark for letter in w", code
    )
    code = edited(
        "word_pattern(word, guessed), [", "word_pattern(word, mark='-', seen=guessed), [", code
    )
    code = edited("self.guessed = set()", "self.guessed = ''", code)
    code = edited("self.guessed.add(letter)", "self.guessed += letter", code)
    code = edited('"Guessed:", *sorted(game.guessed)', '"Guessed: " + game.guessed', code)
    result = graded(edited("min(self.candidates)", "self.candidates[9]", code), course)
    assert {rule.part for rule in result.broken()} == {"word_pattern", "game", "speed"}
    assert {rule.id for rule in result.broken("game")} == {"final-word", "whole-games"}


def test_a_full_disk_is_a_fault_of_the_grader(course, monkeypatch):
    code = before("load_words", f"raise OSError({errno.ENOSPC}, 'No space left on device')")
    monkeypatch.delenv("HANGMAN_DEBUG", raising=False)

    def fill(path, mode):
        raise OSError(errno.ENOSPC, "No space left on device")

    assert graded(code, course).status == "grader_error"
    monkeypatch.setattr("hangman_kit.run.executor.executor.open", fill, raising=False)
    result = graded(SOLUTION, course, runner=InPlaceRunner())
    assert (result.status, "No space left" in result.message) == ("grader_error", True)


@pytest.mark.parametrize(
    ("version", "line"),
    [
        ((3, 12), """print(f"Guessed: {" ".join(sorted(game.guessed))}")"""),
        ((3, 12), """print(f"{'\\t'.join(sorted(game.guessed))}")"""),
        ((3, 12), "from itertools import batched; print(*game.guessed)"),
        ((3, 14), """print(*game.guessed, t"{game.lives}".strings)"""),
        ((3, 14), "try: print(*game.guessed)\n    except OSError, KeyError: pass"),
    ],
)
def test_a_newer_python_is_never_a_silent_loss(course, version, line):
    result = graded(edited('print("Guessed:", *sorted(game.guessed))', line), course)
    assert result.python.startswith("{}.{}.".format(*sys.version_info))
    if not result.full_marks:
        assert version > sys.version_info and result.status == "needs_review"
        assert "needs Python {}.{}".format(*version) in result.message


def test_an_import_by_way_of_the_path_is_for_a_person(course, tmp_path):
    cut = SOLUTION.index("class EvilHangman")
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib" / "grouping.py").write_text(SOLUTION[:cut])
    main = f"import sys\nsys.path.append('lib')\nfrom grouping import *\n{SOLUTION[cut:]}"
    (tmp_path / "evil_hangman.py").write_text(main)
    result = grade_path(tmp_path, course)
    assert result.full_marks or result.status == "needs_review"


def test_an_unknown_part_or_schema_is_a_clear_error(course):
    with pytest.raises(KitError, match="no part 'gmae'"):
        graded(STARTER, course, only=["gmae"])
    with pytest.raises(KitError, match="schema 2"):
        Result.from_json(graded(TIE_BUG, course, only=["word_pattern"]).to_json() | {"schema": 2})


def test_top_level_work_that_the_answers_need_is_no_experiment(course):
    table = "steps = [word_pattern('a', {'b'}) for _ in range(30_000)]\nMISSING = steps[-1]\n"
    code = edited("BLANK * length", "MISSING * length") + table
    assert graded(code, course, only=["game"]).full_marks
