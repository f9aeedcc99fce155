"""Marking by hand: the rubric, the markers' pages, and the marks that come back."""
