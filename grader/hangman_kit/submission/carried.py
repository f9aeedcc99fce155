"""The lines in which a standalone notebook carries its checker. They are nobody's work."""

FIRST_LINE = "# @title Run this cell first: it unpacks the checker"
LAST_LINE = "# End of what the notebook carries."


def without_checker(code: str) -> str:
    """Blank those lines, so that every other keeps its number."""
    before, begins, rest = f"\n{code}".partition(f"\n{FIRST_LINE}")
    checker, ends, after = rest.partition(f"\n{LAST_LINE}")
    return (before + "\n" * (checker.count("\n") + 2) + after)[1:] if begins and ends else code
