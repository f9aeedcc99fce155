"""What runs with nothing installed: the game's page, the notebook that stands alone, and `site`."""

import base64
import hashlib
import io
import json
import lzma
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from os.path import commonprefix
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from hangman_kit.base.files import html_templates, read_text, zipped
from hangman_kit.base.wordlists import SHIPPED, read_wordlist
from hangman_kit.base.yamlfile import MAX_BYTES
from hangman_kit.spec.game import TIE_STEPS, GameRules
from hangman_kit.submission.archives import CHECKER, CHECKER_ZIP
from hangman_kit.submission.cells import FIRST_LINE, LAST_LINE


def render(name: str, **values: object) -> bytes:
    """Return one of the templates beside this module, filled in."""
    environment = html_templates(Path(__file__).parent).overlay(keep_trailing_newline=True)
    return environment.get_template(name).render(values).encode()


def with_cells_on_top(document: dict[str, Any], template: str, **values: object) -> bytes:
    """Return the file of the notebook `document`, with the cells of a template before its own."""
    document["cells"][:0] = json.loads(render(template, **values))
    return (json.dumps(document, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode()


GAME_PAGE = "play.html"
DICTIONARIES = ("general", "large")
NO_CATEGORIES = (*DICTIONARIES, "example")
LABELS = {**dict.fromkeys(DICTIONARIES, "Any word"), "course": "The course's words"}


def game_page(title: str, rules: GameRules, wordlist: Path) -> bytes:
    """Return the page. It starts with `wordlist`, and offers the kit's categories too."""
    categories = sorted(
        path for path in SHIPPED.glob("*.txt") if path.stem not in (*NO_CATEGORIES, wordlist.stem)
    )
    course = {
        "title": title,
        "rules": {"ties": rules.ties, "blank": rules.blank, "repeat": rules.repeat},
        "tieSteps": {step: _reason(step) for step in rules.ties},
        "lists": [_described(path, rules) for path in (wordlist, *categories)],
    }
    notices = read_text(SHIPPED / "NOTICES.md")
    return render("game/page.html.jinja", course=course, rules=rules, notices=notices)


def _reason(step: str) -> str:
    return "that sorts first, though any would do" if step == "any" else TIE_STEPS[step].keeps


def _described(path: Path, rules: GameRules) -> dict[str, str]:
    words = read_wordlist(path).words
    text = " ".join(words)
    return {
        "name": path.stem,
        "label": LABELS.get(path.stem, path.stem.capitalize()),
        "text": text,
        # A link carries this, since other words or ties would replay as another game.
        "stamp": hashlib.sha256(f"{rules.ties} {text}".encode()).hexdigest()[:6],
        "savedAs": _name_in_transcripts(path, words),
    }


def _name_in_transcripts(path: Path, words: list[str]) -> str:
    """Return the `wordlist` of a saved game, or nothing if it should spell out its words."""
    if path.stem in DICTIONARIES and words == read_wordlist(SHIPPED / f"{path.stem}.txt").words:
        return path.stem
    largest_game = max(count * (length + 2) for length, count in Counter(map(len, words)).items())
    return "course" if largest_game > MAX_BYTES / 2 else ""


STANDALONE = "evil_hangman_standalone.ipynb"


def standalone_notebook(notebook: bytes, files: Mapping[str, bytes]) -> bytes:
    """Return the notebook with a cell on top that unpacks the files that it needs.

    A JupyterHub refuses to save more than 1 MiB. So the files, with those inside the checker's zip,
    are compressed as one stream, in which a list that is there twice takes its room once.
    """
    flat = {name: data for name, data in files.items() if name not in CHECKER}
    with ZipFile(io.BytesIO(files[CHECKER_ZIP])) as archive:
        flat |= {f".checker/{name}": archive.read(name) for name in archive.namelist()}
    flat |= {name: _abridged(data) for name, data in flat.items() if name.endswith(".txt")}
    packed = base64.b64encode(lzma.compress(zipped(flat, compress=False), preset=4)).decode()
    values = {"first_line": FIRST_LINE, "last_line": LAST_LINE, "packed": packed}
    return with_cells_on_top(json.loads(notebook), "standalone_cells.json.jinja", **values)


def _abridged(text: bytes) -> bytes:
    """Replace what each line shares with the one above by a digit. A word list packs far better."""
    lines = []
    for above, line in pairwise([b"", *text.split(b"\n")]):
        shared = len(commonprefix([above, line[:9]]))  # noqa: RUF071 (these are no paths)
        lines.append(b"%d%s" % (shared, line[shared:]))
    return b"\n".join(lines)
