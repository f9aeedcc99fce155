"""A board is found however it is drawn, and a wrong board is not."""

import pytest

from hangman_kit.grading.judges import screen

GUESSED = (["o", "q", "z"], ["q", "z"])


def shows(key, value, output):
    return screen.shows(key, value, screen.clean(output))


@pytest.mark.parametrize(
    "output",
    [
        "--e-",
        "_ _ E _",
        "|-|-|e|-|",
        "[-][-][e][-]",
        "['-', '-', 'e', '-']",
        "-\u00a0-\u00a0e\u00a0-",
        "Word--e-Lives7",
        "\x1bc--\x1b[38:5:3me\x1b(B\x1b[m-",
        "\x1b]0;Hangman\a--e-",
    ],
)
def test_a_pattern_may_be_drawn_in_any_way(output):
    assert shows("pattern", "--e-", output)


@pytest.mark.parametrize("output", ["----", "-e--", "--e--", "---e-", "--ex", "--\ne-", "--the-"])
def test_another_pattern_does_not_count(output):
    assert not shows("pattern", "--e-", output)


@pytest.mark.parametrize(
    ("key", "value", "output", "expected"),
    [
        ("final_word", ["flew"], "The word wasflew", True),
        ("final_word", ["flew"], "F-L-E-W", True),
        ("final_word", ["flew"], "fle-", False),
        ("final_word", ["ox"], "in a box", False),
        ("guessed", GUESSED, "Guessedzoq", True),
        ("guessed", GUESSED, "a quiz question", False),
        ("lives", 3, "<3 <3 <3", True),
        ("lives", 4, "<3 <3 <3", False),
    ],
)
def test_the_rest_of_the_board(key, value, output, expected):
    assert shows(key, value, output) == expected


@pytest.mark.parametrize("blank", "_*.?#~+=")
def test_a_course_may_have_another_blank(blank):
    pattern = "--e-".replace("-", blank)
    assert shows("pattern", pattern, f"Word: {' '.join(pattern)}")
    assert not shows("pattern", pattern, pattern[::-1])


def test_a_prompt_that_ends_in_the_letters_guessed_is_no_keyboard():
    values = [(["u"], ["u"]), (["r", "u"], ["r", "u"])]
    boards = ["Guessed: u\nYour guess?", "Guessed: r u\nYour guess?"]
    assert not screen.tells_nothing("guessed", values, boards)
    assert screen.tells_nothing("guessed", values, [f"q r s t u\n{board}" for board in boards])
