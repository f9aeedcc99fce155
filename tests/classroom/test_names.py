"""The readers of names and times, on generated input."""

import re
from datetime import datetime

from hypothesis import given
from hypothesis import strategies as st

from class_downloads import write_zip
from hangman_kit.classroom import names
from hangman_kit.classroom.lms.downloads import read_download
from hangman_kit.classroom.lms.moments import parse_moment
from hangman_kit.classroom.roster.students import Student, file_names, labels

words = st.text("abzéø李", min_size=1, max_size=8)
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
    label = names.canvas(f"{name}{'_LATE' * late}_{user}_{upload}_{file}")
    assert label == names.Label(name, str(user), file, late=late, upload=upload)


@given(people, numbers, files)
def test_moodle_names(person, number, file):
    name = " ".join(person)
    label = names.moodle(f"{name}_{number}_assignsubmission_file_{file}")
    assert label == names.Label(name, str(number), file)


@given(people, moments, files)
def test_blackboard_names(person, moment, file):
    label = names.blackboard(f"{'_'.join(person)}_attempt_{moment:%Y-%m-%d-%H-%M-%S}_{file}")
    assert (label.name, parse_moment(label.time), label.file) == ("_".join(person), moment, file)


@given(people, numbers, moments, st.sampled_from(["", ":", "_"]), files)
def test_brightspace_names(person, number, moment, colon, file):
    time = f"{moment:%b} {moment.day}, {moment.year} {int(f'{moment:%I}')}{colon}{moment:%M %p}"
    label = names.brightspace(f"{number}-77 - {' '.join(person)} - {time} - {file}")
    assert (label.name, parse_moment(label.time), label.file) == (" ".join(person), moment, file)


@given(st.sets(noise.map(lambda name: f"1{name}.py"), min_size=1, max_size=5))
def test_no_file_vanishes_whatever_its_name(tmp_path_factory, file_set):
    path = write_zip(tmp_path_factory.mktemp("fuzz"), dict.fromkeys(file_set, "x"))
    submissions = read_download(path).submissions
    listed = {id(e.load) for s in submissions for a in s.attempts for e in a.entries()}
    assert len(listed) + sum(bool(each.problem) for each in submissions) == len(file_set)


@given(st.one_of(noise, st.text()))
def test_any_text_is_read_or_declined(text):
    for system in names.READERS:
        assert (label := names.read_name(system, text)) is None or label.name
    assert (moment := parse_moment(text)) is None or str(moment.year) in text


def test_a_date_that_could_be_either_way_round_is_unread():
    assert parse_moment("3/2/2027 21:05") is None


@given(st.lists(st.builds(Student, st.text("aA./-2 ()", max_size=4), st.sampled_from(["", "2"]))))
def test_every_student_gets_a_label_and_a_file_of_their_own(students):
    stems = file_names(students)
    assert len({stem.casefold() for stem in stems}) == len(set(labels(students))) == len(students)
    assert all(re.fullmatch(r"\w[\w-]*", stem) for stem in stems)
