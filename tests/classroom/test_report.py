"""The class report, in a real browser."""

from dataclasses import replace
from urllib.parse import unquote

from class_downloads import course, grade_into, work, write_zip
from hangman_kit import grade_path
from hangman_kit.base.locations import KIT
from hangman_kit.classroom import grade as grading
from hangman_kit.classroom.pages import percent
from hangman_kit.classroom.pages.report import render_report, spread
from hangman_kit.spec.result import FITS_PUBLIC_ONLY, Diagnosis

HOSTILE = "<img src=x onerror=alert(1)>#?"


def test_full_marks_have_a_band_of_their_own():
    counts = dict(spread([0, 9.99, 10, 99.9, 100, 108], 100))
    assert (counts["0"], counts["10"], counts["90"], counts["100"]) == (2, 1, 1, 2)


def test_the_bands_are_labelled_with_whole_percentages():
    assert spread([87.5], 87.5)[-2:] == [("90", 0), ("100", 1)]


def test_a_rate_is_never_rounded_to_everybody_or_nobody():
    assert [percent(n, 1000) for n in (0, 1, 667, 999, 1000)] == ["0%", "1%", "67%", "99%", "100%"]


def test_a_report_of_a_thousand_students(tmp_path, page):
    out = tmp_path / "out"
    summary = grade_into(out, write_zip(tmp_path, {f"{HOSTILE}.py": work(), "cy.pdf": "%PDF"}))
    hostile, unread = summary.marks
    common, rare = Diagnosis("common", "game", "Common."), Diagnosis("rare", "game", "Rare.")
    crowd = [
        replace(
            hostile,
            member=replace(hostile.member, label=f"Zoë {n:03}"),
            diagnoses=(rare,) if n < 3 else (common,),
        )
        for n in range(998)
    ]
    report = out / "report.html"
    report.write_text(render_report(replace(summary, marks=(hostile, unread, *crowd))), "utf-8")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(report.as_uri())

    assert requests == [report.as_uri()]
    assert page.locator("#students tbody tr").count() == 1000
    ranked = page.locator("#misconceptions td:first-child").all_inner_texts()
    assert [text.strip() for text in ranked] == ["995 students", "3 students"]
    assert "100%" in page.locator("#parts tr", has_text="Patterns").inner_text()
    assert "cy.pdf" in page.locator("#review").inner_text()
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.fill("#students input", "zoe 98")
    assert page.locator("#students tbody tr:visible").count() == 19
    page.fill("#students input", "img")
    page.get_by_role("link", name=HOSTILE).click()
    assert HOSTILE in page.title()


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
    monkeypatch.setattr(grading, "grade", lambda *_, **__: fitted)
    (tmp_path / "download/di.py").write_text(work("di"))
    regrade()
    page.goto((out / "report.html").as_uri())
    assert "di" in page.locator("#unwritten tr", has_text="The console").inner_text().split()
    assert "public cases only" in page.locator("#doubts tr", has_text="di").inner_text()
