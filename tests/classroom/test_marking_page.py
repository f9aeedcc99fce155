"""The marking page and the student's page, in a real browser and by keyboard alone."""

import json

import pytest

from class_downloads import grades, scores, work

HOSTILE = '=1+1 </script></template><img src=x onerror="document.title=0">, "é"'


@pytest.fixture
def page(page):
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    assert errors == []


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def save(page, out):
    with page.expect_download() as saved:
        press(page, "s")
    count = len(list((out / "marks").iterdir()))
    saved.value.save_as(out / "marks" / f"{count}-{saved.value.suggested_filename}")


def test_a_marker_works_by_keyboard_and_the_student_reads_it(regrade, out, page):
    regrade("out_of: 110\nmarkers: [First TA]")
    address = (out / "marking/First-TA.html").as_uri()
    page.goto(address)
    assert page.inner_text("#answers") == "# Keep monk."
    assert page.locator("#code .keyword").first.inner_text() == "def"
    assert "Patterns" in page.text_content("#result")
    press(page, "3", "1", "7", "J", "j", "c")
    page.keyboard.insert_text(HOSTILE)
    press(page, "Tab", "-", "1", "Enter")
    assert page.inner_text("#progress") == "1 of 2 marked"
    press(page, "n", "g")
    page.keyboard.type("Half a thou")

    page.goto("about:blank")
    page.goto(address)
    assert page.inner_text("#name") == "bob"
    assert page.inner_text("#general") == "Half a thou"
    press(page, "j", "c", "i", "m", "g", "ArrowDown", "Enter")
    save(page, out)
    assert "'=1+1" in next((out / "marks").iterdir()).read_text("utf-8")
    regrade()
    assert scores(out) == {"ann": "16", "bob": "9", "cy": "needs_review"}

    page.goto((out / "feedback/ann.html").as_uri())
    assert page.inner_text('[data-number="3"] + .remark') == f"{HOSTILE} (-1)"
    assert page.locator("script, img").count() == 0
    assert "First TA" not in page.content()


def test_a_later_file_replaces_the_markers_earlier_marks(regrade, out, page):
    page.goto((out / "marking/instructor.html").as_uri())
    press(page, "1", "]", "1")
    save(page, out)
    regrade()
    page.evaluate("localStorage.clear()")  # as on another computer
    page.reload()
    press(page, "1", "[", "3")
    save(page, out)
    regrade()
    assert (scores(out)["ann"], scores(out)["bob"]) == ("12", "10")


def test_the_marker_is_asked_about_replaced_work(regrade, out, page, tmp_path):
    regrade(instructor="ann,q1-full,,,\nann,q2-full,,,")
    (tmp_path / "download/ann.py").write_text(work(HOSTILE))
    regrade()
    page.goto((out / "marking/instructor.html").as_uri())
    assert HOSTILE in page.inner_text("#code") and page.locator("img").count() == 0
    assert page.is_visible("#replaced") and page.inner_text("#progress") == "0 of 2 marked"
    press(page, "m")
    assert page.is_hidden("#replaced") and page.inner_text("#progress") == "1 of 2 marked"
    save(page, out)
    regrade()
    assert scores(out)["ann"] == "20"


def test_hidden_names_are_not_in_the_page_and_the_marks_still_arrive(regrade, out, page, tmp_path):
    code = work("By Łukasz NOWAK") + "def play(words):\n    return 1 / 0\n# Łukasz thinks so.\n"
    (tmp_path / "download/Łukasz Nowak.py").write_text(code, "utf-8")
    regrade("hide_names: true")
    text = (out / "marking/instructor.html").read_text("utf-8").lower()
    assert "nowak" not in text and "ukasz" not in text
    page.goto((out / "report.html").as_uri())
    page.locator("#students tr", has_text="Nowak").get_by_role("link", name="marking").click()
    assert page.wait_for_selector("#code div").inner_text() == "# By [name] [name]"
    press(page, "1")
    save(page, out)
    assert [move.student for move in regrade().moves] == ["Łukasz Nowak"]


def test_a_group_is_marked_once(fill, out, page):
    worksheet = (
        "Identifier,Full name,Group,Grade,Maximum Grade\n"
        "Participant 1,Al Ng,Team A,,100\nParticipant 2,Jo Doe,Team A,,100\n"
    )
    files = {"Team A_77_assignsubmission_file/game.py": work()}
    fill(worksheet, files, "markers: [One, Two]")
    page.goto((out / "marking/One.html").as_uri())
    press(page, "1")
    save(page, out)
    fill(worksheet, files)
    assert list(scores(out).values()) == ["15", "15"]


def test_the_students_sum_adds_up_item_by_item(fill, out, page):
    cells = [{"cell_type": "code", "source": text} for text in ("import sys", work())]
    (out / "marks").mkdir(parents=True)
    (out / "marks/ta.csv").write_text(
        "student,item,points,comment,line\n2,q1-no-cost,,,\n2,adjustment,-0.25,Slow.,7\n"
        "2,adjustment,,Past the end.,999\n"
    )
    fill(
        "Student,ID,Section,Evil Hangman (6)\nAl Ng,2,A,\nJo Doe,3,A,\n",
        {"ngal_LATE_2_10_game.ipynb": json.dumps({"cells": cells})},
        "out_of: 110\npenalty_per_day: 3\n"
        "students: {2: {points: -1, reason: Wrong name.}, 3: {reason: Come and see me.}}",
    )
    page.goto((out / "feedback/ngal-2.html").as_uri())
    terms = page.locator("#sum tbody td:nth-child(2)").all_inner_texts()
    assert terms[-4:] == ["4", "-0.25", "-1", "-3"]
    assert sum(map(float, terms)) == float(grades(out)["ngal"]["score"]) == 9.75
    assert "not final" in page.inner_text(".warning")
    assert "Past the end." in page.inner_text("#comments")
    assert (out / "code/ngal-2.py").read_text().split("\n")[6].startswith("def word_pattern")
    assert "def word_pattern" in page.inner_text('[data-number="2"]:has(+ .remark)')
    assert "Come and see me." in (out / "feedback/Jo-Doe-3.html").read_text()
