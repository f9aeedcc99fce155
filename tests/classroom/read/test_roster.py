"""Reading a roster, and matching it with a download."""

from pathlib import Path

import pytest

from hangman_kit import KitError
from hangman_kit.classroom.read.roster import Roster, Student, match, parse_roster

CLEAN = 'name,id\n"Doe, Zoë",0123\nAl Ng,77\n'


def read(text, encoding="utf-8"):
    return parse_roster(text.encode(encoding), Path("roster.csv")).students


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace("77", "77.0").replace(" ", "\N{NO-BREAK SPACE}") + "Total,\n",
        "Class list, spring\n\n" + CLEAN + ",\n",
        "sep=;\nFull Name;Student ID\nDoe, Zoë;0123\nAl Ng;77",
        'ID\tNAME\n0123\t "Doe, Zoë" \n77\t Al Ng\n77\tAl Ng\n',
    ],
)
def test_a_roster_as_people_save_it(text, encoding):
    assert read(text, encoding) == (Student("Doe, Zoë", "0123"), Student("Al Ng", "77"))


def test_a_bare_list():
    assert [student.name for student in read("ann\n\nDoe, Jo\n")] == ["ann", "Doe, Jo"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "lists no students"),
        ("a,b,c\n1,2,3\n", "no header"),
        ('name,id\n"Doe,1\nNg,2\n', "stray quote"),
        ("name,id\nDoe, Jo,1\n", "more cells than the header"),
        ("PK\x03\x04", "Save it as CSV"),
    ],
)
def test_an_unusable_roster_names_the_cause(text, cause):
    with pytest.raises(KitError, match=f"roster.csv.*{cause}"):
        read(text)


@pytest.mark.parametrize(
    "sender",
    [
        Student("doezoë", "4021"),
        Student("zoe_doe"),
        Student("ZDOE"),
        Student("123"),
        Student("Z. D.", "zdoe@example.org"),
    ],
)
def test_the_ways_to_name_one_student(sender):
    roster = Roster((Student("Al Ng", "4021"), Student("Zoë Doe", "0123", ("zdoe@example.org",))))
    assert match([sender], roster) == {0: 1}


def test_namesakes_are_told_apart_by_id_or_not_at_all():
    roster = Roster((Student("Al Ng", "1"), Student("Al Ng", "2")))
    assert match([Student("ngal", "2"), Student("ngal", "1")], roster) == {0: 1, 1: 0}
    assert match([Student("Al Ng", "8"), Student("Al Ng", "9")], roster) == {}


def test_a_namesake_from_another_section_does_not_take_the_row():
    roster = Roster((Student("Ng, Al", "1", system="Canvas"),), "Canvas")
    assert match([Student("ngal", "2", system="Canvas")], roster) == {}


def test_names_that_differ_only_in_their_vowel_marks_are_two():
    roster = Roster((Student("शर्मा, रीता"), Student("शर्मा, रितु")))
    assert match([Student("शर्मारितु")], roster) == {0: 1}
