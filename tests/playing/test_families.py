"""What is said about a choice among families is true under every tie rule."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_kit.course import ties
from hangman_kit.spec.families import draw, group
from hangman_kit.spec.game import TIE_STEPS, GameRules
from hangman_kit.spec.tie_explanations import describe_choice

WORDS = st.lists(st.text("eo", min_size=4, max_size=4), min_size=2, max_size=5, unique=True)
FIRST = [step.id for step in TIE_STEPS.values() if not step.is_final]
FIRST_STEPS = st.lists(st.sampled_from(FIRST), unique=True)
LAST_STEP = st.sampled_from([step for step in TIE_STEPS if step not in FIRST])


@given(WORDS, FIRST_STEPS, LAST_STEP)
def test_the_step_that_is_named_is_the_one_that_decided(words, first, last):
    rules, groups = GameRules(ties=(*first, last), blank="_"), group(words, "e", "_")
    allowed = ties.kept(groups, "e", rules.ties)
    for chosen in [None, *set(groups) - set(allowed)]:
        compared = {key: groups[key] for key in (allowed[0], chosen)} if chosen else groups
        step = ties.decide(compared, "e", rules.ties)[1]
        named = "rules allow" if step == "any" else TIE_STEPS[step].keeps
        said = describe_choice(groups, allowed[0], "e", chosen, rules)
        assert named.replace("the letter", "'e'") in said


@pytest.mark.parametrize(
    ("kept", "chosen", "ending"),
    [
        ("----", "-e--", "One of those is kept, as they are the largest."),
        ("e--e", ["odd"], "The one with 'e' is kept."),
        ("-e--", None, "although it is not the largest."),
    ],
)
def test_a_choice_against_the_rules_is_described_as_it_is(kept, chosen, ending):
    groups = group(["cool", "good", "else", "edge", "deal"], "e", "-")
    assert describe_choice(groups, kept, "e", chosen, GameRules()).endswith(ending)


def test_the_kept_and_the_chosen_family_are_always_drawn():
    groups = {f"p{size:02}": ["word"] * size for size in range(1, 20)}
    drawn = draw(groups, "p02", "p01")
    assert [family.size for family in drawn] == [*range(19, 11, -1), 2, 1]
    assert (drawn[-2].kept, drawn[-1].chosen) == (True, True)
