"""The known mistakes: edits to the solution, each of which is run to learn how it fails."""

import ast
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from hangman_kit.authoring.record.answers import trusted
from hangman_kit.base.files import read_text
from hangman_kit.base.messages import KitError
from hangman_kit.base.yamlfile import Value, read_yaml
from hangman_kit.course.compiled import Course
from hangman_kit.course.ties import KEY_CODE
from hangman_kit.grading.examiner import Attempt, Examiner
from hangman_kit.grading.explain.advice import evident
from hangman_kit.grading.explain.naming import stamp_of, symptoms_of
from hangman_kit.grading.judges.trial import Setup
from hangman_kit.grading.scoring import verdicts_on
from hangman_kit.run.executor.loader import DEFINITIONS
from hangman_kit.spec.cases import Case, PlantedBug, Signature
from hangman_kit.spec.game import REPEATS, GameRules
from hangman_kit.spec.result import ANOTHER_VERSION, Diagnosis
from hangman_kit.spec.settings import Part, Settings
from hangman_kit.spec.source import Cell, Source

Edits = dict[str, str]  # text that stands once in the solution, and what replaces it


@dataclass(frozen=True)
class Mistake:
    """A misconception, and the ways of writing it. Without a message, the grader has its own."""

    id: str
    part: str
    message: str
    hint: str
    any_rule: bool  # the message stays true if the solution is edited to choose otherwise
    variants: tuple[Edits, ...]
    where: str
    when: str = ""  # the setting under which it is a mistake: clock, or a kind of repeat
    probe: tuple[str, ...] = ()  # the ids of the few cases that prove its message
    nudge: str = ""  # with one, it is planted for the student's own tests to catch

    def applies_under(self, rules: GameRules) -> bool:
        return self.when in ("", rules.repeat, "clock" * rules.clock)

    def versions(self, solution: str) -> list[str]:
        """Return the solution with this mistake in it, in each way whose text is still there."""
        return list(filter(None, (_edited(solution, edits) for edits in self.variants)))


def read_mistakes(path: Path) -> list[Mistake]:
    """Read a `mistakes.yaml`."""
    mistakes: dict[str, Mistake] = {}
    for item in read_yaml(path).items():
        mistake = _read_mistake(item)
        if mistake.id in mistakes:
            item.fail(f"duplicate id `{mistake.id}`.")
        mistakes[mistake.id] = mistake
    return list(mistakes.values())


def _read_mistake(value: Value) -> Mistake:
    texts = ("message", "hint", "nudge")
    fields = value.fields(("id", "part", "edits"), (*texts, "any_rule", "when", "probe"))
    message, hint, nudge = (fields[key].text() if key in fields else "" for key in texts)
    if nudge and not message:
        value.fail("a mistake with a `nudge` needs a `message` too.")
    variants = tuple(
        {old: new.text() for old, new in variant.mapping().items()}
        for variant in fields["edits"].items() or fields["edits"].fail("there is no edit here.")
    )
    part = fields["part"].text()
    any_rule = "any_rule" in fields and fields["any_rule"].flag()
    when = fields["when"].one_of(("clock", *REPEATS)) if "when" in fields else ""
    probe = tuple(item.text() for item in fields["probe"].items()) if "probe" in fields else ()
    name = fields["id"].text()
    return Mistake(name, part, message, hint, any_rule, variants, value.where, when, probe, nudge)


def _edited(code: str, edits: Edits) -> str | None:
    """Further lines of a replacement take the indentation of the line that it starts in."""
    for old, new in edits.items():
        if code.count(old) != 1:
            return None
        line = code[: code.index(old)].rpartition("\n")[2] + old
        indent = " " * (len(line) - len(line.lstrip(" ")))
        code = code.replace(old, new.rstrip("\n").replace("\n", "\n" + indent))
    return code


def record_signatures(course: Course, has_own_rule: bool) -> tuple[Signature, ...]:
    """Return the signatures of the mistakes that have a message. Refuse one that nothing catches.

    With a rule of its own, a solution may have made a mistake right, or its message false.
    """
    settings, solution, signatures = course.settings, read_text(course.files.solution), []
    parts = {part.id: part for part in settings.parts}
    as_source = _cell_splitter(solution)
    for mistake in read_mistakes(course.files.mistakes):
        is_doubtful = has_own_rule and mistake.part == "choose_family" and not mistake.any_rule
        if mistake.part not in parts or is_doubtful or not mistake.applies_under(settings.rules):
            continue
        part = parts[mistake.part]
        # A course's own word list may be too short to show a mistake about size.
        must_show = not has_own_rule and part.kind != "speed"
        for code in mistake.versions(solution) if must_show or mistake.message else ():
            diagnosis = Diagnosis(mistake.id, part.id, mistake.message, mistake.hint)
            found = list(_signatures(diagnosis, as_source(code), course, mistake.probe))
            signatures += found if mistake.message else []
            if must_show and not found:
                cause = f"{mistake.where}: no public case catches `{mistake.id}`"
                raise KitError(f"{cause}. Add one that does, or remove the mistake.")
    others = {other.ties for other in settings.other_versions} - {settings.rules.ties}
    for ties in sorted(others | ({settings.rules.ties} if has_own_rule else set())):
        code = _choosing_by(ties, solution, settings, "families")
        if ties[-1] != "any":
            diagnosis = evident(ANOTHER_VERSION, "choose_family")
            signatures += _signatures(diagnosis, as_source(code), course)
    return tuple({repr(signature): signature for signature in signatures}.values())


def with_planted_bugs(course: Course) -> Course:
    """Add what the part `tests` is scored with. A bug counts only if a public case shows it."""
    settings, solution = course.settings, read_text(course.files.solution)
    shown = {signature.diagnosis.id for signature in course.signatures}
    planted = tuple(
        PlantedBug(mistake.part, mistake.nudge, mistake.versions(solution)[0])
        for mistake in read_mistakes(course.files.mistakes)
        if mistake.nudge and mistake.id in shown and mistake.versions(solution)
    )
    if not planted:
        raise KitError(
            f"{course.files.mistakes}: the part `tests` has no bug to plant. Give a `nudge` to "
            "some mistakes whose edits fit the solution. An old course needs `hangman upgrade`."
        )
    other = solution
    if settings.rules.ties[-1] == "any":  # the stock solution keeps the pattern that sorts first
        other = _choosing_by(settings.rules.ties, solution, settings, "sorted(families)[::-1]")
    return replace(course, solutions=(solution, other), planted=planted)


def _choosing_by(ties: tuple[str, ...], solution: str, settings: Settings, among: str) -> str:
    """Return the solution with other tie steps. The first in `among` wins what they leave open."""
    keys = ", ".join(KEY_CODE[step] for step in ties)
    return (
        f"{solution}\ndef {settings.names['choose_family']}(families, letter):\n"
        f"    return min({among}, key=lambda pattern: (-len(families[pattern]), {keys}))\n"
    )


def _cell_splitter(solution: str) -> Callable[[str], Source]:
    """Give each definition a cell of its own, so that only an edited one is compiled again."""
    lines = solution.split("\n")
    nodes = (node for node in ast.parse(solution).body if isinstance(node, DEFINITIONS))
    headers = "|".join(re.escape(lines[node.lineno - 1]) for node in nodes)
    start = re.compile(f"\n\n(?={headers})")
    return lambda code: Source("evil_hangman.py", tuple(map(Cell, start.split(code))))


def _signatures(
    diagnosis: Diagnosis, source: Source, course: Course, probe: tuple[str, ...] = ()
) -> Iterator[Signature]:
    """Yield how code fails its probe, or else all the cases of its part."""
    settings = course.settings
    # A student may choose the family inside the class, without calling the helper.
    wanted = (diagnosis.part, "game") if diagnosis.part == "choose_family" else (diagnosis.part,)
    with trusted(source, settings) as program:
        examiner = Examiner(program, settings)
        for part in (part for part in settings.parts if part.id in wanted):
            cases = _telling_cases(course, part, part.id != diagnosis.part)
            chosen = [case for case in cases if case.id in probe]
            if part.kind == "console":
                examiner.learn_the_console(cases)
            setup = Setup(dialect=examiner.dialect, alone=True)
            if chosen and len(chosen) == len(probe):
                attempts = examiner.attempt([examiner.trial(case, setup) for case in chosen])
                symptoms = {
                    case.id: stamp_of(case, one.failures[0]) if one.failures else ""
                    for case, one in zip(chosen, attempts, strict=True)
                }
                if any(symptoms.values()):
                    yield Signature(replace(diagnosis, part=part.id), symptoms, is_probe=True)
                    continue
            attempts = _attempts(examiner, cases, setup)
            if symptoms := symptoms_of(verdicts_on(part, attempts)):
                yield Signature(replace(diagnosis, part=part.id), symptoms)


def _telling_cases(course: Course, part: Part, is_a_choice: bool) -> list[Case]:
    """Return the cases by which a mistake in this part is told."""
    rules = [rule for rule in part.rules if not rule.unaided]
    wanted = {r.id for r in rules if not is_a_choice or r.covers.startswith(("size", "tie-"))}
    cases = [case for case in course.cases if case.part == part.id and not case.draw]
    return [case for case in cases if not part.rules or case.rule in wanted]


def _attempts(examiner: Examiner, cases: list[Case], alone: Setup) -> list[Attempt]:
    """Stop at the first failure about speed, or slow code would go on to the lists of real size."""
    if any(case.part == "speed" for case in cases):
        attempts = (examiner.run(case, alone) for case in cases)
        return list(islice((attempt for attempt in attempts if attempt.failures), 1))
    shared = examiner.attempt([examiner.trial(case, alone._replace(alone=False)) for case in cases])
    failed = [attempt for attempt in shared if attempt.failures]
    again = examiner.attempt([examiner.trial(attempt.case, alone) for attempt in failed])
    return again if any(attempt.failures for attempt in again) else failed
