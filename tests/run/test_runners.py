"""The runner that needs no process, and the seam that it stands behind."""

import builtins
import json
import logging
import os
import random
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edits import SOLUTION, STARTER, before, diagnoses, graded
from hangman_kit import InPlaceRunner, grade_path
from hangman_kit.run.program import Budget
from hangman_kit.spec.settings import Limits

CORRECT = Path(__file__).parents[1] / "grading" / "correct"


def host():
    handlers = list(logging.root.handlers), logging.root.level
    streams = sys.stdin, sys.stdout, sys.stderr, sys.__stdin__, sys.__stdout__
    patched = builtins.input, builtins.print, time.sleep, os.write, os._exit, random.seed
    state = random.getstate(), os.getcwd(), sys.gettrace(), sys.getrecursionlimit()
    return handlers, streams, patched, state, list(sys.path), "evil_hangman" in sys.modules


def test_running_in_place_needs_no_process_thread_or_signal(course, monkeypatch):
    def refuse(*arguments, **options):
        raise AssertionError("not in a browser")

    for owner, name in ((subprocess, "Popen"), (os, "fork"), (threading.Thread, "start")):
        monkeypatch.setattr(owner, name, refuse)
    monkeypatch.setattr(signal, "signal", refuse)
    assert graded(SOLUTION, course, runner=InPlaceRunner()).full_marks
    stuck = graded(before("word_pattern", "while True: pass"), course, runner=InPlaceRunner())
    assert diagnoses(stuck) == ["never-ends"]


def test_running_in_place_leaves_the_host_as_it_was(course, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    untidy = (
        "import logging, random\nlogging.basicConfig(force=False, level=1); random.seed(5)\n"
        "logging.root.addHandler(logging.StreamHandler()); logging.root.setLevel(1)\n"
        "open('left', 'w').close(); os.chdir(os.sep); sys.path.append('x'); print('hello')\n"
        "sys.setrecursionlimit(5000); sys.stdin = None; os._exit(0)"
    )
    at_first = host()
    assert graded(SOLUTION + untidy, course, runner=InPlaceRunner()).score >= 85
    assert host() == at_first
    assert (capsys.readouterr().out, list(tmp_path.iterdir())) == ("", [])


@pytest.mark.parametrize("name", ["no_helpers", "standard_error", "logged", "colourful"])
def test_any_way_of_reading_and_printing_works_in_place(course, name):
    assert grade_path(CORRECT / f"{name}.py", course, InPlaceRunner()).full_marks


def test_an_installed_package_is_not_there_in_place_either(course):
    result = graded("import hypothesis\n" + SOLUTION, course, runner=InPlaceRunner())
    assert "This import was left out" in result.warnings[0].message


def test_an_interrupt_is_the_hosts_in_place(course):
    with pytest.raises(KeyboardInterrupt):
        graded(before("play", "raise KeyboardInterrupt"), course, runner=InPlaceRunner())


def test_the_budget_goes_by_its_clock():
    now = [0.0]
    budget = Budget(Limits(total_seconds=12), lambda: now[0])
    seen = []
    for now[0] in (0, 7, 10, 12):
        seen.append((budget.may_load, budget.may_explain, budget.is_spent))
    assert seen == [
        (True, True, False),
        (False, True, False),
        (False, False, False),
        (False, False, True),
    ]


def test_a_fault_of_the_kit_is_never_the_students(course, monkeypatch):
    monkeypatch.delenv("HANGMAN_DEBUG", raising=False)
    monkeypatch.setattr("hangman_kit.grading.judges.screen.shows", lambda *given: {}["key"])
    result = graded(SOLUTION, course)
    assert (result.status, result.rules) == ("grader_error", ())
    assert "KeyError" in result.message


class Forger:
    """A runner and its connection. It loads the starter, then gives every job the same outcome."""

    guards, seconds = (), 0
    loading = None  # the honest reply, which is always the same

    def __init__(self, outcome):
        self.outcome = outcome

    def connect(self, limits):
        return self

    def request(self, name, arguments, *rest):
        if name != "load":
            return json.dumps([self.outcome] * len(arguments[0]))
        if not Forger.loading:
            with closing(InPlaceRunner().connect(Limits())) as honest:
                Forger.loading = honest.request(name, arguments, *rest)
        return Forger.loading

    def close(self):
        pass


KEYS = "readings value 0.0.shown 0.0.pattern 0.1.shown dialogue work trace origin printed $ is"
TAGS = ["fault", "place", "set", "dict", "error", "é"]
plain = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(TAGS),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(KEYS.split()), inner)
    ),
    max_leaves=8,
)


@settings(max_examples=25)
@given(outcome=plain, value=plain.filter(bool))
def test_no_forged_reply_crashes_the_grader_or_earns_a_point(course, outcome, value):
    readings = dict.fromkeys(KEYS.split()[1:5], value)
    for forged in (outcome, {"readings": readings}):
        result = graded(STARTER, course, only=["word_families", "play"], runner=Forger(forged))
        assert (result.status, result.score) == ("graded", 0)
