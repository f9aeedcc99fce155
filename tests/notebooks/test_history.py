"""What `check` takes from a kernel's history."""

import pytest

from hangman_kit.submission.history import history_source

PART = "def word_pattern(word, guessed):\n    return helper(word)"


def kept(*inputs):
    source, _ = history_source(["", *inputs])
    return [cell.code.strip() for cell in source.cells]


@pytest.mark.parametrize(
    "needed",
    [
        ["import re", "def helper(word):\n    return re.sub(BLANK, '', word)", "BLANK = '-'"],
        ["TABLE = {}", "for c in 'ab':\n    TABLE[c] = 1", "TABLE.clear()", "helper = TABLE.get"],
        ["from string import *"],
        ["from functools import cache", "@cache\ndef helper(word): pass"],
        ["try:\n    from x import helper\nexcept ImportError:\n    helper = str"],
    ],
)
def test_whatever_the_parts_depend_on_is_kept_in_order(needed):
    assert kept(*needed, PART) == [*needed, PART]
    assert kept(PART, *needed) == [PART, *needed]


@pytest.mark.parametrize(
    "scratch",
    ["play(words)", "while True: pass", "word = slow()", "def f(:", "await f()", "check('play')"],
)
def test_experiments_are_left_out(scratch):
    assert kept(scratch, PART, scratch) == [PART]


def test_an_old_draft_does_not_stand_in_for_a_cell_with_a_syntax_error():
    assert kept(PART, PART + "(") == [PART + "("]


def test_only_the_latest_run_of_a_part_is_whole_and_current():
    source, current = history_source(["", f"{PART}\nwhile True: pass", f"{PART}\nprint(1)"])
    assert [cell.code.strip() for cell in source.cells] == [PART, f"{PART}\nprint(1)"]
    assert current == {"In [2]"}
