"""The commands that make a course: `init`, `record`, `upgrade`, `release` and `site`.

Each imports its own work when it runs, so that `record` does not wait for the others'.
"""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from hangman_kit.authoring.record import record
from hangman_kit.authoring.texts.presets import PRESETS
from hangman_kit.base.locations import KIT, CourseFiles, find_course
from hangman_kit.base.messages import KitError, counted, printable
from hangman_kit.base.wordlists import read_wordlist
from hangman_kit.course.settings_file import course_wordlist, read_settings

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


def add_init_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where to put the course")
    kinds = "; ".join(f"{name}: {preset.hours}" for name, preset in PRESETS.items())
    parser.add_argument("--preset", type=str.lower, choices=PRESETS, help=kinds)
    parser.add_argument("--variant", action="store_true", help="draw other tie steps and names")


def run_init(arguments: Namespace) -> int:
    from hangman_kit.authoring.start import start_course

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
    for note in notes:
        _say(f"Warning: {note}")
    return 0


def add_record_arguments(parser: ArgumentParser) -> None:
    about = "settle the clashes that you were shown, by keeping your text"
    parser.add_argument("--keep-mine", action="store_true", help=about)


def run_record(arguments: Namespace) -> int:
    files = _own_course(arguments.course)
    words = read_wordlist(course_wordlist(files, read_settings(files.settings)))
    print(f"Word list {words.path.name}: {counted(len(words.words), 'word')}.", *words.notes)
    changes = record(files, _say, arguments.keep_mine)
    for change in changes:
        _say("\n    ".join([f"{change.where}: {change.title}", *change.lines]))
    if changes:
        print(f"Recorded. The solution's answers were written in {counted(len(changes), 'place')}.")
    else:
        print("Recorded.")
    return 0


def run_upgrade(arguments: Namespace) -> int:
    from hangman_kit.authoring.start import upgrade

    upgrade(_own_course(arguments.course), _say)
    return 0


RELEASED = {
    "student": "for students, as a folder",
    "student.zip": "for students, as one file",
    "update.zip": "for students who have begun: it leaves their work alone",
    "evil_hangman_standalone.ipynb": "for students on Colab or a JupyterHub: it works alone",
    "play.html": "for anybody: the game, in one page",
    "nbgrader": "for you alone: an nbgrader course",
    "gradescope.zip": "for you alone: a Gradescope autograder",
}


def add_release_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write")


def run_release(arguments: Namespace) -> int:
    from hangman_kit.authoring.release import release

    release(arguments.course, arguments.out, _say)
    print(f"\nWrote {arguments.out}:")
    for name, purpose in RELEASED.items():
        if (arguments.out / name).exists():
            print(f"  {name:31}{purpose}")
    if find_course(arguments.course) == KIT:
        print("\nThis is the kit's own course, whose seed is public. `hangman init` makes yours.")
    return 0


SITE_WRITTEN = """
Wrote {out}. Copy all of it to any web space that has https. To try it here, run
  python -m http.server --bind 127.0.0.1 --directory {quoted}
and open http://127.0.0.1:8000/"""


def add_site_arguments(parser: ArgumentParser) -> None:
    add_release_arguments(parser)
    about = "Pyodide's release archive or npm package, to put in the site (default: use its CDN)"
    parser.add_argument("--pyodide", type=Path, metavar="PATH", help=about)
    about = "leave out play.html, which holds the algorithm"
    parser.add_argument("--no-game", action="store_true", help=about)


def run_site(arguments: Namespace) -> int:
    from hangman_kit.authoring.release import build_site

    out = arguments.out
    build_site(arguments.course, out, arguments.pyodide, not arguments.no_game, _say)
    print(SITE_WRITTEN.format(out=out, quoted=shlex.quote(str(out))))
    return 0


def _own_course(folder: Path | None) -> CourseFiles:
    """Find the course to change, which is never the kit's own by accident."""
    files = find_course(folder)
    if files == KIT and not folder and not Path.cwd().is_relative_to(KIT.root):
        raise KitError(
            "There is no course in this folder. Give --course DIR, or run `hangman init`."
        )
    return files


def _say(line: str) -> None:
    print(printable(line), flush=True)
