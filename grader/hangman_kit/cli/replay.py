"""`hangman replay`"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.locations import find_course
from hangman_kit.base.text import counted
from hangman_kit.cli.from_course import solution_code
from hangman_kit.course.settings_file import read_settings
from hangman_kit.course.transcripts import CaseReader
from hangman_kit.grading.replay import replay
from hangman_kit.report.text import describe, inert
from hangman_kit.spec.source import Cell, Source
from hangman_kit.submission.reading import read_submission


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE.yaml", help="transcripts")
    parser.add_argument(
        "--submission", type=Path, metavar="PATH", help="the code to play (default: the reference)"
    )


def run(arguments: Namespace) -> int:
    files = find_course(arguments.course)
    settings = read_settings(files.settings)
    reader = CaseReader(files, settings)
    cases = [case for path in arguments.files for case in reader.read_files(path)]
    for case in cases:
        if case.subject not in settings.names:
            raise KitError(f"{case.where}: the course has no part `{case.subject}`.")
        if case.kind == "call" and case.calls[0].expect is None and not case.calls[0].one_of:
            raise KitError(
                f"{case.where}: the key `expect` is missing. `hangman record` fills it in."
            )
    if arguments.submission:
        source = read_submission(arguments.submission, settings.interface)
    else:
        source = Source(files.solution.name, (Cell(solution_code(files, settings)),))
    checks = replay(cases, source, settings)
    matched = 0
    for case, check in zip(cases, checks, strict=True):
        matched += check.passed
        message = check.message
        if check.evidence and not arguments.submission:  # so it is the transcript that is in doubt
            evidence = replace(check.evidence, rule="", snippet="")
            message = describe(evidence, ("in the transcript", "kept by the reference"))
        failure = f"FAILED  {case.id} ({case.where})\n{message}\n"
        print(inert(f"ok      {case.id}" if check.passed else failure))
    print(f"{matched} of {counted(len(cases), 'transcript')} matched.")
    return 0 if matched == len(cases) else 1
