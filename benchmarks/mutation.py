"""Grade every mutant that cosmic-ray and mutmut make of the solution.

A mutant must lose points, unless equivalent_mutants.yaml says why it still keeps the rules.
Needs the `bench` extra. Usage: mutation.py
"""

import os
import re
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from typing import Any

import yaml
from cosmic_ray import plugins
from cosmic_ray.mutating import mutate_code
from mutmut.mutation.file_mutation import create_mutations, deep_replace

from hangman_kit.base.locations import KIT
from hangman_kit.course.loading import Course, load_course
from hangman_kit.grading.grader import grade
from hangman_kit.spec.source import Cell, Source

EQUIVALENT = Path(__file__).with_name("equivalent_mutants.yaml")
LAUNCHER = 'if __name__ == "__main__":'  # no rule covers it, and the grader does not run it


def by_cosmic_ray(code: str) -> Iterator[str]:
    for operator in map(plugins.get_operator, plugins.operator_names()):
        if operator.arguments():
            continue  # these only swap variables that a configuration names
        for occurrence in count():
            if (mutant := mutate_code(code, operator(), occurrence)) is None:
                break
            yield mutant


def by_mutmut(code: str) -> Iterator[str]:
    """mutmut reads its settings from the working folder, so give it a project of its own."""
    home = os.getcwd()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "setup.cfg").write_text("[mutmut]\nsource_paths=.\n", encoding="utf-8")
        os.chdir(folder)
        try:
            module, mutations, *_ = create_mutations("evil_hangman.py", code)
        finally:
            os.chdir(home)
    for mutation in mutations:
        mutant: Any = deep_replace(module, mutation.original_node, mutation.mutated_node)
        yield mutant.code


def label(mutant: str, code: str) -> str:
    """Name a mutant by its function and its changed line, which outlast edits elsewhere."""
    lines = mutant.split("\n")
    pairs = enumerate(zip(lines, code.split("\n"), strict=False))
    changed = next(number for number, (new, old) in pairs if new != old)
    functions = re.findall(r"def (\w+)\(", "\n".join(lines[: changed + 1]))
    return f"{functions[-1] if functions else 'module'}: {lines[changed].strip()}"


def survives(mutant: str, course: Course) -> bool:
    result = grade(Source("evil_hangman.py", (Cell(mutant),)), course)
    if result.status != "graded":
        sys.exit(result.message)
    return result.full_marks


def main() -> int:
    course = load_course(KIT.root)
    code = KIT.solution.read_text(encoding="utf-8").partition(LAUNCHER)[0]
    if not survives(code, course):
        sys.exit("The solution itself loses points, so no mutant can tell anything.")
    made = {"cosmic-ray": set(by_cosmic_ray(code)), "mutmut": set(by_mutmut(code))}
    mutants = sorted(set().union(*made.values()) - {code})
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        fates = pool.map(lambda mutant: survives(mutant, course), mutants)
    survivors = {mutant for mutant, survived in zip(mutants, fates, strict=True) if survived}
    for tool, own in (made | {"together": set(mutants)}).items():
        caught, left = len(own - survivors), len(own & survivors)
        print(f"{tool}: {len(own)} mutants, {caught} lose points, {left} keep full marks")

    groups = yaml.safe_load(EQUIVALENT.read_text(encoding="utf-8"))
    listed = {name for group in groups for name in group["mutants"]}
    found = {label(mutant, code) for mutant in survivors}
    for name in sorted(found ^ listed):
        print("Not listed:" if name in found else "Listed, but not a survivor:", name)
    return int(found != listed)


if __name__ == "__main__":
    sys.exit(main())
