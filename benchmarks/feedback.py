"""How well the feedback places and names the bugs of attempts that were written blind.

Usage: feedback.py FOLDER [--show]

Each attempt is graded with all of its bugs at once. The entries of that report which hold a rule
that a bug breaks alone are about that bug. It is placed by their lines, and named if one of them
has a diagnosis that the bug gets alone too. Only a reader can tell whether a name is true.
"""

import argparse
import re
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import yaml

from hangman_kit import Cell, Course, Result, Source, grade, load_course
from hangman_kit.report.losses import losses

Bug = dict[str, str]
FIGURES = ("caught", "in the right function", "within a line", "named")


def with_bugs(code: str, bugs: list[Bug]) -> str:
    for bug in bugs:
        code = code.replace(bug["old"], bug["new"])
    return code


def graded(code: str, course: Course) -> Result:
    return grade(Source("evil_hangman.py", (Cell(code),)), course)


def functions_at(code: str, line: int) -> set[str]:
    """Go by the indentation, since a bug may be one of syntax."""
    names, indent = set(), 1000
    for text in reversed(code.split("\n")[:line]):
        if text.strip() and (own := len(text) - len(text.lstrip())) < indent:
            indent = own
            names.update(re.findall(r"^\s*(?:def|class) (\w+)", text))
    return names


def lines_near(without: str, code: str) -> set[int]:
    """Return the lines that differ and their neighbours. A deleted line has only neighbours."""
    edits = SequenceMatcher(None, without.split("\n"), code.split("\n"), False).get_opcodes()
    spans = [range(start, stop + 2) for kind, _, _, start, stop in edits if kind != "equal"]
    return {line for span in spans for line in span}


def judge(entry: dict[str, Any], folder: Path, show: bool) -> Counter[str]:
    """Count what the feedback on one attempt gets right."""
    course, bugs = load_course(), entry["bugs"]
    correct = (folder / entry["file"]).read_text("utf-8")
    tally = Counter({"correct files failed": int(not graded(correct, course).full_marks)})
    code = with_bugs(correct, bugs)
    whole = graded(code, course)
    lost = [loss for loss in losses(whole) if not loss.rule.unwritten]
    tally["entries"] = len(lost)
    print(f"{entry['file']}  {whole.score:5g}  {len(bugs)} bugs, {len(lost)} entries")
    for bug in bugs:
        alone = graded(with_bugs(correct, [bug]), course)
        rules = {rule.id for rule in alone.broken()}
        own = [loss for loss in lost if rules & {rule.id for rule in loss.rules}]
        lines = [(loss.location.line, loss.rule.within) for loss in own if loss.location]
        near = lines_near(with_bugs(correct, [other for other in bugs if other != bug]), code)
        function = bug["function"].split(".")[-1]
        names = {found.id for loss in own for found in loss.diagnoses}
        is_near = any(line in near and not within for line, within in lines)
        is_inside = is_near or any(function in functions_at(code, line) for line, _ in lines)
        is_named = any(found.id in names for found in alone.diagnoses)
        verdicts = dict(zip(FIGURES, (rules, is_inside, is_near, is_named), strict=True))
        tally.update(["bugs", *filter(verdicts.get, FIGURES)])
        if show and (missed := [figure for figure in FIGURES if not verdicts[figure]]):
            print(f"  {function}: {bug['what']}\n    not {', not '.join(missed)}")
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--show", action="store_true", help="list the bugs that fall short")
    arguments = parser.parse_args()
    entries = yaml.safe_load((arguments.folder / "bugs.yaml").read_text("utf-8"))
    total: Counter[str] = Counter()
    for entry in entries:
        total.update(judge(entry, arguments.folder, arguments.show))
    for key in FIGURES:
        print(f"{key}: {total[key]} of {total['bugs']} bugs ({total[key] / total['bugs']:.0%})")
    for key in ("entries", "correct files failed"):
        print(f"{key}: {total[key]}")


if __name__ == "__main__":
    main()
