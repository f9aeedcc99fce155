"""One test for each check. The cases are in `transcripts/`."""

import pytest


def test_case(hangman_failure: str | None) -> None:
    if hangman_failure is not None:
        pytest.fail(hangman_failure, pytrace=False)
