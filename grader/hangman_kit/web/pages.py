"""What is handed out as one file: the game's page, and the notebook that stands alone."""

import base64
import hashlib
import json
from collections import Counter
from pathlib import Path
from typing import Any

from hangman_kit.base.files import read_text
from hangman_kit.base.wordlists import SHIPPED, read_wordlist
from hangman_kit.base.yamlfile import MAX_BYTES
from hangman_kit.spec.game import TIE_STEPS, GameRules
from hangman_kit.submission.notebooks import FIRST_LINE, LAST_LINE


def render(name: str, **values: object) -> bytes:
    """Return a template filled in. Values are escaped, so a course's title stays text."""
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template(name).render(values).encode()


def with_cells_on_top(document: dict[str, Any], *cells: dict[str, Any]) -> bytes:
    """Return the file of the notebook `document`, with these cells before its own."""
    unrun: dict[str, Any] = {"execution_count": None, "outputs": []}
    document["cells"][:0] = [
        {"metadata": {}, **(unrun if cell["cell_type"] == "code" else {}), **cell} for cell in cells
    ]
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
ADVICE = """\
> **Run the folded cell below first**, and again each time that Python restarts. It unpacks the \
checker and the word lists, and shows the handout. You need no other file. Hand in this notebook."""
# Colab folds a cell by `cellView`, and Jupyter by `source_hidden`.
FOLDED = {
    "cellView": "form",
    "jupyter": {"source_hidden": True},
    "deletable": False,
    "editable": False,
}


def standalone_notebook(notebook: bytes, archive: bytes) -> bytes:
    """Return the notebook with a cell on top that unpacks `archive`, a zip of what it needs."""
    packed = base64.b64encode(archive).decode()
    code = render("unpacking.py.jinja", first_line=FIRST_LINE, last_line=LAST_LINE, packed=packed)
    return with_cells_on_top(
        json.loads(notebook),
        {"cell_type": "markdown", "id": "standing-alone", "source": ADVICE},
        {"cell_type": "code", "id": "unpack", "source": code.decode().strip(), "metadata": FOLDED},
    )
