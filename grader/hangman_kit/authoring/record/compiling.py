"""Compiling a course: its answers, its hidden cases, its signatures and its word lists."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from hangman_kit import __version__
from hangman_kit.authoring.record.answers import Change, Oracle, Texts, answer_transcripts
from hangman_kit.authoring.record.drawing import drawn, twins
from hangman_kit.authoring.record.mistakes import (
    read_mistakes,
    record_signatures,
    with_planted_bugs,
)
from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import CourseFiles
from hangman_kit.base.wordlists import SHIPPED
from hangman_kit.course import compiled, sources
from hangman_kit.course.compiled import Course
from hangman_kit.course.settings_file import course_wordlist, read_settings
from hangman_kit.course.ties import SIZE, decide, kept
from hangman_kit.course.transcripts import DRAWS, CaseReader
from hangman_kit.reference import load_solution
from hangman_kit.spec.cases import Case, Game, Signature
from hangman_kit.spec.families import group
from hangman_kit.spec.settings import Settings


def disagreement(course: Course) -> str:
    """Say how an edited solution plays otherwise than the settings say, if it does."""
    settings, rules = course.settings, course.settings.rules
    oracle = Oracle(load_solution(course.files.solution, settings.names.values()), settings)
    own = [case for case in course.cases if (case.part, case.kind) == ("choose_family", "call")]
    samples = [case for one in _samples(settings) for n in "ab" for case in drawn(one, n, rules)]
    for case in map(oracle.answered, [*own, *samples]):
        for call in case.calls if case.part == "choose_family" else ():
            families, letter = call.arguments.values()
            if call.expect not in (allowed := kept(families, letter, rules.ties)):
                among = f"of {', '.join(families)} for the guess {letter}"
                return f"it keeps {call.expect} {among}, where `ties` keeps {allowed[0]}"
        for game in case.games:
            if difference := _plays_otherwise(game, settings):
                return difference
    return ""


def _plays_otherwise(game: Game, settings: Settings) -> str:
    words = [word for word in game.words if len(word) == game.length]
    lives, rules = game.lives or 0, settings.rules
    for number, turn in enumerate(game.turns, 1):
        letter, shown = str(turn.guess), turn.expect["pattern"]
        families = group(words, game.letters(number), rules.blank)
        lives -= letter not in shown
        if shown not in kept(families, letter, rules.ties) or turn.expect["lives"] != lives:
            return f"its class shows {shown} and {turn.expect['lives']} lives after {letter}"
        words = families[shown]
    return ""


def compile_course(files: CourseFiles) -> tuple[Texts, list[Change]]:
    """Return the texts of the transcripts, `recorded/` and the lists, and what changed."""
    settings = read_settings(files.settings)
    oracle = Oracle(load_solution(files.solution, settings.names.values()), settings)
    reader = CaseReader(files, settings)
    texts, changes, written = answer_transcripts(files, reader, oracle)
    if not (seed := read_text(files.seed).strip()):
        raise KitError(f"{files.seed}: is empty. Write some random text in it.")
    own = [case for case in written if case.hidden and not case.draw]
    made = list(map(oracle.answered, _from_the_seed(written, seed, settings)))
    shown = [case for case in (*written, *made) if not case.hidden and (case.calls or case.games)]
    unshown = [case for case in made if case.hidden]
    public, secret, others = (_graded(cases, oracle) for cases in (shown, own, unshown))
    if problem := next(iter(sources.mismatches(files, settings, public, secret)), None):
        raise KitError(problem)
    unseen = tuple(Case(c.id, c.title, c.kind, c.part, rule=c.rule) for c in secret)
    wordlist = course_wordlist(files, settings)
    course = Course(files, settings, public, secret + others, wordlist=wordlist, unseen=unseen)
    signatures, probed = _signatures(course)
    course = compiled.with_dull_names(replace(course, signatures=signatures))
    course = with_planted_bugs(course) if settings.tests_part else course
    lists = _place_lists(course, texts)
    paths = {*sources.answer_sources(files), wordlist, *reader.games.texts}
    stamps = {
        name: sources.stamp(texts.get(path) or read_text(path, compiled.MAX_BYTES))
        for path in sorted(paths)
        if (name := sources.relative(path, files)) not in lists and path.parent != SHIPPED
        if name or path == wordlist
    }
    recordings = compiled.recordings(course, lists, sources=stamps, probed=probed)
    return texts | dict(
        zip((files.public_recording, files.hidden_recording), recordings, strict=True)
    ), changes


def _from_the_seed(written: list[Case], seed: str, settings: Settings) -> Iterator[Case]:
    """Yield the twins and the drawn cases. A course that draws none gets some hidden ones."""
    models = [case for case in written if case.draw]
    models = models or [replace(case, hidden=True) for case in _samples(settings)]
    yield from twins(written, seed)
    yield from (case for model in models for case in drawn(model, seed, settings.rules))


def _samples(settings: Settings) -> list[Case]:
    """Return some draws that test no one rule."""
    ties = [f"tie-{step.id}" for step in settings.rules.deciding_steps]
    draws = {name: DRAWS[name] for name in ("many-letters", "places", *ties, "ordinary-games")}
    return [
        Case(f"hidden-{name}", "", kind, part, draw=name, extra=True)
        for name, (part, kind) in draws.items()
    ]


def _graded(cases: Iterable[Case], oracle: Oracle) -> tuple[Case, ...]:
    """Give each case the rule that it counts for, and leave free what the rules leave free."""
    return tuple(_with_rule(oracle.without_free_choices(case), oracle.settings) for case in cases)


def _with_rule(case: Case, settings: Settings) -> Case:
    """A case that names no rule counts only in a part that is otherwise right."""
    rules = next((part.rules for part in settings.parts if part.id == case.part), ())
    if case.rule or not rules:
        return case
    kind = None
    if (case.part, case.kind) == ("choose_family", "call"):
        families, letter = case.calls[0].arguments.values()
        step = decide(families, letter, settings.rules.ties)[1]
        kind = step if step == SIZE else f"tie-{step}"
    rule = next((rule for rule in rules if rule.covers == kind), rules[0])
    return replace(case, rule=rule.id, extra=case.part != "speed")


def _signatures(course: Course) -> tuple[tuple[Signature, ...], str]:
    """Run the mistakes, unless nothing has changed that could change how they fail."""
    files, settings = course.files, course.settings
    solution, mistakes = read_text(files.solution), read_text(files.mistakes)
    cases = [replace(case, where="") for case in course.cases if case.part != "speed"]
    cases += [Case(c.id, c.workload, c.kind, c.part) for c in course.cases if c.part == "speed"]
    rules = [(part.id, [replace(r, points=0) for r in part.rules]) for part in settings.parts]
    facts = repr((cases, rules, settings.rules, settings.names, settings.other_versions))
    probed = compiled.digest(__version__, sources.stamp(solution), mistakes, facts)
    with suppress(KitError, LookupError, TypeError):
        if compiled.read_recording(files.hidden_recording, files).get("probed") == probed:
            known = compiled.read_recording(files.public_recording, files)["signatures"]
            return tuple(map(compiled.signature_from_json, known)), probed
    has_own_rule = bool(disagreement(course))
    return tuple(
        record_signatures(read_mistakes(files.mistakes), solution, course, has_own_rule)
    ), probed


def _place_lists(course: Course, texts: Texts) -> dict[str, str]:
    """Give the course its own clean copy of each long list, and return their words by path."""
    lists = {}
    for name, words in compiled.long_lists(course).items():
        path, clean = (
            course.files.root / "wordlists" / f"{name}.txt",
            words.replace(" ", "\n") + "\n",
        )
        is_ours = (
            read_text(path, compiled.MAX_BYTES) == clean
            if path.exists()
            else (SHIPPED / path.name).exists()
        )
        path = path if is_ours else course.files.public_recording.with_name(path.name)
        texts[path], lists[sources.relative(path, course.files)] = clean, words
    return lists
