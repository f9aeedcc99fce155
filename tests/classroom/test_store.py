"""An output folder that is damaged, or on a disk that ignores case."""

import random
from pathlib import Path

import pytest

import class_downloads
from class_downloads import grade_into, scores, work, write_folder
from hangman_kit import KitError, Result
from hangman_kit.classroom.store import Output, StoredResult, open_store


@pytest.fixture
def late_class(tmp_path, out):
    """A graded class whose penalty comes from a policy outside the output folder."""
    download = write_folder(tmp_path, {"al_LATE_1_10_game.py": work()})
    (tmp_path / "late.yaml").write_text("penalty_per_day: 2")
    grade_into(out, download, policy=tmp_path / "late.yaml")
    return download


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_text("garbage" * 20)])
def test_no_single_file_of_the_store_is_needed(out, late_class, damage):
    for path in sorted((out / ".hangman-class").iterdir()):
        damage(path)
        summary = grade_into(out, late_class)
        assert (scores(out), summary.moves) == ({"al": "8"}, ())
        assert all("were damaged" in warning for warning in summary.warnings[:-1])
    assert not (out / "edited").exists()


def test_a_store_that_has_lost_everything_asks_for_the_options(tmp_path, out, late_class):
    for path in (out / ".hangman-class").iterdir():
        path.write_text("garbage" * 20)
    with pytest.raises(KitError, match=r"Give again .*--course.*--policy"):
        grade_into(out, late_class)
    summary = grade_into(out, late_class, policy=tmp_path / "late.yaml")
    assert scores(out) == {"al": "8"}
    assert "scores that moved cannot be listed" in summary.warnings[0]


def test_a_damaged_byte_gives_no_traceback_and_no_other_value(out):
    result = StoredResult(Result("a.py", "graded", 87, 100, ""), "3.0.0")
    with open_store(out) as store:
        store.keep_result("key", result)
        store.keep_memo("scores", {"al": 87})
        store.announce_write("grades.csv", "digest")
    database = out / ".hangman-class/state.sqlite"
    sound, chance = database.read_bytes(), random.Random(1)
    for at in chance.sample([at for at, byte in enumerate(sound) if byte], 80):
        database.write_bytes(sound[:at] + bytes([chance.randrange(256)]) + sound[at + 1 :])
        try:
            with open_store(out) as store:
                assert store.result("key") in (result, None)
                assert store.memo("scores") == {"al": 87}
                assert store.written() in ([("grades.csv", "digest")], [])
                store.keep_result("other", result)
        except KitError as error:
            assert "state.sqlite" in str(error)


def test_a_new_spelling_keeps_the_file_on_a_disk_that_ignores_case(out):
    def run(name, text):
        with open_store(out) as store:
            output = Output(out, store)
            output.write(name, text)
            output.finish()
        return output.moved_aside

    run("ann.py", "first")
    (out / "Ann.py").symlink_to("ann.py")  # two names for one file, as on such a disk
    assert run("Ann.py", "second") == []
    assert (out / "Ann.py").read_text() == "second"


def test_a_new_spelling_leaves_no_old_file_behind(tmp_path, out):
    download = write_folder(tmp_path, {"ann.py": work()})
    grade_into(out, download)
    (download / "ann.py").rename(download / "Ann.py")
    assert grade_into(out, download).warnings == ()
    assert [path.name for path in (out / "code").iterdir()] == ["Ann.py"]


def test_a_fault_of_the_grader_is_never_stored(tmp_path, out, monkeypatch):
    download = write_folder(tmp_path, {"ann.py": work()})
    with monkeypatch.context() as patch:
        failure = Result("ann.py", "grader_error", 0, 100, "The disk is full.")
        patch.setattr(class_downloads, "_graded", lambda *_: failure)
        assert grade_into(out, download).marks[0].status == "grader_error"
    assert (grade_into(out, download).reused, scores(out)) == (0, {"ann": "10"})
