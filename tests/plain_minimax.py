"""Hangman solved by trying everything. It shares no idea and no code with the kit's solver."""

from functools import cache

from hypothesis import strategies as st


def families_of(words, guessed):
    families = {}
    for word in words:
        families.setdefault("".join(c if c in guessed else "-" for c in word), []).append(word)
    return families


def misses_to_come(words, guessed=frozenset()):
    """Return the misses under perfect play, over every open letter and every family."""
    alphabet = set("".join(words))

    @cache
    def value(left, guessed):
        if guessed >= set(left[0]):
            return 0
        return min(
            max(
                (letter not in pattern) + value(tuple(family), guessed | {letter})
                for pattern, family in families_of(left, guessed | {letter}).items()
            )
            for letter in alphabet - guessed
        )

    return value(tuple(words), frozenset(guessed))


@st.composite
def word_lists(draw):
    """Words of one length over few letters, so that rhymes, repeats and ties are common."""
    length, letters = draw(st.integers(1, 5)), "abcdefgh"[: draw(st.integers(2, 8))]
    random = draw(st.randoms(use_true_random=True))
    size = draw(st.integers(1, 45))
    return sorted({"".join(random.choices(letters, k=length)) for _ in range(size)})
