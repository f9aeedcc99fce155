"""The `hangman` command. A subcommand is `run_NAME` and, if it has any, `add_NAME_arguments`.

Imports wait until `main` is running, so that an early Ctrl-C gets a sentence too.
"""

from __future__ import annotations

import io
import os
import sys

TYPE_CHECKING = False  # even `typing` takes a while to import
if TYPE_CHECKING:
    import argparse
    from collections.abc import Sequence

COMMANDS = {  # each one's module and summary
    "init": ("course", "Start a course of your own."),
    "record": ("course", "Record a course's answers again, after an edit."),
    "upgrade": ("course", "Bring an older course up to this kit."),
    "release": ("course", "Check a course, then write what you hand out."),
    "site": ("course", "Write a website where students work with nothing installed."),
    "grade": ("grade", "Grade one submission."),
    "grade-class": ("grade_class", "Grade a folder of submissions or an LMS download."),
    "questions": ("grade_class", "Write questions about each graded student's own code."),
    "replay": ("grade", "Play transcripts against the reference or a submission."),
    "play": ("play", "Play the game."),
    "arena": ("play", "Score strategies against a panel of guessers."),
    "solve": ("play", "Find the fewest lives with which a perfect guesser always wins."),
}
WRONG_CALL, GRADER_FAULT, INTERRUPTED = 2, 3, 130


def build_parser(chosen: str | None) -> argparse.ArgumentParser:
    """Import only the chosen command, so that each starts quickly."""
    import argparse
    from importlib import import_module
    from pathlib import Path

    from hangman_kit import __version__

    parser = argparse.ArgumentParser(
        prog="hangman", description="A teaching kit and autograder for Evil Hangman."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (home, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == chosen:
            module, stem = import_module(f"{__name__}.{home}"), name.replace("-", "_")
            if add_arguments := getattr(module, f"add_{stem}_arguments", None):
                add_arguments(command)
            about = "the course to use (default: the one in this folder, else the kit's own)"
            command.add_argument("--course", type=Path, metavar="DIR", help=about)
            command.set_defaults(run=getattr(module, f"run_{stem}"))
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    try:
        from hangman_kit.base.process import collect_rarely

        if argv is None:  # the process is the command's own
            collect_rarely()
        return _run(list(sys.argv[1:] if argv is None else argv))
    except (Exception, KeyboardInterrupt) as error:
        # Inside `threading` or an import, Ctrl-C can come out as another error.
        if KeyboardInterrupt in (type(error), type(error.__context__)):
            print("\nhangman: interrupted.", file=sys.stderr)
            return INTERRUPTED
        if os.environ.get("HANGMAN_DEBUG"):
            raise
        print(
            f"hangman: a fault of the kit: {error!a}. Set HANGMAN_DEBUG=1 to see where.",
            file=sys.stderr,
        )
        return GRADER_FAULT


def _run(words: list[str]) -> int:
    from hangman_kit.base.messages import KitError, printable

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a pipe on Windows is cp1252
    try:
        arguments = build_parser(words[0] if words else None).parse_args(words or ["--help"])
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader has left, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except UnicodeEncodeError as error:
        if sys.getfilesystemencoding() == "utf-8":
            raise
        cause = f"cannot be a file's name in {error.encoding}. Set PYTHONUTF8=1, and run again."
        print(f"hangman: {printable(error.object)}: {cause}", file=sys.stderr)
        return WRONG_CALL
    except (KitError, OSError) as error:
        print(f"hangman: {printable(str(error))}", file=sys.stderr)
        return WRONG_CALL
    return status
