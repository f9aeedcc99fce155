"""What must hold before a course is handed out. Each proof says what it showed, or raises."""

import html
import json
import os
import re
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from random import Random

from hangman_kit.authoring.answers import answered
from hangman_kit.authoring.examples import wrong_examples
from hangman_kit.authoring.hidden import fresh_cases
from hangman_kit.authoring.mistakes import Mistake, read_mistakes
from hangman_kit.authoring.signatures import as_source, fails_any
from hangman_kit.authoring.strip import answer_blocks
from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import KIT
from hangman_kit.base.text import counted
from hangman_kit.course.loading import Course, load_course
from hangman_kit.grading.grader import grade
from hangman_kit.reference import load_solution
from hangman_kit.report.text import render
from hangman_kit.spec.cases import Case
from hangman_kit.submission.reading import NOTEBOOK, parse_file

TELLING_LINE = 24  # letters and digits; a shorter line could be anybody's
TELLING_WORD = 8  # letters; a shorter random word could be a real one


def prove(course: Course, student: Mapping[str, bytes]) -> Iterator[str]:
    """Run every proof, the quick ones first."""
    yield _reference_gets_full_marks(course)
    yield _starter_gets_nothing(course, student)
    yield _examples_are_right(course)
    yield _nothing_leaks(course, student)
    yield _mistakes_are_caught(course)


def _reference_gets_full_marks(course: Course) -> str:
    result = grade(as_source(read_text(course.files.solution)), course)
    if not result.full_marks:
        raise KitError(f"{course.files.solution}: does not get full marks.\n\n{render(result)}")
    return f"The reference scores {result.score:g} of {result.max_score:g}."


def _starter_gets_nothing(course: Course, student: Mapping[str, bytes]) -> str:
    for name in (course.files.solution.name, NOTEBOOK):
        result = grade(parse_file(name, student[name]), course)
        if earned := [part.title for part in result.parts if part.score]:
            raise KitError(
                f"{course.files.solution}: the starter earns points for {', '.join(earned)}. Put "
                "that answer between the solution markers, or switch the part off."
            )
        if (
            faults := [w for w in result.warnings if w.message.startswith("Syntax")]
            or result.message
        ):
            raise KitError(f"{course.files.solution}: its starter does not run: {faults[0]}")
    return "The starter scores 0, as a file and as a notebook."


def _examples_are_right(course: Course) -> str:
    solution = load_solution(course.files.solution)
    paths = (course.files.handout, course.files.solution)
    if wrong := [
        line
        for path in paths
        for line in wrong_examples(read_text(path), path, solution, course.settings)
    ]:
        raise KitError("\n".join(["Run `hangman record`, or correct these examples:", *wrong]))
    return "The examples in the handout and the starter are right."


def _nothing_leaks(course: Course, student: Mapping[str, bytes]) -> str:
    texts = {name: data.decode("utf-8", "replace") for name, data in student.items()}
    seed, answers, words = (
        read_text(course.files.seed).strip(),
        _answers(course),
        _hidden_words(course),
    )
    for name, text in texts.items():
        bare = _bare(html.unescape(text))
        leaks = {
            "the private seed": len(seed) >= TELLING_WORD and seed in text,
            "part of the solution": any(
                2 * sum(line in bare for line in block) > len(block) for block in answers
            ),
            "a hidden case": not words.isdisjoint(re.findall("[a-z]+", text)),
        }
        for secret in filter(leaks.get, leaks):
            raise KitError(f"{name}: holds {secret}, and would go to students.")
    return "No file for students holds the solution, the seed or a hidden case."


def _bare(text: str) -> str:
    """Keep only letters and digits, so that no layout or escaping hides a line of code."""
    return re.sub(r"[^A-Za-z0-9]+", "", text)


def _answers(course: Course) -> list[list[str]]:
    """Return the telling lines of each marked block."""
    sources = map(read_text, course.files.solution.parent.glob("*.py"))
    blocks = [block.split("\n") for code in sources for block in answer_blocks(code)]
    lines = [[_bare(line.partition("#")[0]) for line in block] for block in blocks]
    return [[line for line in block if len(line) >= TELLING_LINE] for block in lines]


def _hidden_words(course: Course) -> set[str]:
    def words(cases: tuple[Case, ...]) -> set[str]:
        inputs = [[call.arguments for call in case.calls] for case in cases]
        inputs += [[{"": game.word_text} for game in case.games] for case in cases]
        text = json.dumps([list(given.values()) for each in inputs for given in each])
        return set(re.findall(f"[a-z]{{{TELLING_WORD},}}", text))

    return words(course.hidden) - words(course.cases)


def _mistakes_are_caught(course: Course) -> str:
    solution, parts = read_text(course.files.solution), {part.id for part in course.settings.parts}
    mistakes = [m for m in read_mistakes(course.files.mistakes) if m.part in parts]

    def escapes(mistake: Mistake) -> list[str]:
        cases = sorted(course.cases, key=lambda case: case.part != mistake.part)
        cases = [case for case in cases if case.part in parts]
        return [code for code in mistake.versions(solution) if not fails_any(code, cases)]

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        uncaught = [
            (m, codes)
            for m, codes in zip(mistakes, pool.map(escapes, mistakes), strict=True)
            if codes
        ]
    for mistake, codes in uncaught:
        if not _is_now_the_rule(mistake, codes, course):
            raise KitError(
                f"{mistake.where}: no public case catches `{mistake.id}`. Add one that does."
            )
    verdict = (
        f"The public cases catch all {counted(len(mistakes) - len(uncaught), 'known mistake')}."
    )
    if uncaught:
        verdict += f" No mistake under your rules: {', '.join(m.id for m, _ in uncaught)}."
    return verdict


def _is_now_the_rule(mistake: Mistake, codes: list[str], course: Course) -> bool:
    """Tell whether an edit to the solution has made one of the kit's mistakes the right answer."""
    is_edited = read_text(course.files.solution) != read_text(KIT.solution)
    if not is_edited or mistake.id not in [known.id for known in read_mistakes(KIT.mistakes)]:
        return False
    solution = load_solution(course.files.solution)
    cases = [*load_course(KIT.root).cases, *fresh_cases(Random(0), solution, rounds=50)]
    cases = [answered(case, solution) for case in cases]
    return not any(fails_any(code, cases) for code in codes)
