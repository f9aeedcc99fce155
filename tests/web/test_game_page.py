"""play.html, used in Chromium as a player would use it."""

import base64
import re
from functools import cache
from itertools import count

import pytest

from chromium import download
from hangman_kit.base.wordlists import SHIPPED
from hangman_kit.cli import main
from hangman_kit.spec.game import GameRules
from hangman_kit.web import game_page

page_for = cache(game_page)
LATER = """async milliseconds => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + milliseconds;
  await new Promise((resume) => setTimeout(resume, 150));
}"""


@pytest.fixture
def visit(tab, tmp_path):
    """Open a page made with these rules and words. It may not fail, or ask for any other file."""
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "request": lambda asked: asked.is_navigation_request() or faults.append(asked.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    numbers = count()

    def open_page(words=SHIPPED / "example.txt", link="", title="Evil Hangman", **rules):
        path = tmp_path / f"play-{next(numbers)}.html"
        path.write_bytes(page_for(title, GameRules(**rules), words))
        tab.goto(f"{path.as_uri()}#{link}")
        return tab

    yield open_page
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    tab.set_viewport_size({"width": 1280, "height": 800})
    assert not faults


def start(tab, secret="", **choices):
    tab.click("#new")
    for name, value in choices.items():
        if name in ("list", "size"):
            tab.select_option(f"[name={name}]", value)
        else:
            tab.check(f"[name={name}]" + ("" if value is True else f'[value="{value}"]'))
    if secret:
        tab.fill("[name=secret]", secret)
    tab.click('text="Start"')


def board(tab):
    places = tab.locator("#word span").all_text_contents()
    return "".join(place or "-" for place in places), int(tab.inner_text("#lives"))


def link_of(tab):
    return tab.evaluate("location.hash.slice(1)")


def test_the_released_page_is_small_and_plays(released, tab):
    assert (released / "play.html").stat().st_size < 1_000_000
    tab.goto((released / "play.html").as_uri())
    tab.keyboard.press("q")
    assert board(tab)[1] == 5


def test_the_worked_example_by_both_keyboards(visit):
    tab = visit()
    tab.keyboard.type("E1")
    tab.get_by_role("button", name="O", exact=True).click()
    tab.keyboard.press("Control+b")
    tab.keyboard.type("cc")
    assert board(tab) == ("-oo-", 4)
    assert "already guessed C" in tab.inner_text("#news")
    assert tab.get_by_role("img", name="4 letters: blank, O, O, blank").is_visible()
    assert tab.get_by_role("button", name="E, miss").is_disabled()
    tab.keyboard.type("gd")
    assert tab.get_by_role("status").inner_text() == "You win! The word is GOOD."


def test_the_curtain_shows_each_turn_and_its_rule(visit):
    tab = visit()
    tab.keyboard.type("eoc")
    tab.click("#lift")
    assert tab.locator("#fall small").all_inner_texts() == ["9", "3", "2", "1"]
    assert "No word was ever picked" in tab.inner_text("#backstage")
    assert "a miss, though 6 words had “E”" in tab.inner_text("#verdict")
    assert tab.locator("#families .size").all_inner_texts() == ["kept 3", "2", "2", "1", "1"]
    assert tab.inner_text("#families .kept .bar") == "ally cool good"
    assert "The largest family is kept" in tab.inner_text("#verdict")
    tab.get_by_role("button", name="C: 1 word left").click()
    assert "The tie goes to the family without the letter" in tab.inner_text("#verdict")


def test_a_lecture_starts_disguised_even_from_its_link(visit):
    tab = visit()
    start(tab, lecture=True)
    tab.keyboard.type("e\n ")  # the focus was on New game
    assert not tab.is_visible("#dialog")
    tab.click("#new")
    assert "Evil" not in tab.inner_text("#dialog")
    tab.click("#more")
    assert "Evil" in tab.inner_text("#dialog")
    tab = visit(link=link_of(tab))
    assert not re.search("(?i)evil|curtain|famil", tab.title() + tab.inner_text("body"))
    tab.click("#lift")
    assert tab.title() == "Evil Hangman"


@pytest.mark.parametrize("mode", ["evil", "standard"])
def test_a_link_replays_the_game(visit, mode):
    tab = visit()
    start(tab, mode=mode, list="animals", size="long", lives=10)
    tab.keyboard.type("eaq")
    before = board(tab), tab.inner_text("#facts")
    assert len(before[0][0]) >= 9
    tab = visit(link=link_of(tab))
    assert (board(tab), tab.inner_text("#facts")) == before


def test_a_friends_word_is_not_given_away(visit):
    tab = visit()
    start(tab, mode="friend", secret=" Zeppelin ")
    link = link_of(tab)
    assert b"zeppelin" not in link.encode() + base64.urlsafe_b64decode(
        link.split(".")[1][:-1] + "=="
    )
    tab = visit(link=link)
    tab.click("#lift")
    assert "zeppelin" not in tab.inner_text("body").lower()
    tab.keyboard.type("p")
    assert board(tab) == ("--pp----", 6)


def test_a_damaged_or_outdated_link_gets_a_message(visit):
    tab = visit()
    tab.keyboard.type("eo")
    link = link_of(tab)
    for punctuation in (".", ").", "%22", "_"):
        assert board(visit(link=link + punctuation)) == ("-oo-", 5)
    changed = link[:20] + ("A" if link[20] != "A" else "B") + link[21:]
    for damaged in (link[:-5], changed, "%zz", "<b>hello</b>"):
        assert "damaged" in visit(link=damaged).get_by_role("alert").inner_text()
        assert board(tab) == ("----", 6)
    assert "other rules or words" in visit(link=link, ties=("latest",)).inner_text("#notice")


def saved_game(tab, path):
    return str(download(tab, lambda: tab.click("#save"), path.parent).rename(path))


def wait(tab, seconds):
    """Put the page's clock forward, and let the game notice."""
    tab.evaluate(LATER, seconds * 1000)


def test_cancel_changes_neither_the_next_game_nor_the_clock(visit):
    tab = visit()
    start(tab, seconds=30)
    tab.keyboard.type("z")
    wait(tab, 20)
    facts = tab.inner_text("#facts")
    for leave in (lambda: tab.click("#cancel"), lambda: tab.keyboard.press("Escape")):
        tab.click("#new")
        tab.select_option("[name=list]", "food")
        tab.check("[name=mode][value=standard]")
        wait(tab, 60)
        leave()
        wait(tab, 0)
        assert int(tab.inner_text("#seconds")) <= 10
    tab.keyboard.type("qxjvk")
    tab.click("#again")
    assert (tab.inner_text("#facts"), board(tab)) == (facts, ("----", 6))


def test_share_says_whether_the_link_can_work_and_moves_no_key(visit):
    tab = visit()
    place = tab.locator("#keys").bounding_box()
    tab.click("#share")
    assert "would not work for anybody else" in tab.inner_text("#notice")
    assert tab.input_value("#notice input") == f"#{link_of(tab)}"
    assert tab.locator("#keys").bounding_box() == place

    page = page_for("Evil Hangman", GameRules(), SHIPPED / "example.txt")
    address = "http://school.test/play.html"
    tab.route(address, lambda asked: asked.fulfill(body=page, content_type="text/html"))
    tab.goto(address)
    tab.click("#share")
    assert tab.input_value("#notice input") == f"{address}#{link_of(tab)}"


def test_the_clock_takes_a_life_and_the_saved_game_replays(visit, tmp_path, capsys):
    tab = visit(SHIPPED / "general.txt")
    start(tab, size="5", lives=8, seconds=30)
    tab.keyboard.type("q")
    wait(tab, 31)
    assert board(tab) == ("-----", 6)
    assert board(visit(SHIPPED / "general.txt", link_of(tab))) == ("-----", 6)
    tab.keyboard.type("noy")
    for name in ("late", "food"):
        saved = saved_game(tab, tmp_path / f"{name}.yaml")
        assert main(["replay", saved]) == 0, capsys.readouterr()
        start(tab, list="food")
        tab.keyboard.type("zqxjvkwyfb")
    assert "time_out: true" in (tmp_path / "late.yaml").read_text()
    assert "status: lost" in (tmp_path / "food.yaml").read_text()


def test_the_page_follows_the_course(visit, tmp_path):
    (tmp_path / "our words.txt").write_text("Cool\ngood\n")
    title = "</script><b>Word & Duel"
    rules = {"ties": ("more", "latest"), "blank": "_", "lives": 7, "repeat": "costs-a-life"}
    tab = visit(tmp_path / "our words.txt", title=title, clock=False, **rules)
    tab.keyboard.type("cc")
    assert board(tab) == ("c---", 6)
    assert tab.inner_text("h1") == title
    assert tab.locator("[name=seconds]").count() == 0
    tab.click("#lift")
    assert tab.inner_text("#families code") == "c___"
    assert main(["replay", saved_game(tab, tmp_path / "variant.yaml")]) == 0


def test_a_long_word_fits_a_phone(visit, tab):
    tab.set_viewport_size({"width": 320, "height": 600})
    visit(SHIPPED / "general.txt")
    start(tab, size="18")
    tab.keyboard.type("etaoinsrl")
    tab.click("#lift")
    assert tab.evaluate("document.documentElement.scrollWidth") == 320
