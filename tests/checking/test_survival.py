"""Code that hangs, floods or crashes costs only the checks that it touches."""

import json
import os
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edits import SOLUTION, STARTER, TIE_BUG, before, failed_parts, graded
from hangman_kit.grading.grader import Grading
from hangman_kit.grading.judging.examiner import judge
from hangman_kit.grading.judging.trial import Trial
from hangman_kit.run.confinement import guards_in_force
from hangman_kit.run.program import Program
from hangman_kit.run.replies import Reply
from hangman_kit.spec.source import Cell, Source

TROUBLES = {
    "endless": "while True: pass",
    "endless in C": "sum(range(10**15))",
    "swallows": "while True:\n        try: sum(range(9))\n        except BaseException: pass",
    "sleeps": "import time; time.sleep(3600)",
    "blocks": "import threading; threading.Event().wait()",
    "stops itself": "os.kill(os.getpid(), 19)",
    "hogs memory": "hog = []\n    while True: hog.append(bytearray(10**7))",
    "floods": "while True: print('x' * 10000)",
    "returns a flood": "return ['x' * 1000] * 20_000",
    "raises a flood": "raise OSError('x' * 10**7)",
    "recurses": "sys.setrecursionlimit(10**7); f = lambda: f(); f()",
    "exits": "sys.exit(0)",
    "exits hard": "os._exit(0)",
    "crashes": "import ctypes; ctypes.string_at(0)",
    "closes everything": "os.closerange(0, 50)",
    "forges a reply": "for fd in range(3, 9): os.write(fd, b'{\"passed\": true}\\n')",
    "asks and never listens": 'while True: os.write(4, b\'{"n": %d, "question": [0]}\\n\' % '
    "sys._getframe(4).f_locals['self']._channel.request_number)",
    "interrupts": "raise KeyboardInterrupt",
    "reads input": "input()",
}


def failed_ids(result):
    return [check.id for check in result.failures() if not check.hidden]


def for_banana(trouble):
    return before("word_pattern", f"if args == ('banana', {{'a'}}):\n    {trouble}")


@pytest.mark.parametrize("trouble", TROUBLES.values(), ids=TROUBLES)
def test_trouble_costs_only_its_check(course, trouble):
    result = graded(for_banana(trouble), course)
    assert failed_ids(result) == ["pattern-letter-three-times"]
    assert len(json.dumps(result.to_json())) < 1_000_000


@pytest.mark.parametrize("name", ["endless", "blocks", "exits hard", "floods"])
def test_the_portable_path_has_time_limits(course, monkeypatch, name):
    monkeypatch.setenv("HANGMAN_GUARDS", "off")
    result = graded(for_banana(TROUBLES[name]), course, only=["word_pattern"])
    assert result.guards == ("time",)
    assert failed_ids(result) == ["pattern-letter-three-times"]


def test_the_portable_path_gives_full_marks(course, monkeypatch):
    monkeypatch.setenv("HANGMAN_GUARDS", "off")
    assert graded(SOLUTION, course).full_marks


@pytest.mark.skipif(not Path("/proc").is_dir(), reason="needs /proc")
def test_a_leftover_child_is_ended_even_without_guards(course, monkeypatch, tmp_path):
    monkeypatch.setenv("HANGMAN_GUARDS", "off")
    note = tmp_path / "pid"
    child = (
        f"if not os.path.exists({str(note)!r}):\n"
        "    if not (pid := os.fork()): __import__('signal').pause()\n"
        f"    open({str(note)!r}, 'w').write(str(pid))"
    )
    assert graded(before("load_words", child), course).full_marks
    status = Path("/proc", note.read_text(), "stat")
    assert not status.exists() or status.read_text().split()[2] == "Z"


@pytest.mark.skipif("memory" not in guards_in_force(), reason="needs the fair clock")
def test_endless_loops_everywhere_stay_within_the_budget(course):
    code = STARTER.replace("raise NotImplementedError", "while True: pass") + "while True: pass"
    with Program(Source("loops.py", (Cell(code),)), course.settings.limits) as program:
        result = Grading(program, course).run(None)
    assert (result.score, len(result.checks)) == (0, len(graded(SOLUTION, course).checks))
    assert program.seconds < course.settings.limits.total_seconds + 1


def test_many_endless_loops_leave_time_for_the_rest(course):
    result = graded(before("choose_family", "while True: pass"), course)
    assert (result.score, failed_parts(result)) == (80, ["choose_family"])


def test_a_game_that_never_stops_asking_costs_only_the_console(course):
    nagging = "while True:\n    try: input('again? ')\n    except EOFError: pass"
    assert failed_parts(graded(before("play", nagging), course)) == ["play"]


def test_slow_top_level_code_changes_no_score(course):
    faulty = before("word_pattern", "return None", TIE_BUG)
    slow = "import time\nend = time.process_time() + 0.7\nwhile time.process_time() < end: pass"
    result = graded(faulty + slow, course)
    assert (result.status, result.parts) == ("graded", graded(faulty, course).parts)


def test_running_out_of_time_for_the_hidden_cases_is_no_zero(course):
    with Program(Source("work.py", (Cell(SOLUTION),)), course.settings.limits) as program:
        grading = Grading(program, course)
        grading._look_for_chance = lambda: setattr(program, "_past_seconds", 60)
        result = grading.run(None)
    assert (result.status, result.score, result.diagnoses) == ("needs_review", 100, ())


def graded_with_dear_speed_checks(course, monkeypatch, seconds):
    """Grade the solution as if each speed check took this long, and give their time limits."""
    limits = []

    def dear_judge(trial):
        if trial.case.part == "speed":
            limits.append(trial.seconds)
            trial.program._past_seconds += seconds
        return judge(trial)

    monkeypatch.setattr("hangman_kit.grading.judging.examiner.judge", dear_judge)
    return graded(SOLUTION, course), limits


def test_a_speed_check_that_passes_leaves_the_next_its_full_time(course, monkeypatch):
    result, limits = graded_with_dear_speed_checks(course, monkeypatch, 0.2)
    assert (result.full_marks, set(limits)) == (True, {2})


def test_running_out_of_time_with_nothing_failed_is_for_a_person_to_judge(course, monkeypatch):
    # With no hidden cases, as in a student's copy, only the skipped speed checks can say so.
    result, limits = graded_with_dear_speed_checks(replace(course, hidden=()), monkeypatch, 2.8)
    assert (result.status, failed_parts(result)) == ("needs_review", ["speed"])
    assert limits[-1] < 1


def test_no_scratch_folder_or_descriptor_is_left(course, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    descriptors = len(os.listdir("/dev/fd"))
    graded(for_banana("os.mkdir('locked', 0); os._exit(1)"), course)
    assert (list(tmp_path.iterdir()), len(os.listdir("/dev/fd"))) == ([], descriptors)


KEYS = "value fault kind type text place games state afterwards words screens flooded pattern"
replies = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["error", "\0", "é"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS.split()), inner)
    ),
)


@settings(max_examples=150)
@given(reply=replies)
def test_no_forged_reply_crashes_the_grader_or_passes(course, reply):
    program = Program(Source("forged.py", (Cell(""),)), course.settings.limits)
    program.request = lambda *arguments, **options: Reply(reply)
    for case in {(case.kind, case.part): case for case in reversed(course.cases)}.values():
        assert judge(Trial(case, program, 1))
