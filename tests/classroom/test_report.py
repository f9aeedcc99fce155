"""The class report, in a real browser."""

from dataclasses import replace

from class_downloads import grade_into, work, write_zip
from hangman_kit.classroom.pages import percent
from hangman_kit.classroom.report import render_report, spread
from hangman_kit.spec.result import Diagnosis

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
