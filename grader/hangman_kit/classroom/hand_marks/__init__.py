"""Marks given by hand: their rubric, the files that hold them, and which of them count."""
