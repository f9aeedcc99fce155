"""Every known mistake loses points in public, is charged once, and is named."""

import pytest

from edits import SOLUTION, diagnoses, failed_parts, graded
from hangman_kit.authoring.mistakes import read_mistakes
from hangman_kit.base.locations import KIT
from hangman_kit.spec.settings import PART_NAMES

MISTAKES = read_mistakes(KIT.mistakes)
# Wrong, and quadratic too.
ALSO_SLOW = {"families-lose-the-first-word", "families-share-one-list"}


def test_the_catalogue_covers_every_part():
    assert len(MISTAKES) >= 40
    assert {mistake.part for mistake in MISTAKES} == set(PART_NAMES)


@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda mistake: mistake.id)
def test_a_mistake_is_caught_and_named(mistake, course):
    for code in mistake.versions(SOLUTION):
        result = graded(code, course)
        assert not result.warnings
        assert not result.failures()[0].hidden
        extra = {"speed"} if mistake.id in ALSO_SLOW else set()
        assert set(failed_parts(result)) - extra == {mistake.part}
        assert [found.id for found in result.diagnoses if found.part == mistake.part] == [
            mistake.id
        ], diagnoses(result)
