"""No file of one student changes what is read for another."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from class_downloads import STARTER, grade_into, grades, work, write_zip
from hangman_kit.base.messages import UnreadableSubmission
from hangman_kit.classroom.read import class_members
from hangman_kit.classroom.read.downloads import read_download
from hangman_kit.classroom.read.roster import Roster, Student
from hangman_kit.classroom.read.work import choose_work
from notebook_files import zipped

STAMP = "2027-03-09 18:05:11.123456 UTC"
# Where each kind of download puts the file number `k` of the student number `n`.
LAYOUTS = {
    "folders": "{who}/{path}",
    "wrapped": "week 3/{who}/{path}",
    "repositories": "hangman-{who}/{path}",
    "nbgrader": "submitted/{who}/hangman/{path}",
    "exchange": "{who}+hangman+" + STAMP + "/{path}",
    "canvas": "{who}_{n}_{n}0{k}_{flat}",
    "moodle": "{who}_{n}_assignsubmission_file/{path}",
    "moodle flat": "{who}_{n}_assignsubmission_file_{flat}",
    "blackboard": "HW_{who}_attempt_2027-03-02-21-05-00_{flat}",
    "brightspace": "{n}-77 - {who} - Mar 2, 2027 905 PM - {flat}",
    "gradescope": "submission_{n}/{path}",
}
NAMES = ("bo", "al", "cy")  # bo is the one whose files vary
METADATA = "".join(
    f"submission_{n}:\n  :submitters:\n  - :name: {who}\n" for n, who in enumerate(NAMES, 1)
)
OTHERS = {
    "al": {"evil_hangman.py": work("al"), "wordlists/general.txt": "word"},
    "cy": {"evil_hangman.py": work("cy"), "old/evil_hangman.py": work("old")},
}
TELLING_NAMES = [
    *("timestamp.txt", "submission_metadata.yml", "evil_hangman.py", "index.html", "pyvenv.cfg"),
    *("submitted", "source", "hangman", "al", "cy", "report.html", "a.zip", "al.py", "roster.csv"),
    *("al_2_999_evil_hangman.py", "al_2_assignsubmission_file", "x_7_assignsubmission_file_a.py"),
    *("al_attempt_2027-03-09-21-05-00_a.py", "2-77 - al - Mar 9, 2027 905 PM", f"al+x+{STAMP}"),
]
paths = st.lists(st.sampled_from(TELLING_NAMES), min_size=1, max_size=3).map("/".join)
contents = st.sampled_from(
    [STAMP, "", STARTER, work("bo"), METADATA, b"PK\3\4", zipped({"al/evil_hangman.py": STARTER})]
)


def what_is_read(folder, layout, classmates, own, loose=()):
    files = {"submission_metadata.yml": METADATA} if layout == "gradescope" else {}
    for n, who in enumerate(NAMES[: classmates + 1], 1):
        for k, (path, content) in enumerate(OTHERS.get(who, own).items()):
            flat = path.replace("/", "_")
            files[LAYOUTS[layout].format(who=who, n=n, k=k, path=path, flat=flat)] = content
    download = read_download(write_zip(folder, files | dict.fromkeys(loose, work())))
    found = {}
    for member in class_members(download, Roster(tuple(map(Student, NAMES)))):
        if member.submission and member.listed and member.listed.name != "bo":
            try:
                chosen = choose_work(member.submission)
                facts = chosen.source, chosen.attempt.submitted, chosen.attempt.late, chosen.doubts
            except UnreadableSubmission as error:
                facts = str(error)
            found[member.listed.name] = member.label, facts
    return found


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=25, deadline=None, derandomize=True)
@given(classmates=st.integers(1, 2), own=st.dictionaries(paths, contents, min_size=1, max_size=8))
def test_whatever_one_student_hands_in(tmp_path_factory, layout, classmates, own):
    folder = tmp_path_factory.mktemp("class")
    usual = what_is_read(folder, layout, classmates, {"evil_hangman.py": work()})
    assert set(NAMES[1 : classmates + 1]) <= set(usual)
    assert what_is_read(folder, layout, classmates, own) == usual


@pytest.mark.parametrize("layout", ["folders", "repositories", "canvas", "blackboard"])
@pytest.mark.parametrize(
    "loose",
    [
        ["zed.py"],
        ["submission_metadata.yml"],
        ["XY_zed_attempt_2027-03-02-21-05-00_a.py"],
        [f"zed_9_9{k}_{k}.py" for k in range(3)],
    ],
)
def test_whatever_one_student_leaves_beside_the_others(tmp_path, layout, loose):
    own = {"evil_hangman.py": work()}
    assert what_is_read(tmp_path, layout, 2, own, loose) == what_is_read(tmp_path, layout, 2, own)


def test_a_stray_timestamp_moves_no_mark(tmp_path):
    files = {f"{who}/{name}": text for who, own in OTHERS.items() for name, text in own.items()}
    files["bo/evil_hangman.py"] = work()
    grade_into(tmp_path / "clean", write_zip(tmp_path, files))
    grade_into(tmp_path / "stray", write_zip(tmp_path, files | {"bo/logs/timestamp.txt": STAMP}))
    assert grades(tmp_path / "stray") == grades(tmp_path / "clean")


def test_a_damaged_gradescope_record_costs_its_student_alone(tmp_path):
    files = {f"submission_{n}/game.py": work() for n in (1, 2, 3)}
    files["submission_metadata.yml"] = METADATA.replace("bo", '"bo')
    found = read_download(write_zip(tmp_path, files)).submissions
    assert [(each.student.name, bool(each.problem)) for each in found] == [
        ("al", False),
        ("cy", False),
        ("submission_1", True),
    ]
