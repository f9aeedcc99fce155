"""Drawn cases are fair whatever the seed: right code passes them, and each keeps to its rule."""

import shutil

import pytest

from edits import SOLUTION, TIE_BUG, broken, edited, graded
from hangman_kit import KitError, load_course, record, start_course


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drawn") / "course"
    start_course(folder)
    (folder / "solution" / "mistakes.yaml").write_text("[]\n")  # running them is most of the time
    return folder


@pytest.mark.parametrize("seed", range(6))
def test_any_seed_gives_the_same_prices(folder, seed):
    (folder / "solution" / "seed.txt").write_text(f"an example seed {seed}\n")
    record(folder)
    course = load_course(folder)
    assert {case.draw for case in course.hidden} > {"near-ties", "any-games", "ordinary-games"}
    assert graded(SOLUTION, course).full_marks
    assert broken(graded(TIE_BUG, course)) == ["tie-miss", "tie-fewer", "tie-earliest"]
    latest = edited("min(families, key=rank)", "min(families, key=lambda p: (rank(p)[:2], p))")
    assert broken(graded(latest, course)) == ["tie-earliest"]


def test_a_misspelt_kind_of_failure_is_refused_with_its_line(folder, tmp_path):
    rubric = shutil.copytree(folder, tmp_path / "course") / "rubric.yaml"
    rubric.write_text(rubric.read_text("utf-8").replace("covers: size", "covers: sise"), "utf-8")
    with pytest.raises(KitError, match=r"rubric.yaml:\d+: .*size"):
        load_course(rubric.parent)
