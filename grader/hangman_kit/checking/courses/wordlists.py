"""An import path of the first release."""

from hangman_kit.base.wordlists import WordList, find_wordlist, read_wordlist, shipped_names

__all__ = ["WordList", "find_wordlist", "read_wordlist", "shipped_names"]
