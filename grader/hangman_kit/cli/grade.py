"""The commands that judge one program: `grade` and `replay`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.locations import KIT, find_course
from hangman_kit.base.text import counted
from hangman_kit.cli import GRADER_FAULT
from hangman_kit.cli.options import add_json_argument, check_json_target, solution_code, write_json
from hangman_kit.run.confined import warm_up


def add_grade_arguments(parser: ArgumentParser) -> None:
    about = "a .py, an .ipynb, or a folder or zip that holds one"
    parser.add_argument("path", type=Path, metavar="PATH", help=about)
    parser.add_argument("--rule", metavar="RULE", help="show this broken rule in full")
    add_json_argument(parser)


def run_grade(arguments: Namespace) -> int:
    check_json_target(arguments.json, {"schema", "submission", "status"})
    warm_up()  # the worker starts while the grader is imported
    from hangman_kit import grade_path, load_course, render

    course = load_course(arguments.course)
    result = grade_path(arguments.path, course)
    write_json(arguments.json, result.to_json())
    if course.files == KIT and not arguments.course:
        print("This is by the kit's own course. For yours, give --course DIR.\n")
    print(render(result, arguments.rule, "add --rule"))
    if result.status == "grader_error":
        return GRADER_FAULT
    return 0 if result.full_marks else 1


def add_replay_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE.yaml", help="transcripts")
    parser.add_argument(
        "--submission", type=Path, metavar="PATH", help="the code to play (default: the reference)"
    )


def run_replay(arguments: Namespace) -> int:
    from dataclasses import replace

    from hangman_kit import Cell, Source, read_submission
    from hangman_kit.course.settings_file import read_settings
    from hangman_kit.course.transcripts import CaseReader
    from hangman_kit.grading.grader import replay
    from hangman_kit.report.text import describe, inert

    files = find_course(arguments.course)
    settings = read_settings(files.settings)
    reader = CaseReader(files, settings)
    cases = [case for path in arguments.files for case in reader.read_files(path)]
    cases = [case for case in cases if not case.draw]  # these have no contents until `record`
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
