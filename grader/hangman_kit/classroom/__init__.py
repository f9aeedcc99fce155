"""Grading a class in four steps: `read`, `grade`, `mark` and `pages`. `grading_day` runs them."""
