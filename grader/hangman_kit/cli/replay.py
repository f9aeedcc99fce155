"""`hangman replay`"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from hangman_kit.authoring.answers import with_reference_states
from hangman_kit.base.locations import KIT, find_course
from hangman_kit.base.text import counted
from hangman_kit.course.loading import course_wordlist
from hangman_kit.course.settings_file import read_settings
from hangman_kit.course.transcripts import read_transcripts
from hangman_kit.grading.replay import replay
from hangman_kit.reference import load_solution
from hangman_kit.report.text import describe, inert
from hangman_kit.submission.reading import read_submission


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE.yaml", help="transcripts")
    parser.add_argument(
        "--submission", type=Path, metavar="PATH", help="the code to play (default: the reference)"
    )


def run(arguments: Namespace) -> int:
    files = find_course(arguments.course)
    settings = read_settings(files.settings)
    reference = files.solution if files.solution.exists() else KIT.solution
    solution, words = load_solution(reference), course_wordlist(files, settings)
    cases = [
        with_reference_states(case, solution) if case.workload else case
        for path in arguments.files
        for case in read_transcripts(path, course_list=words)
    ]
    checks = replay(cases, read_submission(arguments.submission or reference), settings.limits)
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
