"""The marking page, in a real browser."""

import json
import os
import random
import shutil

from chromium import download
from class_downloads import grade_into, problems, scores, work, write_folder

HOSTILE = '=1+1 </script></template><img src=x onerror="document.title=0">, "é"'
SEED = int(os.environ.get("SEED", "0"))
TWO_MARKERS = "out_of: 110\nmarkers: [One, Two]"


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def pick(page, name):
    """Choose a student as a mouse does. Say whether they are on the page."""
    return page.evaluate(
        """(name) => {
            const picker = document.getElementById("student");
            const option = [...picker].find(({ text }) => text.startsWith(`${name} `));
            if (option) option.selected = true;
            return Boolean(option) && picker.dispatchEvent(new Event("change"));
        }""",
        name,
    )


def comment(page, text, points=""):
    page.bring_to_front()
    press(page, "g")
    for number, line in enumerate(text.split("\n")):
        if number:
            press(page, "Shift+Enter")
        page.keyboard.insert_text(line)
    page.focus("#adjustment")
    page.keyboard.insert_text(str(points))
    press(page, "Enter")


def save(page, out):
    return download(page, lambda: press(page, "s"), out / "marks")


def marking(page, out, marker="instructor", student="ann"):
    page.goto((out / f"marking/{marker}.html").as_uri())
    assert pick(page, student)
    return page


def test_a_marker_works_by_keyboard_and_the_student_reads_it(regrade, out, page):
    regrade("out_of: 110\nmarkers: [First TA]\npenalty_per_day: 2\nstudents: {ann: {days_late: 1}}")
    marking(page, out, "First-TA")
    assert (page.inner_text("#answers"), page.inner_text("#total")) == ("# Keep monk.", "8 of 110")
    assert page.locator("#code .keyword").first.inner_text() == "def"
    assert "Patterns" in page.text_content("#result")
    press(page, "3", "1", "7", "J", "j", "c")
    page.keyboard.insert_text(HOSTILE)
    press(page, "Tab", "-", "0", ",", "5", "Enter")
    assert page.inner_text("#total") == "14.5 of 110"
    assert page.inner_text("#progress") == "1 of 2 marked"
    press(page, "n", "g")
    page.keyboard.insert_text("'-' is half a thou")

    page.reload()
    assert page.inner_text("#name") == "bob"
    assert page.inner_text("#general") == "'-' is half a thou"
    press(page, "j", "c", "i", "m", "g", "ArrowDown", "Enter")
    assert "'=1+1" in save(page, out).read_text("utf-8")
    assert regrade().marks[1].hand.awards[0].comment == "'-' is half a thou"
    assert scores(out) == {"ann": "14.5", "bob": "9.5", "cy": "needs_review"}

    page.goto((out / "feedback/ann.html").as_uri())
    assert page.inner_text('[data-number="3"] + .remark') == f"{HOSTILE} (-0.5)"
    assert page.locator("script, img").count() == 0
    assert "First TA" not in page.content()


def test_slips_change_nothing_and_changes_can_be_undone(regrade, out, page):
    regrade("out_of: 110", instructor="ann,adjustment,-1,Slow.,")
    marking(page, out)
    press(page, "Alt+1", "Control+2", "c", "Escape")
    page.focus("#student")
    press(page, "1", "Enter")
    page.click("#general button")
    press(page, "x", "Tab")
    page.fill("#adjustment", "1,2,3")
    press(page, "Enter")
    assert page.is_visible("#editor")
    press(page, "Escape")
    assert (page.inner_text("#general"), page.evaluate("localStorage.length")) == ("Slow. (-1)", 0)

    press(page, "1", "3", "]", "1")
    save(page, out)
    press(page, "z", "Control+z")
    assert (page.inner_text("#name"), page.inner_text("#total")) == ("ann", "14 of 110")
    save(page, out)
    assert [mark.score for mark in regrade().marks] == [14, 10, None]


def test_a_second_browser_adds_to_the_first_and_can_load_its_file(regrade, out, new_page):
    regrade("out_of: 110")
    first, second = (marking(new_page(), out) for _ in range(2))
    press(first, "1", "5")
    comment(first, 'Slow,\n"very".', -1.5)
    sent = save(first, out)
    comment(second, "Good tests.", 1)
    press(second, "3")
    second.set_input_files("#file", sent)
    second.wait_for_selector("#status:has-text('Loaded')")
    assert second.inner_text("#total") == "16.5 of 110"
    assert second.locator("#general", has_text='"very"').count() == 1
    save(second, out)
    assert regrade().marks[0].score == 16.5


def test_the_instructor_accepts_rejects_changes_and_removes(regrade, out, page):
    one = "ann,q1-full,,Well argued.,\nann,q2-full,,,\nann,,-3,Rude.,\nann,,-1,Slow.,"
    regrade("out_of: 110", one=one, two="ann,q1-none,,Missing.,\nann,q2-none,,,")
    marking(page, out)
    assert (page.inner_text("#total"), page.inner_text("#progress")) == (
        "6 of 110",
        "0 of 2 marked",
    )
    page.click(".dispute p:has-text('Well argued') button")
    page.click("text=Neither")
    page.click("#general button:has-text('Rude.')")
    page.click("#remove")
    page.click("#general button:has-text('Slow.')")
    page.fill("#comment", "A little slow.")
    press(page, "Enter")
    assert page.inner_text("#progress") == "0 of 2 marked"
    press(page, "7")
    assert (page.inner_text("#total"), page.inner_text("#progress")) == (
        "16 of 110",
        "1 of 2 marked",
    )
    save(page, out)
    ann, *_ = regrade().marks
    assert (ann.score, ann.is_marked) == (16, True)
    assert [award.comment for award in ann.hand.awards] == ["Well argued.", "", "A little slow."]


def test_a_new_folder_shows_no_other_folders_marks(regrade, out, page, tmp_path):
    regrade()
    press(marking(page, out), "1")
    grade_into(tmp_path / "other", tmp_path / "download")
    assert marking(page, tmp_path / "other").inner_text("#total") == "10 of 100"


def test_each_class_is_marked_in_an_order_of_its_own(tmp_path):
    download = write_folder(tmp_path, {f"s{n:02}/game.py": work() for n in range(12)})
    first, again, other = (
        [mark.member.label for mark in grade_into(tmp_path / name, download).shares[0].marks]
        for name in "aab"
    )
    assert sorted(first) != first == again != other


def test_marks_that_kit_2_left_in_a_browser_are_shown_and_count_once(old_class, page, tmp_path):
    out, download = old_class
    grade_into(out, download)
    page.goto((out / "report.html").as_uri())
    kept = json.loads((tmp_path / "browser.json").read_text("utf-8"))
    page.evaluate("(kept) => Object.assign(localStorage, kept) && 0", kept)
    assert marking(page, out, "One", "cy").inner_text("#total") == "10.5 of 110"
    save(page, out)
    page.click("#general button:has-text('unsent')")
    page.fill("#adjustment", "2")
    press(page, "Enter")
    save(page, out)
    assert not problems(grade_into(out, download))
    assert scores(out) == {"ann": "12", "bob": "2", "cy": "11"}


def test_the_marker_is_asked_about_replaced_work(regrade, out, page, tmp_path):
    regrade(instructor="ann,q1-full,,,\nann,q2-full,,,")
    (tmp_path / "download/ann.py").write_text(work(HOSTILE))
    regrade()
    marking(page, out)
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
    marking(page, out, "One", "Al Ng")
    press(page, "1")
    save(page, out)
    fill(worksheet, files)
    assert list(scores(out).values()) == ["15", "15"]


def test_nothing_is_lost_or_counted_twice_in_any_order(regrade, out, new_page):
    """Each marker has two browsers. What they last meant is noted here, apart from the kit."""
    chance, meant = random.Random(SEED), {"ann": {}, "bob": {}}
    regrade(TWO_MARKERS)
    pages = [(name, new_page(out / f"marking/{name}.html")) for name in ("One", "Two") * 2]
    for step in range(40):
        (marker, page), student = chance.choice(pages), chance.choice(list(meant))
        action = chance.choice(["item", "add", "add", "edit", "remove", "undo", "save", "deal"])
        if action == "save":
            shutil.copy(save(page, out), out / f"marks/copy-{step}.csv")
        elif action == "deal":
            regrade(TWO_MARKERS.replace("Two", chance.choice(["Two", "Two, Three"])))
            if (out / f"marking/{marker}.html").exists():
                page.reload()
        elif pick(page, student):
            act(page, action, marker, f"Note {step}.", meant[student], chance)
    for _, page in pages:
        save(page, out)
    assert not problems(summary := regrade())
    assert [mark.score for mark in summary.marks[:2]] == [
        10 + sum(own.values()) for own in meant.values()
    ]


def act(page, action, marker, text, meant, chance):
    points, own = chance.choice([0.25, 1, 2.5]), page.locator("#general button:has-text('Note')")
    if action == "item":
        key, points = chance.choice(
            list(zip("1234" if marker == "One" else "5678", (5, 4, 2, 0), strict=True))
        )
        if not page.locator(f".item[aria-pressed=true] kbd:text-is('{key}')").count():
            press(page, key)
            meant[marker] = points
    elif action == "undo":
        comment(page, text, points)
        press(page, "z")
    elif action == "add" or not own.count():
        comment(page, text, points)
        meant[text] = points
    else:
        own.first.dispatch_event("click")
        text = page.input_value("#comment")
        meant[text] = 0 if action == "remove" else float(page.input_value("#adjustment")) + 1
        page.fill("#adjustment", str(meant[text]))
        page.dispatch_event("#remove" if action == "remove" else "#editor button", "click")


def test_the_page_foresees_the_mark_of_any_files(out, page, tmp_path):
    chance, names = random.Random(SEED), [f"s{n:02}" for n in range(40)]
    download = write_folder(tmp_path, {f"{name}/game.py": work() for name in names})
    (out / "marks").mkdir(parents=True)
    for file in "abc":
        rows = ["student,item,points,comment,line,marker,work,saved,id"]
        for _ in range(70):
            item = chance.choice(
                ["q1-full", "q1-none", "q2-full", "style-long", *["adjustment"] * 3]
            )
            choices = (
                names,
                [item] * 9 + ["(removed)"],
                ["", "-1", "-20", "2"] if item == "adjustment" else ["", "", "", "1"],
                ["", "Slow.", "Neat."],
                ["", "2"],
                ["One", "Two", "instructor", "arena"],
                [""] * 9 + ["w0"],
                ["", "2027-03-01T00:00Z", "2027-03-02T00:00Z"],
                ["", "", "e1", "e2", "e3"],
            )
            rows.append(",".join(map(chance.choice, choices)))
        (out / f"marks/{file}.csv").write_text("\n".join(rows))
    marks = grade_into(out, download).shares[0].marks
    page.goto((out / "marking/instructor.html").as_uri())
    shown = page.evaluate(
        """() => [...student].map((option) => {
            option.selected = true;
            student.dispatchEvent(new Event("change"));
            const isHeld = state.textContent.includes("held");
            return [parseFloat(total.value), option.text.endsWith("✓"), isHeld];
        })"""
    )
    assert shown == [[mark.score, mark.is_marked, bool(mark.hand.problems)] for mark in marks]
