"""The lab and the advanced assignment."""

import json
import shutil
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from courses import change, contents, graded, hangman, started, written_apart
from edits import diagnoses, failed_parts, run_module
from hangman_kit import load_course, load_solution
from hangman_kit.authoring.texts.handout import filled_handout

# From the handout's words alone.
EXTENSIONS = """
def last_life(families, letter, lives):
    for pattern in families:
        if lives == 1 and pattern.count(letter) == 0:
            return pattern
    return choose_family(families, letter)

def family_weight(words):
    differences = [sum(x != y for x, y in zip(a, b)) for a in words for b in words if a < b]
    return len(words) + differences.count(1)

def forced_misses(words, depth):
    best = None
    for letter in "abcdefghijklmnopqrstuvwxyz" if depth else "":
        groups = word_families(words, {letter})
        if len(groups) >= 2:
            worth = 0
            for group in groups.values():
                worth = max(worth, int(letter not in group[0]) + forced_misses(group, depth - 1))
            best = worth if best is None else min(best, worth)
    return best or 0
"""


def test_a_lab_ends_with_a_game_of_ones_own(tmp_path, capsys):
    lab = started(tmp_path / "lab", "--preset", "lab")
    assert hangman("release", "--course", lab.root, "--out", tmp_path / "out") == 0
    assert "Warning" not in capsys.readouterr().out
    student, course = tmp_path / "out" / "student", load_course(lab.root)
    handout = (student / "handout.md").read_text(encoding="utf-8")
    assert "two hours" in handout
    assert not [word for word in ("Part 5", "tie step", "Question", "arena") if word in handout]
    assert not (student / "strategy.py").exists()

    starter = (student / "evil_hangman.py").read_text()
    assert starter.count("raise NotImplementedError") == 4 and "Question" not in starter
    mine = written_apart({"ties": ["any"]}).partition("class ")[0]
    finished = starter.replace("if __name__", f"{mine}if __name__")
    assert graded(finished, course).score == 100
    assert 90 > graded(finished.replace("most = max", "most = min"), course).score >= 55
    (student / "evil_hangman.py").write_text(finished)
    assert "You lose." in run_module("evil_hangman", input="4\n1\nn\nq\nn\n", cwd=student).stdout

    cells = json.loads((student / "evil_hangman.ipynb").read_text(encoding="utf-8"))["cells"]
    code = "\n".join("".join(c["source"]) for c in cells if c["id"].startswith(("sol", "sup")))
    exec(f"{code}\n{mine}", names := {})
    assert names["EvilHangman"](["cool", "good", "hope"], 4).guess("o") == 2


def test_the_extensions_are_graded_by_their_rules(advanced):
    course = load_course(advanced.root)
    assert graded(written_apart() + EXTENSIONS, course).score == 130
    result = graded(written_apart() + EXTENSIONS.replace("min(best", "max(best"), course)
    assert failed_parts(result) == ["forced_misses", "tests"]
    assert diagnoses(result) == ["look-ahead-guesser-plays-badly"]
    assert "| The guesser picks the letter that is worth least |" in filled_handout(advanced)


@given(st.lists(st.text("abcd", min_size=3, max_size=3), min_size=1, max_size=6, unique=True))
def test_the_reference_extensions_have_the_properties_of_minimax(advanced, words):
    reference = load_solution(advanced.solution)
    exec(written_apart() + EXTENSIONS, apart := {})
    values = [reference.forced_misses(words, depth) for depth in range(4)]
    assert values == [apart["forced_misses"](words[::-1], depth) for depth in range(4)]
    assert all(b - a >= 0 for a, b in combinations(values, 2)) and values[-1] < len(words)
    assert reference.family_weight(words) == apart["family_weight"](words)


def test_a_course_can_change_its_preset(tmp_path, advanced):
    own = started(tmp_path)
    change(own.settings, "preset: standard", "preset: advanced")
    shutil.copy(advanced.seed, own.seed)
    for recording in (advanced.public_recording, advanced.hidden_recording):
        shutil.copy(recording, own.public_recording.parent)  # so that no mistake is run twice
    assert hangman("record", "--course", own.root) == 0
    assert contents(own.root) == contents(advanced.root)
