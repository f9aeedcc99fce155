"""`hangman init`"""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from hangman_kit.authoring.record.recording import warnings
from hangman_kit.authoring.start.new_course import start_course
from hangman_kit.authoring.texts.presets import PRESETS
from hangman_kit.base.locations import CourseFiles, find_course
from hangman_kit.base.text import printable
from hangman_kit.course.settings_file import read_settings

NEXT_STEPS = """\
Started a course in {folder}. Keep that folder private: it holds the solution and the seed.

  assignment.yaml   title, deadline, rules, names, parts and word list
  rubric.yaml       what each rule is worth
  handout.md        what students read
  solution/         the reference, the known mistakes and the seed
  transcripts/      the cases

After an edit:
  hangman record --course {folder}
To make the hand-out:
  hangman release --course {folder} --out handout"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where to put the course")
    kinds = "; ".join(f"{name}: {preset.hours}" for name, preset in PRESETS.items())
    parser.add_argument("--preset", type=str.lower, choices=PRESETS, help=kinds)
    parser.add_argument("--variant", action="store_true", help="draw other tie steps and names")


def run(arguments: Namespace) -> int:
    model = find_course(arguments.course)
    notes = start_course(arguments.folder, model, arguments.preset, arguments.variant)
    files = CourseFiles(arguments.folder)
    settings = read_settings(files.settings)
    print(NEXT_STEPS.format(folder=shlex.quote(str(arguments.folder))))
    if arguments.variant:
        print(f"\nThis version's names are {', '.join(settings.version.names.values())}.")
        if settings.rules.ties != ("any",):
            print(f"Its tie steps are {', '.join(settings.rules.ties)}.")
    if due := settings.deadline:
        notes.append(f"{files.settings}: still has the old deadline, {due:%Y-%m-%d %H:%M %Z}.")
    for note in [*notes, *warnings(files)]:
        print(printable(f"Warning: {note}"))
    return 0
