"""A teaching kit and autograder for Evil Hangman."""

__version__ = "1.0.0"
