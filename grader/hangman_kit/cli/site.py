"""`hangman site`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from shlex import quote

from hangman_kit.authoring.release.releasing import build_site
from hangman_kit.base.text import printable

WRITTEN = """
Wrote {out}. Copy all of it to any web space that has https. To try it here, run
  python -m http.server --bind 127.0.0.1 --directory {quoted}
and open http://127.0.0.1:8000/"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write")
    parser.add_argument(
        "--pyodide",
        type=Path,
        metavar="PATH",
        help="Pyodide's release archive or npm package, to put in the site (default: use its CDN)",
    )
    parser.add_argument(
        "--no-game", action="store_true", help="leave out play.html, which holds the algorithm"
    )


def run(arguments: Namespace) -> int:
    def report(line: str) -> None:
        print(printable(line), flush=True)

    out = arguments.out
    build_site(arguments.course, out, arguments.pyodide, not arguments.no_game, report)
    print(WRITTEN.format(out=out, quoted=quote(str(out))))
    return 0
