"""Copies are found through their disguises, and independent work is left alone."""

import ast
import builtins
import random
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from class_downloads import course
from edits import SOLUTION
from hangman_kit.base.locations import KIT
from hangman_kit.classroom.pages.similar import (
    PUBLIC_SOLUTION,
    ComparedCode,
    Index,
    given_code,
    similar_pairs,
)
from hangman_kit.classroom.read.work import Listing

CORRECT = {
    path.stem: path.read_text("utf-8")
    for path in sorted((Path(__file__).parents[2] / "grading/correct").glob("*.py"))
}
# These were made by editing one another, and still have most of their functions in common.
ONE_FAMILY = {"ascii_art", "bit_masks", "cached", "noisy", "recursive", "regular_expressions"}
ONE_FAMILY |= {"slow_but_linear", "unguarded"}
INDEPENDENT = {name: code for name, code in CORRECT.items() if name not in ONE_FAMILY}
STARTER = (KIT.root / "starter/evil_hangman.py").read_text("utf-8")


def disguised(code, seed=0):
    """Rename the variables, shuffle the functions, change all comments and texts, and reformat."""
    chance, tree, names = random.Random(seed), ast.parse(code), {}

    def renamed(name):
        is_fixed = hasattr(builtins, name)
        return name if is_fixed else names.setdefault(name, f"x{chance.randrange(10**6)}")

    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            node.id = renamed(node.id)
        elif isinstance(node, ast.arg):
            node.arg, node.annotation = renamed(node.arg), None
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value += "!"
        elif isinstance(node, ast.Module | ast.ClassDef):
            chance.shuffle(node.body)
        elif isinstance(node, ast.FunctionDef):
            node.body.insert(0, ast.Expr(ast.Constant("My own work.")))
    return ast.unparse(tree).replace(":\n", ":  # mine\n\n")


def pairs_among(codes, group="", graded_by=None):
    students = [ComparedCode(name, partial(Listing, code), group) for name, code in codes.items()]
    pairs = similar_pairs(students, [], given_code(graded_by or course()))
    return {(pair.student.name, pair.other.name): pair.similarity for pair in pairs}


def test_independent_solutions_are_not_flagged():
    assert len(INDEPENDENT) > 10
    assert pairs_among(INDEPENDENT) == {}
    assert {name for pair in pairs_among(CORRECT) for name in pair} <= ONE_FAMILY


def test_no_disguise_hides_a_copy():
    copies = {f"copy of {name}": disguised(code) for name, code in INDEPENDENT.items()}
    pairs = pairs_among(INDEPENDENT | copies)
    assert pairs.keys() == {(name, f"copy of {name}") for name in INDEPENDENT}
    assert min(pairs.values()) > 0.9


@pytest.mark.parametrize(
    "extra",
    [CORRECT["functional"] + CORRECT["logged"], "def broken(:\n"],
    ids=["padding", "syntax"],
)
def test_added_code_hides_nothing(extra):
    assert pairs_among({"a": CORRECT["beginner"], "b": extra + CORRECT["beginner"]}) == {
        ("a", "b"): 1
    }


def test_the_public_solution_is_compared_too():
    assert pairs_among({"ann": disguised(SOLUTION)}).keys() == {("ann", PUBLIC_SOLUTION)}


def test_what_everybody_was_given_or_would_write_is_no_copy():
    first_parts = SOLUTION[: SOLUTION.index("def choose_family")]
    begun = first_parts + STARTER[STARTER.index("def choose_family") :]
    assert pairs_among({"a": STARTER, "b": STARTER, "c": begun, "d": begun, "e": ""}) == {}


def test_the_code_of_a_part_that_is_switched_off_is_no_copy():
    first_parts = replace(course().settings, parts=course().settings.parts[:3])
    lab, supplied = (
        replace(course(), settings=first_parts),
        SOLUTION[SOLUTION.index("def choose_f") :],
    )
    assert pairs_among({"a": supplied, "b": supplied}, graded_by=lab) == {}
    assert pairs_among({"a": supplied, "b": supplied})
    copied = CORRECT["beginner"] + supplied
    assert pairs_among({"a": copied, "b": copied}, graded_by=lab) == {("a", "b"): 1}


def test_the_members_of_a_group_are_no_copies():
    assert pairs_among(dict.fromkeys("ab", CORRECT["beginner"]), group="Team A") == {}


def test_a_ring_is_found_whole_with_work_that_grows_linearly(monkeypatch):
    compared, similarity = [], Index.similarity
    monkeypatch.setattr(
        Index, "similarity", lambda *pair: compared.append(pair) or similarity(*pair)
    )
    ring = {f"ring {n}": CORRECT["beginner"] + f"x = {n}\n" for n in range(100)}
    others = {name: code for name, code in INDEPENDENT.items() if name != "beginner"}
    assert {name for pair in pairs_among(others | ring) for name in pair} == ring.keys()
    assert len(compared) <= 4 * len(others | ring)
