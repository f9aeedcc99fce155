"""Speed is graded by counted work, so a file has one score everywhere."""

import threading
from dataclasses import replace

import pytest

from edits import SOLUTION, before, broken, diagnoses, edited, graded, line_of
from hangman_kit.run.executor.meter import MeterPerThread
from hangman_kit.spec.settings import Limits

GROUP = "families.setdefault(word_pattern(word, guessed), []).append(word)"
SUBSETS = (
    "from itertools import combinations\nsize = len(next(iter(args[0])))\n"
    "for n in range(size): list(combinations(range(size), n))"
)
SLOW = {
    "insert": (edited(".append(word)", ".insert(0, word)"), "insert(0", "speed-many-words"),
    "in a list": (
        edited("list(dict.fromkeys(words))", "[w for w in set(words) if w in words]"),
        "w in words",
        "speed-many-words",
    ),
    "other lengths": (
        edited(
            "        if not self.candidates:",
            "        rest = list(words)\n"
            "        for w in words: len(w) == length or rest.remove(w)\n"
            "        if not self.candidates:",
        ),
        "rest.remove",
        "speed-many-words",
    ),
    "a rescan": (
        edited(
            "    return families",
            "    for p in families: [w for w in words if p]\n    return families",
        ),
        "for p in",
        "speed-many-families",
    ),
    "every subset": (before("choose_family", SUBSETS), "combinations(range", "speed-long-words"),
    "every subset of the repeats": (
        before("word_pattern", "for mask in range(2 ** args[0].count('e')): pass"),
        "for mask",
        "speed-long-words",
    ),
}


@pytest.mark.parametrize(("code", "line", "rule"), SLOW.values(), ids=SLOW)
def test_slow_code_is_shown_the_line_where_the_work_piles_up(course, code, line, rule):
    result = graded(code, course)
    lost, held = result.broken()
    assert (held.id, held.follows) == ("speed-real-size", rule)
    assert (lost.id, result.status) == (rule, "graded")
    assert line in line_of(code, lost.location)
    assert f"line {lost.location.line} " in lost.reason


@pytest.mark.parametrize(
    "code",
    [
        before("word_pattern", "for _ in range(300): pass"),
        edited(
            GROUP,
            f"{GROUP}\n        print(families, sorted(words))".replace(
                "sorted(words)", "len(words)"
            ),
        ),
        edited(".append(word)", ".extend([word])"),
        edited(
            "for word in words:", "stack = list(words)\n    while stack and (word := stack.pop()):"
        ),
        edited(
            "min(families, key=rank)",
            "min([p for p in families "
            "if len(families[p]) == max(map(len, families.values()))], key=rank)",
        ),
    ],
    ids=["large constant", "a debug print", "extend", "pop", "families squared"],
)
def test_linear_code_passes(course, code):
    assert graded(code, course).full_marks


def test_code_that_is_slow_only_by_the_clock_is_for_a_person_and_loses_nothing(course):
    blocks = before(
        "load_words",
        "os.path.getsize(args[0]) > 99999 and __import__('select').select([], [], [], 9)",
    )
    hasty = replace(course, settings=replace(course.settings, limits=Limits(total_seconds=5)))
    result = graded(blocks, hasty)
    assert (result.status, result.score) == ("needs_review", 100)
    assert "real size" in result.message


def test_a_class_that_does_nothing_is_not_fast(course):
    idle = edited("        self.guessed.add(letter)\n", "        return 0\n")
    assert graded(idle, course, only=["speed"]).score == 0


def test_a_crash_in_loading_is_not_called_slowness(course):
    result = graded(edited("return list(dict.fromkeys(words))", "return word"), course)
    assert {rule.follows for rule in result.broken("speed")} == {"read-each-line"}
    assert result.score >= 80


@pytest.mark.parametrize(
    "loop",
    [
        "while True: len(args)",
        "for item in (todo := [1]): todo.append(1)",
        "while True:\n    try: [n for n in range(9)]\n    except BaseException: pass",
    ],
)
def test_an_endless_loop_gets_its_line(course, loop):
    code = before("choose_family", loop)
    result = graded(code, course)
    assert diagnoses(result) == ["never-ends"]
    assert line_of(code, result.broken()[0].location) == loop.split("\n")[0]
    assert "whole-games" in broken(result)


def test_the_reference_needs_no_clock(course):
    result = graded(SOLUTION, course, only=["speed"])
    assert (result.score, result.max_score) == (10, 10)


def test_a_thread_s_work_is_no_part_of_the_job_that_it_runs_beside():
    meter = MeterPerThread()
    meter.start(100, 100)
    thread = threading.Thread(target=lambda: [meter.turn(2) for _ in range(1000)])
    thread.start()
    thread.join()
    meter.call(4)
    assert meter.counts() == {4: 1}
