"""`record`: bringing a course's texts and answers in line with its settings and its solution."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hangman_kit import __version__
from hangman_kit.authoring.record import answers, tailoring
from hangman_kit.authoring.record.answers import Change, Oracle, Texts, differences
from hangman_kit.authoring.record.drawing import drawn, twins
from hangman_kit.authoring.record.mistakes import record_signatures, with_planted_bugs
from hangman_kit.authoring.record.tailoring import Originals, read_originals, write_originals
from hangman_kit.authoring.record.warnings import describe, disagreement, samples, warnings
from hangman_kit.authoring.texts.handout import checked_examples, generated_files
from hangman_kit.authoring.texts.starter import answer_key
from hangman_kit.base.files import read_text, write_atomic
from hangman_kit.base.locations import CourseFiles, find_course
from hangman_kit.base.messages import KitError
from hangman_kit.base.wordlists import SHIPPED
from hangman_kit.course import compiled, sources
from hangman_kit.course.compiled import Course
from hangman_kit.course.settings_file import course_wordlist, read_settings
from hangman_kit.course.transcripts import CaseReader
from hangman_kit.spec import rebuild
from hangman_kit.spec.cases import Case, Signature
from hangman_kit.spec.settings import Settings

Report = Callable[[str], None]


def record(
    course: CourseFiles | Path, report: Report = lambda note: None, keep_mine: bool = False
) -> list[Change]:
    """Record a course, and return the answers that changed. Write only if all is well.

    `report` is told which files followed the settings, and what the instructor should look at.
    `keep_mine` settles every clash so far in favour of the instructor's text.
    """
    files = course if isinstance(course, CourseFiles) else find_course(course)
    tailoring.require_solution(files)
    originals = read_originals(files)
    if tailoring.is_due(files, originals):
        before = tailoring.contents(files)
        with tailoring.draft(before, files.root) as copy:
            changes, notes = remake(copy, originals, files.root)
            after = tailoring.contents(copy)
        tailoring.write_changes(files, before, after)
        if texts := tailoring.changed_texts(before, after):
            report(f"These files were brought up to date: {', '.join(texts)}.")
    else:
        changes, notes = compile_in_place(files), []
    if keep_mine and originals.clashes:
        # A clash that this very run has found is still to be seen.
        now, seen = read_originals(files), [clash.own for clash in originals.clashes]
        unseen = tuple(clash for clash in now.clashes if clash.own not in seen)
        write_originals(files, replace(now, clashes=unseen))
    for note in [*notes, *warnings(files)]:
        report(f"Warning: {note}")
    return changes


def remake(copy: CourseFiles, old: Originals, root: Path) -> tuple[list[Change], list[str]]:
    """Tailor and compile a draft of the course at `root`. Also return what is said only once."""
    originals, notes = tailoring.tailor(copy, old)
    cases = [name for name in originals.texts if name.startswith("transcripts/")]
    cases = [name for name in cases if _holds(copy.root / name, originals.texts[name])]
    try:
        changes = compile_in_place(copy)
    except KitError as error:
        if not (notes := notes + [describe(clash, copy) for clash in originals.clashes]):
            raise
        cause = "Nothing was written. The cause may be an edit that cannot follow the settings:"
        raise KitError("\n".join([str(error), cause, *notes])) from None
    # Answers that the kit itself has filled in are no edits.
    answered = {name: read_text(copy.root / name) for name in cases}
    unsettled = tuple(originals.unsettled(copy))
    write_originals(copy, replace(originals, texts=originals.texts | answered, clashes=unsettled))
    notes += [describe(clash, copy) for clash in originals.clashes if clash not in unsettled]
    stock = tuple(str(copy.root / name) for name in cases)
    theirs = [change for change in changes if not change.where.startswith(stock)]
    moved = [replace(c, where=c.where.replace(str(copy.root), str(root))) for c in theirs]
    return moved, [note.replace(str(copy.root), str(root)) for note in notes]


def compile_in_place(files: CourseFiles) -> list[Change]:
    """Write the answers, the recordings, the handout's blocks and the results of its examples."""
    settings = read_settings(files.settings)
    oracle = Oracle(files, settings)
    answer_key(files, settings)  # so that misplaced markers are found now
    texts, examples = generated_files(files), []
    for path in (files.handout, files.solution):
        text = texts.get(path) or read_text(path)
        texts[path], _ = checked_examples(text, path, oracle.solution, settings)
        if texts[path] != text:
            examples.append(Change(str(path), "The examples", differences(text, texts[path])))
    changes = _compile(files, oracle, texts) + examples
    for path, text in texts.items():
        if not _holds(path, text):
            write_atomic(path, text)
    return changes


def _holds(path: Path, text: str) -> bool:
    return path.exists() and read_text(path, compiled.MAX_BYTES) == text


def _compile(files: CourseFiles, oracle: Oracle, texts: Texts) -> list[Change]:
    """Add the transcripts, `recorded/` and the lists to the texts, and return what changed."""
    settings = oracle.settings
    reader = CaseReader(files, settings)
    transcripts, changes, written = answers.answer_transcripts(reader, oracle)
    texts |= transcripts
    if not (seed := read_text(files.seed).strip()):
        raise KitError(f"{files.seed}: is empty. Write some random text in it.")
    own = [_graded(case, oracle) for case in written if case.calls or case.games]
    made = [_graded(oracle.answered(c), oracle) for c in _from_the_seed(written, seed, settings)]
    public = tuple(case for case in own + made if not case.hidden)
    hidden = tuple(case for case in own + made if case.hidden)
    secret = [case for case in own if case.hidden]
    sources.check_cases(files, settings, public, secret)
    unseen = tuple(Case(c.id, c.title, c.kind, c.part, rule=c.rule) for c in secret)
    wordlist = course_wordlist(files, settings)
    course = Course(files, settings, public, hidden, wordlist=wordlist, unseen=unseen)
    signatures, probed = _signatures(course)
    course = compiled.with_dull_names(replace(course, signatures=signatures))
    course = with_planted_bugs(course) if settings.tests_part else course
    lists = _place_lists(course, texts)
    paths = {*sources.answer_sources(files), wordlist, *reader.lists}
    stamps = {
        name: sources.stamp(texts.get(path) or read_text(path, compiled.MAX_BYTES))
        for path in sorted(paths)
        if (name := sources.relative(path, files)) not in lists and path.parent != SHIPPED
        if name or path == wordlist
    }
    recordings = compiled.recordings(course, lists, sources=stamps, probed=probed)
    texts[files.public_recording], texts[files.hidden_recording] = recordings
    return changes


def _from_the_seed(written: list[Case], seed: str, settings: Settings) -> Iterator[Case]:
    """Yield the twins and the drawn cases. A course that draws none gets some hidden ones."""
    models = [case for case in written if case.draw]
    models = models or [replace(case, hidden=True) for case in samples(settings)]
    yield from twins(written, seed)
    yield from (case for model in models for case in drawn(model, seed, settings.rules))


def _graded(case: Case, oracle: Oracle) -> Case:
    """Leave free what the rules leave free, and give the case the rule that it counts for.

    One that names no rule counts only in a part that is otherwise right.
    """
    case = oracle.without_free_choices(case)
    rules = next((part.rules for part in oracle.settings.parts if part.id == case.part), ())
    if case.rule or not rules:
        return case
    return replace(case, rule=rules[0].id, extra=case.part != "speed")


def _signatures(course: Course) -> tuple[tuple[Signature, ...], str]:
    """Run the mistakes, unless nothing has changed that could change how they fail."""
    files, settings = course.files, course.settings
    solution, mistakes = read_text(files.solution), read_text(files.mistakes)
    written = [case for case in course.cases if not case.draw]  # so that a new seed costs nothing
    cases = [replace(case, where="") for case in written if case.part != "speed"]
    cases += [Case(c.id, c.workload, c.kind, c.part) for c in written if c.part == "speed"]
    rules = [(part.id, [replace(r, points=0) for r in part.rules]) for part in settings.parts]
    facts = repr((cases, rules, settings.rules, settings.names, settings.other_versions))
    probed = compiled.digest(__version__, sources.stamp(solution), mistakes, facts)
    with suppress(KitError, LookupError, TypeError):
        if compiled.read_recording(files.hidden_recording, files).get("probed") == probed:
            known = compiled.read_recording(files.public_recording, files)["signatures"]
            return tuple(rebuild(Signature, signature) for signature in known), probed
    return record_signatures(course, has_own_rule=bool(disagreement(course))), probed


def _place_lists(course: Course, texts: Texts) -> dict[str, str]:
    """Give the course its own clean copy of each long list, and return their words by path."""
    lists = {}
    for name, words in compiled.long_lists(course).items():
        path, clean = course.files.root / "wordlists" / f"{name}.txt", compiled.as_lines(words)
        if not (_holds(path, clean) if path.exists() else (SHIPPED / path.name).exists()):
            path = course.files.public_recording.with_name(path.name)  # beside, not over, theirs
        texts[path], lists[sources.relative(path, course.files)] = clean, words
    return lists
