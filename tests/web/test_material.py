"""An instructor's own pictures, files and links, and the handout's page."""

import base64
import json
from dataclasses import replace

import pytest

from hangman_kit import KitError
from hangman_kit.authoring.release.handout_page import broken_links, handout_files
from hangman_kit.base.locations import CourseFiles

PICTURE = b"\x89PNG a picture"
NOTEBOOK = "evil_hangman.ipynb"


@pytest.fixture
def hand_out(course, tmp_path):
    """Return what students get, for a handout and a notebook with this text."""
    for name in (
        *("my cat (1).png", "img/dog.png", "week 1.pdf", "notebooks/plot.png", "data/more.csv"),
        *("solution/seed.txt", "recorded/hidden.json", "transcripts/own.yaml", "marking.yaml"),
        *("notebooks/assignment.md", ".git/config", "out/.released.json", "out/gradescope.zip"),
        *("grades/.hangman-class/memo", "grades/grades.csv"),
    ):
        (tmp_path / "course" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "course" / name).write_bytes(PICTURE)
    own = replace(course, files=CourseFiles(tmp_path / "course"))

    def files(text, cell=""):
        notebook = json.dumps({"cells": [{"cell_type": "markdown", "source": cell}]}).encode()
        supplied = {NOTEBOOK: notebook, "wordlists/general.txt": b"word\n"}
        return supplied | handout_files(text, own, supplied)

    return files


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ('![a](img/dog.png "A title")', "img/dog.png"),
        ("![a](./img/dog.png?raw=true)", "img/dog.png"),
        ("![a](<my cat (1).png>)", "my cat (1).png"),
        ("![a](my%20cat%20(1).png)", "my cat (1).png"),
        ('![a](my cat (1).png "A title") (a cat)', "my cat (1).png"),
        ("![a][cat]\n\n[cat]: img/dog.png", "img/dog.png"),
        ("<p><IMG width=90 SRC='my cat (1).png'></p>", "my cat (1).png"),
    ],
)
def test_a_picture_survives(hand_out, text, name):
    files = hand_out(text)
    assert files[name] == PICTURE
    assert b"data:image/png;base64," + base64.b64encode(PICTURE) in files["handout.html"]
    assert not list(broken_links(files, NOTEBOOK))


def test_linked_files_go_along_and_no_others(hand_out, tmp_path):
    (tmp_path / "course/data/notes.md").write_text("# Notes\n[more](more.csv) [up](../handout.md)")
    text = (
        "## Part 1: `load_words`\n[a](week 1.pdf) [b](data/notes.md#notes) [c](#part-1-load_words) "
        "[d](wordlists/) [e](https://example.org/a.pdf) [f](mailto:a@example.org) `![g](no.png)`"
    )
    files = hand_out(text, cell="![plot](plot.png) [the handout](handout.html#part-1-load_words)")
    own = set(files) - set(hand_out(""))
    assert own == {"week 1.pdf", "data/notes.md", "data/more.csv", "plot.png"}
    assert not list(broken_links(files, NOTEBOOK))


@pytest.mark.parametrize("address", ["gone.pdf", "gone away.pdf", "#gone", "../up.pdf", "img/"])
def test_a_link_that_leads_nowhere_is_named(hand_out, tmp_path, address):
    (tmp_path / "up.pdf").write_bytes(PICTURE)
    [warning] = broken_links(hand_out(f"[a]({address})"), NOTEBOOK)
    assert address in warning


def test_a_missing_picture_is_refused(hand_out):
    with pytest.raises(KitError, match=r"handout\.md: the picture gone\.png"):
        hand_out('<img src="gone.png">')


@pytest.mark.parametrize(
    "address",
    [
        *("solution/seed.txt", "img/../recorded/hidden.json", "transcripts/own.yaml"),
        *("marking.yaml", "notebooks/assignment.md", ".git/config", "out/gradescope.zip"),
        *("grades/grades.csv", "%73olution/seed.txt", "alias.txt", "outside.txt", "page.html"),
    ],
)
def test_a_link_never_carries_a_private_file(hand_out, tmp_path, address):
    (tmp_path / "diary.txt").write_text("private")
    (tmp_path / "course/alias.txt").symlink_to("solution/seed.txt")
    (tmp_path / "course/outside.txt").symlink_to("../diary.txt")
    (tmp_path / "course/page.html").write_text('<iframe src="marking.yaml"></iframe>')
    with pytest.raises(KitError, match="is not for students"):
        hand_out(f"[a]({address})")


def test_the_page_has_contents_fits_a_phone_and_prints_whole(released, tab):
    tab.set_viewport_size({"width": 320, "height": 600})
    tab.goto((released / "student/handout.html").as_uri())
    assert tab.locator("nav a").all_inner_texts() == tab.locator("h2").all_inner_texts() != []
    tab.locator("nav a").last.click()
    assert tab.inner_text(":target") == tab.locator("h2").last.inner_text()
    assert tab.evaluate("document.documentElement.scrollWidth") == 320
    tab.set_viewport_size({"width": 640, "height": 900})  # A4, less wide margins
    tab.emulate_media(media="print")
    cut_off = "boxes => boxes.filter(box => box.scrollWidth > box.clientWidth).length"
    assert tab.locator("html, pre, .wide").evaluate_all(cut_off) == 0
