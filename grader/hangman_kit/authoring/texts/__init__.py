"""The texts that are made from a course's settings and solution."""
