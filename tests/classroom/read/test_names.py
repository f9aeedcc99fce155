"""The readers of names and times, on generated input."""

import re
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from class_downloads import write_zip
from hangman_kit.classroom.read.canvas_and_moodle import CANVAS, MOODLE
from hangman_kit.classroom.read.downloads import BLACKBOARD, BRIGHTSPACE, SYSTEMS, read_download
from hangman_kit.classroom.read.roster import Student, file_names, labels
from hangman_kit.classroom.read.submissions import NameFacts, parse_column, parse_moment

words = st.text("abzéø李\u0307\u093e", min_size=1, max_size=8)
people = st.lists(words, min_size=1, max_size=3)
numbers = st.integers(1, 10**9)
files = st.text("ab19_ .-", max_size=12).map("g{}.py".format)
moments = st.datetimes(datetime(2000, 1, 1), datetime(2099, 1, 1)).map(
    lambda moment: moment.replace(second=0, microsecond=0)
)
PIECES = [*"_-+ .1", "LATE_", "anon_", "_attempt_", "_assignsubmission_file", " - ", "4-7", "jo"]
PIECES += ["2027-03-02-21-05-00", "Mar 2, 2027 ", "905 PM", "99", "_7_8_", "٣", "²", ".py", "\n"]
noise = st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join)


@given(people, st.booleans(), numbers, numbers, files)
def test_canvas_names(person, late, user, upload, file):
    name = "_".join(person)
    label = CANVAS.read_name(f"{name}{'_LATE' * late}_{user}_{upload}_{file}")
    assert label == NameFacts(name, str(user), file, late=late, upload=upload)


@given(people, numbers, files)
def test_moodle_names(person, number, file):
    name = " ".join(person)
    label = MOODLE.read_name(f"{name}_{number}_assignsubmission_file_{file}")
    assert label == NameFacts(name, str(number), file)


@given(people, moments, files)
def test_blackboard_names(person, moment, file):
    label = BLACKBOARD.read_name(f"{'_'.join(person)}_attempt_{moment:%Y-%m-%d-%H-%M-%S}_{file}")
    assert (label.name, parse_moment(label.time), label.file) == ("_".join(person), moment, file)


@given(people, moments, *map(st.sampled_from, (["", ":", "_"], ["", "N01 - "], ["", " "])), files)
def test_brightspace_names(person, moment, colon, number, gap, file):
    time = f"{moment:%b} {moment.day}, {moment.year} {int(f'{moment:%I}')}{colon}{moment:%M %p}"
    label = BRIGHTSPACE.read_name(f"4021-77 - {number}{' '.join(person)}{gap}- {time} - {file}")
    assert (label.name, parse_moment(label.time), label.file) == (" ".join(person), moment, file)
    assert label.alias == number[:3]


@given(st.sets(noise.map(lambda name: f"1{name}.py"), min_size=1, max_size=5))
def test_no_file_vanishes_whatever_its_name(tmp_path_factory, file_set):
    path = write_zip(tmp_path_factory.mktemp("fuzz"), dict.fromkeys(file_set, "x"))
    submissions = read_download(path).submissions
    listed = {id(e.load) for s in submissions for a in s.attempts for e in a.entries()}
    assert len(listed) + sum(bool(each.problem) for each in submissions) == len(file_set)


@given(st.one_of(noise, st.text()))
def test_any_text_is_read_or_declined(text):
    for system in SYSTEMS:
        assert (label := system.read_name(text)) is None or label.name
    assert (moment := parse_moment(text)) is None or str(moment.year) in text


@pytest.mark.parametrize(
    ("cells", "days"),
    [
        (["3/2/2027 21:05", "3/3/2027 0:35"], [None, "03-03"]),
        (["3/2/2027 21:05", "3/14/27 9:05 PM", "-"], ["03-02", "03-14", None]),
        (["03.02.2027 21:05", "14.02.2027 21:05"], ["02-03", "02-14"]),
        (["3/2/2027 21:05", "3/14/2027 1:00", "14/3/2027 1:00"], [None, None, None]),
        (["Tuesday, 2 March 2027, 9:05 PM", "2 Sept 2027 905 PM"], ["03-02", "09-02"]),
    ],
)
def test_a_date_in_figures_is_read_only_if_its_order_is_certain(cells, days):
    read = parse_column(cells)
    assert [read[cell] and f"{read[cell]:%m-%d}" for cell in cells] == days


@pytest.mark.parametrize(
    ("zone", "hours"),
    [("UTC", 0), ("PST", -8), ("CEST", 2), ("+03", 3), ("-0330", -3.5), ("Asia/Tokyo", 9)],
)
def test_the_zones_of_an_nbgrader_exchange(tmp_path, zone, hours):
    name = f"ann+hangman+2027-03-02 21:05:11.123456 {zone}+x7Yq/game.py"
    if "/" in zone:
        files = {"ann/hangman/timestamp.txt": f"2027-03-02 21:05:11 {zone}"}
    else:
        files = {name: "x"}
    (submission,) = read_download(write_zip(tmp_path, files)).submissions
    assert submission.attempts[0].submitted.utcoffset().total_seconds() == hours * 3600


@given(st.lists(st.builds(Student, st.text("aA./-2 ()", max_size=4), st.sampled_from(["", "2"]))))
def test_every_student_gets_a_label_and_a_file_of_their_own(students):
    stems = file_names(students)
    assert len({stem.casefold() for stem in stems}) == len(set(labels(students))) == len(students)
    assert all(re.fullmatch(r"\w[\w-]*", stem) for stem in stems)
