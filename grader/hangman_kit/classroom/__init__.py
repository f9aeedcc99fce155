"""Grading a class: downloads in, gradebooks and reports out."""
