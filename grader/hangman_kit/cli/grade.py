"""The commands that judge one program: `grade` and `replay`."""

import re
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from hangman_kit.base.files import read_text
from hangman_kit.base.locations import KIT, CourseFiles, find_course
from hangman_kit.base.messages import KitError, counted
from hangman_kit.cli import GRADER_FAULT
from hangman_kit.cli.options import add_json_argument, check_json_target, solution_code, write_json
from hangman_kit.run.confined import warm_up

if TYPE_CHECKING:
    from hangman_kit.spec.settings import Settings

KITS_COURSE = "This is by the kit's own course. For yours, give --course DIR."


def add_grade_arguments(parser: ArgumentParser) -> None:
    about = "a .py, an .ipynb, or a folder or zip that holds one"
    parser.add_argument("path", type=Path, metavar="PATH", help=about)
    parser.add_argument("--rule", metavar="RULE", help="show this thing to fix in full")
    add_json_argument(parser)


def run_grade(arguments: Namespace) -> int:
    check_json_target(arguments.json, {"schema", "submission", "status"})
    warm_up()  # the worker starts while the grader is imported
    from hangman_kit import grade_path, load_course, render

    course = load_course(arguments.course)
    result = grade_path(arguments.path, course)
    write_json(arguments.json, result.to_json())
    if course.files == KIT and not arguments.course:
        print(KITS_COURSE, end="\n\n")
    print(render(result, arguments.rule, "add --rule"))
    if result.status == "grader_error":
        return GRADER_FAULT
    return 0 if result.full_marks else 1


def add_replay_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE.yaml", help="transcripts")
    about = "the code to play (default: the reference)"
    parser.add_argument("--submission", type=Path, metavar="PATH", help=about)


def run_replay(arguments: Namespace) -> int:
    from hangman_kit import Cell, Source, read_submission
    from hangman_kit.course.transcripts import CaseReader
    from hangman_kit.grading.grader import replay
    from hangman_kit.report.text import describe, inert

    files, matches = find_course(arguments.course), []
    has_course = files != KIT or bool(arguments.course)
    for path in arguments.files:
        settings = _settings_for(path, files, has_course)
        cases = CaseReader(files, settings).read_files(path)
        cases = [case for case in cases if not case.draw]  # these have no contents until `record`
        for case in cases:
            if case.subject not in settings.names:
                raise KitError(f"{case.where}: the course has no part `{case.subject}`.")
            if case.kind in ("call", "session") and not any(call.has_answer for call in case.calls):
                raise KitError(
                    f"{case.where}: has no answer, such as `expect`. `hangman record` fills it in."
                )
        if arguments.submission:
            source = read_submission(arguments.submission, settings.interface)
        else:
            source = Source(files.solution.name, (Cell(solution_code(files, settings)),))
        for case, check in zip(cases, replay(cases, source, settings), strict=True):
            matches.append(check.passed)
            message = check.message
            if check.evidence and not arguments.submission:  # so the transcript is in doubt
                evidence = replace(check.evidence, rule="", snippet="")
                message = describe(evidence, ("in the transcript", "kept by the reference"))
            failure = f"FAILED  {case.id} ({case.where})\n{message}\n"
            print(inert(f"ok      {case.id}" if check.passed else failure))
    if not (all(matches) or has_course):
        print(KITS_COURSE)
    print(f"{matches.count(True)} of {counted(len(matches), 'transcript')} matched.")
    return 0 if all(matches) else 1


def _settings_for(transcript: Path, files: CourseFiles, has_course: bool) -> "Settings":
    """Away from any course, a saved game is replayed by the rules that a comment in it notes."""
    from hangman_kit.base.yamlfile import MAX_BYTES, parse_yaml
    from hangman_kit.course.settings_file import read_game_rules, read_settings

    settings = read_settings(files.settings)
    if has_course or not transcript.is_file():  # a pipe can be read only once
        return settings
    if note := re.search(r"(?m)^# rules: (\{.*\})", read_text(transcript, MAX_BYTES)):
        return replace(settings, rules=read_game_rules(parse_yaml(note[1], transcript)))
    return settings
