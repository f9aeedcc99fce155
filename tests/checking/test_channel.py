"""Long lists of words travel as one string, and arrive as they were."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_kit.run.worker.channel import MIN_PACKED, packed, unpacked

MANY = ["word"] * (MIN_PACKED + 1)


@given(st.lists(st.text("ab \n\0") | st.integers() | st.none(), max_size=3))
def test_packing_loses_nothing(odd_items):
    for value in (MANY + odd_items, {"----": odd_items + MANY, "-": odd_items}):
        assert unpacked(packed(value)) == value


@pytest.mark.parametrize("wrong", [" ".join(MANY), ["word word", *MANY[2:]], [*MANY, ""]])
def test_a_wrong_answer_is_never_packed_like_the_right_one(wrong):
    assert isinstance(packed(MANY), str)
    assert packed(wrong) != packed(MANY)
