"""The shipped lists, and the script that builds them."""

import codecs
import re
import runpy

import pytest

from hangman_kit.base.deny_list import denied_words
from hangman_kit.base.wordlists import SHIPPED, read_wordlist, shipped_names

BUILD = runpy.run_path(str(SHIPPED / "build.py"))
CATEGORIES = sorted(set(shipped_names()) - {"example", "general", "large"})
# In ROT13, like the deny list. Most are inflections that it does not spell out.
UNSUITABLE = codecs.decode(
    "shpxrq shpxvat fuvggvrfg ovgpurf avttref snttbgf juberf encrq encvat encvfgf fyhggl "
    "tlccrq ergneqrq penccvrfg qnexvrf cvffrq gvggvrf cbeabtencul betvrf jrgonpxf",
    "rot13",
).split()
HARMLESS = (
    "analysis assist boy butcher butter class cockpit cocktail grape heroine peer pudding queen "
    "raps scrape shatter spices spiked therapist title"
)


def words(name):
    return set(read_wordlist(SHIPPED / f"{name}.txt").words)


@pytest.mark.parametrize("name", shipped_names())
def test_a_list_is_sorted_distinct_lower_case_words(name):
    data = (SHIPPED / f"{name}.txt").read_bytes()
    assert re.fullmatch(rb"([a-z]{2,}\n)+", data)
    assert data.split() == sorted(set(data.split()))


def test_the_lists_have_their_sizes():
    assert words("example") == set("ally beta cool deal else flew good hope ibex".split())  # noqa: SIM905
    assert len(words("general")) > 30_000
    assert len(words("large")) > 100_000
    assert words("general") < words("large")
    assert len(CATEGORIES) >= 5
    assert min(len(words(name)) for name in CATEGORIES) >= 100


def test_no_list_holds_an_unsuitable_word():
    everything = set().union(*map(words, shipped_names()))
    assert everything.isdisjoint(UNSUITABLE)
    assert denied_words(everything | set(UNSUITABLE)) == sorted(UNSUITABLE)


def test_the_filter_keeps_harmless_words():
    assert set(HARMLESS.split()) <= words("general")
    assert {"taco", "sextant", "whorl", "titter", "sawhorse"} <= words("large")


@pytest.mark.parametrize("name", CATEGORIES)
def test_a_category_holds_all_of_its_source(name):
    source = SHIPPED / "sources" / "categories" / f"{name}.txt"
    assert words(name) == set(BUILD["entries"](source.read_text()))


def test_the_script_rebuilds_the_shipped_lists():
    if not BUILD["SCOWL"].is_dir():
        pytest.skip("SCOWL is not installed")
    assert BUILD["build"](BUILD["SCOWL"]) == {name: words(name) for name in shipped_names()}


def test_the_notices_cover_every_list():
    notices = (SHIPPED / "NOTICES.md").read_text()
    assert all(f"`{name}.txt`" in notices for name in shipped_names())
    assert "Copyright 2000-2011 by Kevin Atkinson" in notices
