"""Each kind of download gives the right students, and the right code for each."""

import zipfile
from datetime import datetime, timezone

import pytest

from class_downloads import STARTER, work, write_folder, write_zip
from hangman_kit import KitError
from hangman_kit.base.messages import UnreadableSubmission
from hangman_kit.classroom.read.downloads import read_download
from hangman_kit.classroom.read.roster import labels
from hangman_kit.classroom.read.work import choose_work
from hangman_kit.submission import archives
from notebook_files import zipped

REVIEW = "review"


@pytest.fixture(params=[write_zip, write_folder])
def read(request, tmp_path):
    return lambda files: read_download(request.param(tmp_path, files))


def tags(download):
    """Return the tag of the work that counts for each student."""
    found = {}
    students = [submission.student for submission in download.submissions]
    for label, submission in zip(labels(students), download.submissions, strict=True):
        try:
            found[label] = choose_work(submission).source.cells[0].code.split("\n")[0][2:]
        except UnreadableSubmission:
            found[label] = REVIEW
    return found


def times(download):
    return [choose_work(submission).attempt.submitted for submission in download.submissions]


@pytest.mark.parametrize("wrapper", ["", "week 3/", "a/b/"])
def test_a_folder_of_files_folders_and_repositories(read, wrapper):
    files = {
        "ann.lee.py": work("ann"),
        "Zoe\u0308/src/game.py": work("zoe"),
        "Zoe\u0308/evil_hangman.py": STARTER,
        "bob.zip": zipped({"inner.zip": zipped({"x/evil_hangman.py": work("bob")})}),
        "cy/.git/hooks/evil_hangman.py": work("old"),
        "cy/evil_hangman.py": work("cy"),
        "di/.ipynb_checkpoints/evil_hangman-checkpoint.py": work("old"),
        "empty/": "",
        "essay.pdf": "%PDF",
        "__MACOSX/._bob.zip": "junk",
        "README.md": "Week 3",
    }
    download = read({wrapper + name: content for name, content in files.items()})
    assert tags(download) == {
        "ann.lee": "ann",
        "bob": "bob",
        "cy": "cy",
        "Zoë": "zoe",
        "di": REVIEW,
        "empty": REVIEW,
        "essay": REVIEW,
    }
    assert download.set_aside == ("README.md",)


@pytest.mark.parametrize(
    "files",
    [
        {"ann/src/game.py": work("a")},
        {"ann/evil_hangman.py": work("a"), "ann/strategy.py": ""},
        {"submitted/ann/ps1/game.py": work("a")},
    ],
)
def test_a_class_of_one_is_no_wrapper(read, files):
    assert tags(read(files)) == {"ann": "a"}


def test_a_starter_among_the_students_is_nobodys(read):
    files = {"hw/evil_hangman.py": STARTER, "hw/ann/a.py": work("a"), "hw/bob.py": work("b")}
    assert tags(read(files)) == {"ann": "a", "bob": "b", "evil_hangman": REVIEW}


def test_a_download_inside_a_zip(read):
    inner = zipped({"ann_1_10_game.py": work("a"), "bob_2_11_game.py": work("b")})
    assert tags(read({"submissions.zip": inner})) == {"ann": "a", "bob": "b"}


@pytest.mark.parametrize("copy", ["al (1).py", "al(2).py", "al copy.py", "al - Copy.py"])
def test_what_may_be_a_second_copy_is_flagged(read, copy):
    download = read(dict.fromkeys(["al.py", copy, "s-1.py", "s-2.py"], work()))
    doubts = [" ".join(choose_work(each).doubts) for each in download.submissions]
    assert ["may be one student's" in text for text in doubts] == [True, True, False, False]


def test_in_canvas_a_later_file_with_as_much_work_counts(read):
    files = {
        "al_1_100_evil_hangman.py": work("old"),
        "al_1_200_hangman_final.py": work("new"),
        "al_1_201_test_game.py": work("tests"),
        "bo_2_101_evil_hangman.py": work("more") + "def play(words):\n    print(words)\n",
        "bo_2_202_scratch.py": work("less"),
        "cy_3_102_a.zip": zipped({"evil_hangman.py": work("old")}),
        "cy_3_203_b.zip": zipped({"evil_hangman.py": work("new")}),
    }
    assert tags(read(files)) == {"al": "new", "bo": "more", "cy": "new"}


def test_canvas(read):
    download = read(
        {
            "doezoë_LATE_40_1000_evil_hangman-1.py": work("new"),
            "doezoë_40_999_evil_hangman.py": work("old"),
            "lee_al_41_20_1_2_game.py": work("first"),
            "lee_al_42_21_game.py": work("second"),
            "lee_al_42_22_evil_hangman.py": STARTER,
            "ng_43_text.html": "<p>See my email.</p>",
            "ox_44_30_game.py": work("real"),
            "ox_44_31_game-1.py": STARTER,
            "pi_45_32_game.py": work("old"),
            "pi_45_33_game-1.py": b"\0\0\1\2\3",
            "LATE_anon_x7Yq_34_game.py": work("anon"),
            "emailed.py": work("stray"),
        }
    )
    assert download.system == "Canvas"
    assert tags(download) == {
        "doezoë": "new",
        "lee_al (41)": "first",
        "lee_al (42)": "second",
        "ox": "real",
        "anon": "anon",
        "ng": REVIEW,
        "pi": REVIEW,
        "emailed.py": REVIEW,
    }
    late = [
        each.student.name for each in download.submissions if any(a.late for a in each.attempts)
    ]
    assert late == ["anon", "doezoë"]


def test_work_is_recognised_by_the_courses_own_names(read):
    code = "def show(word, guessed):\n    return word\n"
    stub = STARTER.replace("word_pattern", "show")
    (submission,) = read({"al_1_10_game.py": code, "al_1_11_game-1.py": stub}).submissions
    assert choose_work(submission, interface=["show"]).source.cells[0].code == code


def test_a_file_that_the_policy_chooses_keeps_the_modules_that_it_imports(read):
    files = {"a.py": work(1), "b.py": "import helpers\n" + work(2), "helpers.py": "X = 1\n"}
    download = read({f"ann/{name}": code for name, code in files.items()} | {"bo.py": work()})
    source = choose_work(download.submissions[0], "b.py").source
    assert (source.name, [module.file for module in source.modules]) == ("b.py", ["helpers.py"])


def test_too_many_data_files_are_called_that(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "MAX_ENTRIES", 300)
    files = {f"ann/data/{n}.txt": "" for n in range(301)}
    files |= {"ann/game.py": work(), "bo/game.py": work("bo")}
    download = read_download(write_zip(tmp_path, files))
    assert tags(download) == tags(read_download(tmp_path)) == {"ann": REVIEW, "bo": "bo"}
    with pytest.raises(UnreadableSubmission, match="more than 300 files"):
        choose_work(download.submissions[0])


def test_a_late_file_replaces_those_that_were_on_time(read):
    files = {"jo_1_10_evil_hangman.py": work("old"), "jo_LATE_1_11_fixed.py": work("new")}
    assert tags(read(files)) == {"jo": "new"}


def test_names_that_only_look_like_canvas(read):
    download = read({f"hw_2027_3_{name}.py": work(name) for name in ("ann", "bob", "cy")})
    assert sorted(tags(download).values()) == ["ann", "bob", "cy"]


@pytest.mark.parametrize("ending", ["file/", "file_/", "file_"])
def test_moodle(read, ending):
    download = read(
        {
            f"Al Lee_7_assignsubmission_{ending}my_game.py": work("first"),
            f"Al Lee_8_assignsubmission_{ending}game.py": work("second"),
            "Al Lee_8_assignsubmission_onlinetext_/onlinetext.html": "Hello",
            f"Default group_assignsubmission_{ending}game.py": work("group"),
        }
    )
    assert download.system == "Moodle"
    assert tags(download) == {
        "Al Lee (7)": "first",
        "Al Lee (8)": "second",
        "Default group": "group",
    }


def test_blackboard(read):
    old, new = (f"HW_3 game_j_doe_attempt_2027-03-0{day}-21-05-00" for day in (1, 2))
    receipt = (
        "Name: Jo Doe (j_doe)\r\nAssignment: HW_3 game\r\n\r\nFiles:\r\n"
        f"\tOriginal filename: my game.py\r\n\tFilename: {new}_my20game2epy\r\n"
    )
    download = read(
        {
            f"{old}_game.py": work("old"),
            f"{new}.txt": receipt,
            f"{new}_my20game2epy": work("new"),
            "HW_3 game_al_ng_attempt_2027-03-01-09-00-00_game.py": work("al"),
        }
    )
    assert tags(download) == {"al_ng": "al", "Jo Doe": "new"}
    assert [each.student.id for each in download.submissions] == ["al_ng", "j_doe"]
    assert times(download) == [datetime(2027, 3, 1, 9), datetime(2027, 3, 2, 21, 5)]


@pytest.mark.parametrize("joint", ["/", " - "])
def test_brightspace(read, joint):
    download = read(
        {
            f"40-7 - Jo Doe - Mar 2, 2027 905 AM{joint}game.py": work("old"),
            f"40-7 - Jo Doe - Mar 2, 2027 1205 PM{joint}my - game.py": work("new"),
            f"40-7 - Jo Doe - Mar 3, 2027 100 PM{joint}answers.pdf": "%PDF",
            f"41-7 - Ng - Al - 2 March, 2027 2105{joint}game.py": work("al"),
            "index.html": "comments",
        }
    )
    assert tags(download) == {"Jo Doe": "new", "Ng - Al": "al"}
    assert times(download) == [datetime(2027, 3, 2, 12, 5), datetime(2027, 3, 2, 21, 5)]


def test_attempts_in_an_unknown_order_are_not_guessed(read):
    files = {f"40-7 - Jo - {day} mrt 2027 2105/game.py": work(day) for day in (9, 10)}
    assert tags(read(files)) == {"Jo": REVIEW}


def test_gradescope(read):
    metadata = """---
submission_1:
  :submitters:
  - {":name": Jo Doe, ":sid": 0123, ":email": jo@example.org}
  - :name: Al Ng
    :sid:
    :email: al@example.org
  :created_at: 2027-03-02 18:05:11.123456000 Z
  :results:
    tests:
    - output: 'one

'
  :history:
  - :created_at: 2027-03-01 10:00:00.000000000 Z
...
submission_2:
  :submitters:
  - :name: Lost Files
"""
    files = {
        "submission_metadata.yml": metadata,
        "submission_1/game.py": work("pair"),
        "submission_3/game.py": work("nobody"),
    }
    download = read({f"assignment_9_export/{name}": text for name, text in files.items()})
    assert tags(download) == {
        "Al Ng": "pair",
        "Jo Doe": "pair",
        "Lost Files": REVIEW,
        "submission_3": REVIEW,
    }
    jo = download.submissions[1]
    assert (jo.student.id, jo.group) == ("0123", "submission_1")
    assert jo.attempts[0].submitted == datetime(2027, 3, 2, 18, 5, 11, tzinfo=timezone.utc)


@pytest.mark.parametrize("root", ["", "submitted/"])
def test_nbgrader(read, root):
    files = {
        f"{root}ann/hangman/game.py": work("ann"),
        f"{root}ann/hangman/timestamp.txt": "2027-03-02 18:05:11.123456 UTC",
        f"{root}ann/ps1/timestamp.txt": "2027-01-01 00:00:00.000000 UTC",
        f"{root}bob/ps2/game.py": work("bob"),
    }
    download = read(files | ({"source/hangman/game.py": work("teacher")} if root else {}))
    assert tags(download) == {"ann": "ann", "bob": "bob"}
    assert times(download) == [datetime(2027, 3, 2, 18, 5, 11, tzinfo=timezone.utc), None]


def test_a_bad_archive_costs_its_student_alone(tmp_path):
    link = zipfile.ZipInfo("link/evil_hangman.py")
    link.external_attr = 0o120777 << 16
    files = {
        "good.py": work("good"),
        "slip.zip": zipped({"../../evil_hangman.py": work()}),
        "bomb.zip": zipped({"evil_hangman.py": bytes(101_000_000)}),
        "torn.zip": zipped({"evil_hangman.py": work()})[:-30],
        "up/../../evil_hangman.py": work(),
        "../loose.py": work(),
        link: "good.py",
    }
    assert tags(read_download(write_zip(tmp_path, files))) == {"good": "good"} | dict.fromkeys(
        ["slip", "bomb", "torn", "up", "../loose", "link"], REVIEW
    )


def test_a_link_to_a_classmate_is_not_followed(tmp_path):
    folder = write_folder(tmp_path, {"ann/game.py": work("ann"), "cy/": ""})
    (folder / "bob").symlink_to(folder / "ann")
    (folder / "cy/game.py").symlink_to(folder / "ann/game.py")
    assert tags(read_download(folder)) == {"ann": "ann", "bob": REVIEW, "cy": REVIEW}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("one.py", b"", "one submission"),
        ("torn.zip", b"PK", "not a zip"),
        ("empty.zip", zipped({}), "no submissions"),
    ],
)
def test_what_is_no_class_is_refused(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(KitError, match=f"{name}.*{cause}"):
        read_download(tmp_path / name)
