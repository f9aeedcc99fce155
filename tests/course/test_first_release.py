"""What the first release stored still opens, at its prices, and its import paths still work."""

import json
import shutil
from importlib import import_module
from pathlib import Path

import pytest

import hangman_kit
from edits import TIE_BUG, graded, run_module
from hangman_kit import KitError, Result, load_course, record, render
from hangman_kit.authoring.record.mistakes import read_mistakes
from hangman_kit.checking.reports.text import render as released_render

FIXTURES = Path(__file__).parents[1] / "first_release"
# What the first release gave for the first way of writing each, and for files that end early.
SCORES = {
    "load-keeps-blank-lines": 99.23,
    "load-takes-lines-as-they-are": 90.0,
    "pattern-first-place-only": 97.0,
    "families-keep-one-word": 94.55,
    "tie-by-dict-order": 87.88,
    "tie-stops-after-fewer": 91.52,
    "choose-smallest-family": 95.76,
    "repeat-is-accepted": 98.47,
    "console-plays-once": 97.5,
    "console-accepts-no-lives": 99.17,
    # That release gave 91.84, 95.92, 98.47, 92.5 and 98.89. Each case has the price that it had,
    # but a case about speed is no longer excused, and a console no longer loses step.
    "picks-a-word-at-once": 88.51,
    "hit-costs-a-life": 92.59,
    "games-share-state": 98.98,
    "console-skips-the-count-question": 98.33,
    "slow-with-long-words": 95.56,
}
# The first two were 0.32 more, as the speed cases that could not run were then left out.
SCORES_UP_TO = {
    "word_pattern": 11.11,
    "word_families": 21.11,
    "choose_family": 33.33,
    "class EvilHangman": 53.33,
    "play": 85.0,
}
PATHS = {
    "checking.courses.loading": "load_course",
    "checking.courses.wordlists": "find_wordlist read_wordlist",
    "checking.files": "MEGABYTE read_text write_atomic",
    "checking.fronts.notebook": "check",
    "checking.fronts.pytest_plugin": "test_case",
    "checking.fronts.gradescope_run": "run",
    "checking.grading": "grade grade_path",
    "checking.source": "Cell Source",
    "authoring.nbgrader_steps": "configure",
    "classroom.executors": "all_cores open_executor",
    "classroom.grading_day": "Workers grade_class",
    "playing.widget": "play_widget",
    "reference": "load_solution",
    "strategy.arena": "Arena",
    "strategy.opponents": "OPPONENTS",
    "strategy.play": "play_widget",
    "strategy.solver": "by_length solve",
    "strategy.standings": "gain",
    "strategy.tournament": "remembering",
}


@pytest.fixture
def folder(tmp_path):
    shutil.unpack_archive(FIXTURES / "course.zip", tmp_path / "course")
    return tmp_path / "course"


def scores_in(course):
    solution = course.files.solution.read_text("utf-8")
    mistakes = {one.id: one for one in read_mistakes(course.files.mistakes)}
    return {name: graded(mistakes[name].versions(solution)[0], course).score for name in SCORES}


def test_a_course_opens_with_no_command_and_keeps_its_prices(folder):
    course = load_course(folder)
    solution = course.files.solution.read_text("utf-8")
    assert graded(solution, course).full_marks
    assert scores_in(course) == SCORES
    for name, score in SCORES_UP_TO.items():
        end = solution.index(name if " " in name else f"def {name}(")
        result = graded(solution[:end], course)
        assert result.score == round(sum(rule.score for rule in result.rules), 2) == score


def test_recording_it_again_keeps_them_too(folder):
    assert record(folder) == []
    assert json.loads((folder / "recorded" / "public.json").read_text())["version"] == 3
    assert scores_in(load_course(folder)) == SCORES


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("transcripts/2-word-pattern.yaml", "word: echo", "word: each"),
        ("solution/evil_hangman.py", "key=rank", "key=len"),
        ("assignment.yaml", "parts:", "rules: {lives: 8}\nparts:"),
    ],
)
def test_an_edit_that_was_not_recorded_is_still_noticed(folder, name, old, new):
    (folder / name).write_text((folder / name).read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(KitError, match=f"{Path(name).name}.*stale.*hangman record"):
        load_course(folder)


def test_a_stored_result_opens_whole_and_a_new_one_has_its_keys(course):
    stored = json.loads((FIXTURES / "result.json").read_text("utf-8"))
    result = Result.from_json(stored)
    assert (result.score, len(result.checks)) == (87.88, len(stored["checks"]))
    assert "On a tie you keep the family that you saw first." in render(result)
    new = graded("def choose_family(families, letter): return 1", course).to_json()
    assert new["schema"] == 1 and stored.keys() <= new.keys()
    assert stored["checks"][0].keys() <= new["checks"][0].keys()


def test_every_released_name_and_every_public_one_can_be_imported():
    for path, names in PATHS.items():
        for name in names.split():
            assert getattr(import_module(f"hangman_kit.{path}"), name)
    assert all(getattr(hangman_kit, name) for name in hangman_kit.__all__)


def test_the_released_render_can_leave_out_the_example(course):
    stored = Result.from_json(json.loads((FIXTURES / "result.json").read_text("utf-8")))
    for result in (stored, graded(TIE_BUG, course)):
        whole, short = released_render(result), released_render(result, examples=False)
        assert "expected" in whole and "expected" not in short
        assert "family that you saw first" in " ".join(short.split())


def test_the_released_gradescope_run_uses_the_course_in_source(folder, tmp_path):
    folder.rename(tmp_path / "source")
    (tmp_path / "submission").mkdir()
    (tmp_path / "submission" / "evil_hangman.py").write_text(TIE_BUG, "utf-8")
    run_module("hangman_kit.checking.fronts.gradescope_run", tmp_path, "hidden", check=True)
    assert json.loads((tmp_path / "results" / "results.json").read_text())["score"] == 87.88


def test_the_released_pytest_files_still_grade(folder, tmp_path):
    plugin = "hangman_kit.checking.fronts.pytest_plugin"
    (tmp_path / "conftest.py").write_text(f'pytest_plugins = ["{plugin}"]\n')
    (tmp_path / "test_submission.py").write_text(f"from {plugin} import test_case\n")
    options = ["--course", folder, "--submission", folder / "solution" / "evil_hangman.py"]
    run = run_module("pytest", "test_submission.py", *options, cwd=tmp_path)
    assert (run.returncode, "100 / 100" in run.stdout) == (0, True), run.stdout + run.stderr
