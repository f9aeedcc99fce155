"""The class report, the pages of similar work and a student's page, in a real browser."""

import json
import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

import pytest

import class_downloads
from chromium import IS_FIREFOX
from class_downloads import course, grade_into, grades, work, write_folder, write_zip
from edits import TIE_BUG
from hangman_kit import grade_path
from hangman_kit.base.locations import KIT
from hangman_kit.classroom.pages import percent
from hangman_kit.classroom.pages.report import render_report, spread, topics
from hangman_kit.spec.result import FITS_PUBLIC_ONLY, Diagnosis, RuleScore

HOSTILE = "<img src=x onerror=alert(1)>#?"


def test_full_marks_have_a_band_of_their_own():
    counts = dict(spread([0, 9.99, 10, 99.9, 100, 108], 100))
    assert (counts["0"], counts["10"], counts["90"], counts["100"]) == (2, 1, 1, 2)


def test_the_bands_are_labelled_with_whole_percentages():
    assert spread([87.5], 87.5)[-2:] == [("90", 0), ("100", 1)]


def test_a_rate_is_never_rounded_to_everybody_or_nobody():
    assert [percent(n, 1000) for n in (0, 1, 667, 999, 1000)] == ["0%", "1%", "67%", "99%", "100%"]


def test_a_report_of_many_students(tmp_path, page):
    out = tmp_path / "out"
    summary = grade_into(out, write_zip(tmp_path, {f"{HOSTILE}.py": work(), "cy.pdf": "%PDF"}))
    hostile, unread = summary.marks
    crowd = [
        replace(hostile, member=replace(hostile.member, label=f"Zoë {n:03}")) for n in range(198)
    ]
    report = out / "report.html"
    report.write_text(render_report(replace(summary, marks=(hostile, unread, *crowd))), "utf-8")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(report.as_uri())

    assert requests == [report.as_uri()]
    assert page.locator("#students tbody tr").count() == 200
    assert "100%" in page.locator("#parts tr", has_text="Patterns").inner_text()
    assert "cy.pdf" in page.locator("#review").inner_text()
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.fill("#students input", "zoe 19")
    assert page.locator("#students tbody tr:visible").count() == 10
    page.fill("#students input", "img")
    page.locator("#students tr:visible th > a").click()
    assert HOSTILE in page.title()


def test_a_topic_counts_everybody_who_broke_any_of_its_rules(regrade):
    summary = regrade()
    rule = RuleScore("", "game", "A rule", 0, 1)
    broken = [("tie",), ("game-tie",), ("tie", "game-tie"), ("win",), ("win",)]
    told = tuple(Diagnosis(text, "game", text, rule="win") for text in "abcdefa")
    marks = [replace(summary.marks[0], broken=ids, causes=ids, diagnoses=told) for ids in broken]
    marks[0] = replace(marks[0], broken=("tie", "win"))  # the second follows from the first
    rules = {name: (replace(rule, id=name), 5) for name in ("tie", "game-tie", "win")}
    first, second = topics(replace(summary, marks=marks, rules=rules))
    assert (first.title[:14], len(first.marks), len(second.marks)) == ("Breaking a tie", 3, 2)
    assert [(rule.id, count) for rule, count in second.rules] == [("win", 2)]
    assert second.mistakes == [("a", 2), ("b", 2)]


def test_sections_and_moved_scores_are_easy_to_find(fill, out, page):
    export = "Student,ID,Section,Evil Hangman (6)\nAl Ng,2,Lab 1,\nJo Doe,3,Lab 10,\n"
    files = {"ngal_LATE_2_10_game.py": work(), "doejo_3_11_game.py": work()}
    for policy in ("", "penalty_per_day: 1"):
        fill(export, files, policy)
    assert grades(out)["ngal"]["section"] == "Lab 1"
    page.goto((out / "report.html").as_uri())
    assert "10\t9\tlate penalty none -> 1" in page.inner_text("#moves")
    page.select_option("#students select", "Lab 1")
    assert page.locator("#students tbody tr:visible th > a").all_inner_texts() == ["Al Ng (2)"]


def test_the_filter_finds_plain_spellings_and_survives_back(regrade, out, page, tmp_path):
    (tmp_path / "download/Łukasz Strauß.py").write_text(work("b"))
    regrade()
    page.goto((out / "report.html").as_uri())
    shown = page.locator("#students tbody tr:visible th > a")
    for typed, names in (("needs review", ["cy"]), ("STRAUSS lukasz", ["Łukasz Strauß"])):
        page.fill("#students input", typed)
        assert shown.all_inner_texts() == names
    for tabs, folder in enumerate(("feedback", "marking")):
        page.focus("#students input")
        for key in ["Tab"] * (1 + 2 * tabs) + ["Enter"]:
            page.keyboard.press(key)
        page.wait_for_url(f"**/{folder}/*")
        page.go_back()
        assert page.input_value("#students input") == "STRAUSS lukasz"
        assert shown.all_inner_texts() == ["Łukasz Strauß"]
    assert (out / unquote(page.get_attribute("#students tr:visible .ways a", "href"))).is_file()


def test_the_report_shows_rules_and_marking_and_prints_whole(regrade, out, page, tmp_path):
    (tmp_path / "download/bob.py").write_text((KIT.root / "examples/tie_bug.py").read_text())
    summary = regrade("markers: [One, Two]", one="ann,q1-full,,,\nann,q2-full,,,")
    page.goto((out / "report.html").as_uri())
    progress = page.locator("#marking .meter").all_inner_texts()
    assert progress == ["1 of 2 marked", "1 of 1 marked", "0 of 1 marked"]
    assert "Breaking a tie" in page.inner_text("#misconceptions")
    page.get_by_text("4. Choosing a family:").click()
    page.locator("#rules [data-filter]:visible").first.click()
    page.wait_for_selector("#students .filtered", state="attached")
    assert "bob" in page.locator("#students tbody tr:visible th > a").all_inner_texts()

    page.emulate_media(media="print")
    page.set_viewport_size({"width": 680, "height": 960})  # A4, less its margins
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.locator("#students tbody tr:visible").count() == 3
    assert page.locator("#rules tbody tr:visible").count() == len(summary.rules)
    assert page.evaluate("document.documentElement.scrollWidth") <= 680


def test_never_written_and_fitted_code_is_named(regrade, out, page, monkeypatch, tmp_path):
    graded = grade_path(tmp_path / "download/bob.py", course())
    rules = tuple(replace(rule, unwritten=rule.part == "play") for rule in graded.rules)
    fitted = replace(graded, rules=rules, diagnoses=(Diagnosis(FITS_PUBLIC_ONLY, "game", "Fits."),))
    monkeypatch.setattr(class_downloads, "_graded", lambda *_, **__: fitted)
    (tmp_path / "download/di.py").write_text(work("di"))
    regrade()
    page.goto((out / "report.html").as_uri())
    assert "di" in page.locator("#unwritten tr", has_text="The console").inner_text().split()
    assert "public cases only" in page.locator("#doubts tr", has_text="di").inner_text()


def test_a_ring_is_one_group_with_its_passages_numbered(regrade, out, tmp_path, page):
    assert (out / "similar.csv").read_text() == "student,other,similarity\n"
    code = (Path(__file__).parents[2] / "grading/correct/beginner.py").read_text("utf-8")
    head, play = code.split("\ndef play(")
    moved = f"def play({play}\n{head}".replace("    return", "    own = 1 << 2\n    return", 1)
    write_folder(tmp_path / "old", {"<b>di.py": code, "ed.py": code})
    (tmp_path / "download/ann.py").write_text(f"# <img src=x>\n{moved}")
    (tmp_path / "download/bob.py").write_text(code)
    assert len(regrade("earlier_terms: [../old/download]").pairs) == 5
    feedback = (out / "feedback/ann.html").read_text()
    assert "di in " not in feedback and "similar" not in feedback

    page.goto((out / "report.html").as_uri())
    assert page.locator("#similar tr").count() == 1
    page.click("#similar .figure a")
    for side, name in (("Left", "ann"), ("Right", "bob")):
        page.select_option(f"[aria-label='{side} work']", name)
    passages = """() => [...document.querySelectorAll(".code")].map((code) =>
        [...code.querySelectorAll(".shared")]
            .map((line) => line.dataset.passage + line.textContent).sort())"""
    left, right = page.evaluate(passages)
    assert left == right and len(left) > 50
    assert not any("own = 1" in line or "#" in line[:3] for line in left)
    page.locator(".shared").first.click()
    assert page.locator("section + section .chosen").first.bounding_box()["y"] < 1000
    assert page.locator("img").count() == 0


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
    assert terms[-5:] == ["4", "-0.25", "-1", "-3", "0"]
    assert sum(map(float, terms)) == float(grades(out)["ngal"]["score"]) == 9.75
    assert "not final" in page.inner_text(".warning")
    assert "Past the end." in page.inner_text("#comments")
    assert (out / "code/ngal-2.py").read_text().split("\n")[6].startswith("def word_pattern")
    assert "def word_pattern" in page.inner_text('[data-number="2"]:has(+ .remark)')
    assert "Come and see me." in (out / "feedback/Jo-Doe-3.html").read_text()


@pytest.mark.parametrize("whole", [100, 110, 115])
def test_the_maxima_add_up_to_the_whole(regrade, out, whole):
    regrade(f"out_of: {whole}", ta="ann,q1-full,,,")
    page = (out / "feedback/ann.html").read_text()
    *terms, total = map(float, re.findall(r'class="figure[^>]*>of ([\d.]+)', page))
    assert sum(terms) == total == whole


def test_a_student_steps_follows_a_line_prints_and_reads_on_a_phone(regrade, out, page, tmp_path):
    code = TIE_BUG.replace("lives: int = 6", "lives: int = 7")
    cells = [{"cell_type": "code", "source": text} for text in ("import sys", code)]
    (tmp_path / "download/di.ipynb").write_text(json.dumps({"cells": cells}))
    regrade()
    page.goto((out / "feedback/di.html").as_uri())
    page.locator(".trace input").first.press("ArrowRight")
    assert page.locator(".step:visible").inner_text().startswith("Step 2 of")

    link = page.locator(".hangman a:visible").first
    number = link.inner_text().split()[-1]
    link.click()
    assert page.get_attribute(".named:target", "data-number") == number

    page.set_viewport_size({"width": 320, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    breaks = "(all) => all.map((one) => one.getClientRects().length)"
    assert max(page.locator(".pattern:visible").evaluate_all(breaks)) == 1

    unseen = "(all) => all.filter((one) => !one.checkVisibility()).length"
    assert page.locator("details > div").evaluate_all(unseen) > 0
    if IS_FIREFOX:  # it cannot be asked to lay a page out for print
        return
    page.emulate_media(media="print")
    assert page.locator("details > div").evaluate_all(unseen) == 0
