"""A teaching kit and autograder for Evil Hangman."""

__version__ = "2.0.0"
