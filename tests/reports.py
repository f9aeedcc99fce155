"""A result in every form that a student may read."""

from bs4 import BeautifulSoup

from hangman_kit.report import github, gradescope, html, text
from hangman_kit.report.losses import one_part


def words(report):
    return "".join(filter(str.isalnum, report))


def every_report(result):
    tests = gradescope.results(result)["tests"]
    shares = "".join(html.fragment(one_part(result, part.id)) for part in result.parts)
    return {
        "github": github.summary(result),
        "gradescope": "".join(test["name"] + test["output"] for test in tests),
        "html": BeautifulSoup(html.fragment(result), "html.parser").text,
        "nbgrader": BeautifulSoup(shares, "html.parser").text,
        "pytest": "".join(text.by_rule(result).values()),
    }
