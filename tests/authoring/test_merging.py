"""Carrying the kit's changes into edited texts."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_kit.authoring.record.merging import Clash, merge_lists, merge_text, renamed
from hangman_kit.authoring.texts.presets import with_setting

LINES = [f"line {number}\n" for number in range(12)]
edits = st.dictionaries(st.integers(0, 11), st.sampled_from(["change", "drop", "add"]))


def edited(changes, mark):
    made = {"change": "{mark}{n}\n", "drop": "", "add": "{line}{mark}{n}\n", None: "{line}"}
    return "".join(
        made[changes.get(n)].format(line=line, mark=mark, n=n) for n, line in enumerate(LINES)
    )


@given(edits, edits, st.booleans())
def test_no_edit_of_the_instructors_is_lost_and_none_of_the_kits_in_silence(own, new, is_prose):
    mine, wanted = edited(own, "own"), edited(new, "new")
    merged = merge_text("".join(LINES), mine, wanted, is_prose)
    assert all(wanted.startswith(clash.new, clash.offset) for clash in merged.clashes)
    lines = merged.text.split("\n")
    assert all(line in lines for line in mine.split("\n") if line.startswith("own"))
    told = "".join(clash.new for clash in merged.clashes).split("\n")
    assert all(line in lines + told for line in wanted.split("\n") if line.startswith("new"))


def test_edits_to_different_words_of_a_line_both_hold():
    merged = merge_text("The blank is `-`.\n", "Our blank is `-`.\n", "The blank is `_`.\n")
    assert (merged.text, merged.clashes) == ("Our blank is `_`.\n", ())


def test_a_clash_keeps_the_instructors_line_and_has_both_texts():
    merged = merge_text("a\nsix lives\n", "top\na\n6 lives\n", "a\nnine lives\n")
    assert merged.text == "top\na\n6 lives\n"
    assert merged.clashes == (Clash("6 lives\n", "six lives\n", "nine lives\n", offset=2),)


def test_a_case_is_followed_into_another_file():
    base = {"a": "- id: one\n  lives: 6\n  word: x\n- {id: two}\n- {id: three}\n"}
    own = {"a": "- id: one\n  lives: 6\n  word: mine\n- {id: three}\n- {id: added}\n"}
    new = {"b": "- {id: two}\n- id: one\n  lives: 9\n  word: x\n- {id: four}\n"}
    assert {name: merged.text for name, merged in merge_lists(base, own, new).items()} == {
        "a": "- {id: added}\n",
        "b": "- id: one\n  lives: 9\n  word: mine\n- {id: four}\n",
    }


def test_a_new_item_that_builds_on_a_deleted_one_is_left_out():
    first, second = (
        "- id: one\n  edits:\n    - &line a: b\n",
        "- id: two\n  edits:\n    - *line : c\n",
    )
    base, new = {"a": first + "- {id: kept}\n"}, {"a": first + "- {id: kept}\n" + second}
    assert merge_lists(base, base, new)["a"].text == new["a"]
    assert merge_lists(base, {"a": "- {id: kept}\n"}, new)["a"].text == "- {id: kept}\n"


def test_an_answer_that_record_rewrote_is_no_edit():
    case = "- id: one\n  turns:\n    - {guess: %s, pattern: %s}\n"
    base, new = {"a": case % ("e", "-e")}, {"a": "- {id: two}\n"}
    assert merge_lists(base, {"a": case % ("e", "e-")}, new)["a"].text == new["a"]
    assert merge_lists(base, {"a": case % ("x", "-e")}, new)["a"].clashes


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("a.md", "To play, call `play` or play(words).", "To play, call `run` or run(words)."),
        ("a.md", 'check("play") part="play" {{ parts.play.title }} replay(x)', None),
        ("a.yaml", "- {id: play-again, part: play}\n- play: {words: [a]}", None),
        (
            "a.py",
            "é = 'é'; go = play  # play well\nx.play()",
            "é = 'é'; go = run  # play well\nx.play()",
        ),
    ],
)
def test_only_code_is_renamed(path, old, new):
    assert renamed(path, old, {"play": "run"}) == (new or old)


def test_two_names_can_be_swapped():
    assert renamed("a.py", "a(b(1))  # a()", {"a": "b", "b": "a"}) == "b(a(1))  # b()"


def test_a_setting_is_replaced_and_its_neighbours_stay():
    text = "# Ours\nParts:\n- a\n\n  # why\n- b\n\n# Next\ntitle: T"
    assert with_setting(text, "parts", ["c"]) == "# Ours\nparts:\n  - c\n\n# Next\ntitle: T\n"
