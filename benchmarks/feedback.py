"""How well the feedback places and names the bugs of attempts that were written blind.

Usage: feedback.py FOLDER [--show]

Each attempt is graded with all of its bugs at once. A bug is placed if a rule that it breaks alone
is, in the whole file, given a line in the function that holds it. Whether a name is right is for a
reader to say: `names.yaml` in the folder lists the model-labelled right and misleading ones.
"""

import argparse
import ast
from collections import Counter
from pathlib import Path
from typing import Any

import yaml

from hangman_kit import Cell, Course, Result, Source, grade, load_course

Bug = dict[str, str]


def graded(code: str, bugs: list[Bug], course: Course) -> tuple[str, Result]:
    for bug in bugs:
        code = code.replace(bug["old"], bug["new"])
    return code, grade(Source("evil_hangman.py", (Cell(code),)), course)


def functions_at(code: str, line: int) -> set[str]:
    definitions = (ast.FunctionDef, ast.ClassDef)
    nodes = [node for node in ast.walk(ast.parse(code)) if isinstance(node, definitions)]
    return {node.name for node in nodes if node.lineno <= line <= (node.end_lineno or 0)}


def judge(entry: dict[str, Any], folder: Path, labels: Any, show: bool) -> Counter[str]:
    """Count what the feedback on one attempt gets right."""
    course, correct = load_course(), (folder / entry["file"]).read_text("utf-8")
    tally = Counter({"correct files failed": not graded(correct, [], course)[1].full_marks})
    code, whole = graded(correct, entry["bugs"], course)
    own = labels.get(entry["file"], {})
    said = {found.id for found in whole.diagnoses}
    tally["misleading names"] += len(said & set(own.get("misleading", ())))
    print(f"{entry['file']}  {whole.score:5g}  {', '.join(b['severity'] for b in entry['bugs'])}")
    for number, bug in enumerate(entry["bugs"], 1):
        alone = graded(correct, [bug], course)[1]
        rules = {rule.id for rule in alone.broken()}
        lines = {r.location.line for r in whole.broken() if r.id in rules and r.location}
        is_placed = any(bug["function"].split(".")[-1] in functions_at(code, n) for n in lines)
        is_named = not said.isdisjoint(own.get(number, ()))
        tally.update(bugs=1, caught=bool(rules), placed=is_placed, named=is_named)
        if show:
            names = [found.id for found in whole.diagnoses if found.rule in rules]
            print(
                f"  {number}. {bug['function']}: {bug['what']}\n     alone {alone.score:g}", end=""
            )
            print(f", placed: {is_placed}, names: {names}, rules: {sorted(rules)[:4]}")
    for found in whole.diagnoses if show else ():
        print(f"     > {found.id}: {found.message}")
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--show", action="store_true", help="list each bug and each diagnosis")
    arguments = parser.parse_args()
    entries = yaml.safe_load((arguments.folder / "bugs.yaml").read_text("utf-8"))
    names = arguments.folder / "names.yaml"
    labels = yaml.safe_load(names.read_text("utf-8")) if names.exists() else {}
    total: Counter[str] = Counter()
    for entry in entries:
        total.update(judge(entry, arguments.folder, labels, arguments.show))
    for key in ("caught", "placed", "named"):
        print(f"{key}: {total[key]} of {total['bugs']} bugs ({total[key] / total['bugs']:.0%})")
    for key in ("misleading names", "correct files failed"):
        print(f"{key}: {total[key]:d}")


if __name__ == "__main__":
    main()
