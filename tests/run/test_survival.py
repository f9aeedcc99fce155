"""Code that hangs, floods or crashes costs only the rules that it touches."""

import json
import os
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from edits import SOLUTION, STARTER, TIE_BUG, before, broken, edited, failed_parts, graded
from hangman_kit import ConfinedRunner, InPlaceRunner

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
    "interrupts": "raise KeyboardInterrupt",
    "reads input": "input()",
}


@pytest.fixture
def hasty(course):
    """The course with small limits, which trouble reaches sooner."""
    limits = replace(course.settings.limits, check_seconds=0.3, memory_mb=160)
    return replace(course, settings=replace(course.settings, limits=limits))


def for_banana(trouble):
    is_direct = "sys._getframe(1).f_code.co_name != 'word_families'"
    return before("word_pattern", f"if args == ('banana', {{'a'}}) and {is_direct}:\n    {trouble}")


@pytest.mark.parametrize("trouble", TROUBLES.values(), ids=TROUBLES)
def test_trouble_costs_only_its_rule(hasty, trouble):
    result = graded(for_banana(trouble), hasty)
    assert broken(result) == ["every-place"]
    assert len(json.dumps(result.to_json())) < 1_000_000


@pytest.mark.parametrize("name", ["endless", "blocks", "exits hard", "floods"])
def test_the_portable_path_has_time_limits(course, monkeypatch, name):
    monkeypatch.setenv("HANGMAN_GUARDS", "off")
    result = graded(for_banana(TROUBLES[name]), course, only=["word_pattern"])
    assert result.guards == ("time",)
    assert broken(result) == ["every-place"]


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
    with suppress(FileNotFoundError, ProcessLookupError):
        for _ in range(500):  # the signal takes a moment
            if (state := status.read_text().split()[2]) == "Z":
                break
            time.sleep(0.01)
        assert state == "Z"


def test_many_endless_loops_leave_time_for_the_rest(course):
    result = graded(before("choose_family", "while True: pass"), course)
    assert (result.score, failed_parts(result)) == (63, ["choose_family", "game", "speed"])


def test_a_game_that_never_stops_asking_costs_only_the_console(course):
    nagging = "while True:\n    try: input('again? ')\n    except EOFError: pass"
    assert failed_parts(graded(before("play", nagging), course)) == ["play"]


def test_slow_top_level_code_changes_no_score(course):
    faulty = before("word_pattern", "return None", TIE_BUG)
    slow = "import time\nend = time.process_time() + 0.7\nwhile time.process_time() < end: pass"
    result = graded(faulty + slow, course)
    assert (result.status, result.parts) == ("graded", graded(faulty, course).parts)


def test_no_scratch_folder_or_descriptor_is_left(course, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    descriptors = len(os.listdir("/dev/fd"))
    graded(for_banana("os.mkdir('locked', 0); os._exit(1)"), course)
    assert (list(tmp_path.iterdir()), len(os.listdir("/dev/fd"))) == ([], descriptors)


def test_endless_loops_everywhere_score_nothing(course):
    code = STARTER.replace("raise NotImplementedError", "while True: pass") + "while True: pass"
    result = graded(code, course)
    assert (result.status, result.score) == ("graded", 0)


class Sluggish(InPlaceRunner):
    """Says that each request took so many seconds."""

    def __init__(self, seconds):
        self.seconds, self.requests = seconds, 0

    def connect(self, limits):
        connection = super().connect(limits)
        honest = connection.request

        def request(*arguments):
            self.requests += 1
            connection.seconds += self.seconds
            return honest(*arguments)

        connection.request = request
        return connection


def test_running_out_of_time_is_for_a_person_to_judge(course):
    graded(SOLUTION, course, runner=(counter := Sluggish(0)))
    all_but_the_last = course.settings.limits.total_seconds / (counter.requests - 1.5)
    early, late = (graded(SOLUTION, course, runner=Sluggish(s)) for s in (3, all_but_the_last))
    assert (early.status, late.status, late.score) == ("needs_review", "needs_review", 100)


def test_a_trial_edit_that_doubles_a_list_does_not_flood_the_worker(course, monkeypatch):
    code = edited("families: Families = {}", "families, family = {}, []")
    code = edited("guessed), []).append", "guessed), family).append", code)
    workers, connect = [], ConfinedRunner.connect
    monkeypatch.setattr(ConfinedRunner, "connect", lambda *a: workers.append(a) or connect(*a))
    assert failed_parts(graded(code, course))
    assert len(workers) == 1
