"""The widget's board and curtain as HTML, in the notebook's own colours."""

from html import escape

from hangman_kit.playing import figure
from hangman_kit.playing.curtain import Peek, sample
from hangman_kit.playing.session import Session
from hangman_kit.spec.result import Family

LETTERS = "font-family:monospace;font-variant-ligatures:none"
CELL = "padding:0 .8em 0 0"
BAR_WIDTH = 140  # pixels, for the largest family


def board(session: Session) -> str:
    """Return the figure, with the state of the game beside it."""
    now, lives = session.board, session.options.lives
    return (
        '<div style="display:flex;flex-wrap:wrap;align-items:center;gap:0 2em">'
        f"{figure.as_svg(lives - now.lives, lives)}<div>"
        f'<div class="hangman-pattern" style="{LETTERS};font-size:2.2em;line-height:1.5;'
        f'letter-spacing:.3em;overflow-wrap:anywhere">{now.pattern}</div>'
        f"<div>Lives: {now.lives} of {lives}</div>"
        f"<div>Guessed: {' '.join(sorted(session.guessed))}</div></div></div>"
    )


def message(text: str) -> str:
    return (
        '<div role="status" class="tex2jax_ignore" '
        f'style="white-space:pre-wrap;font-weight:600;min-height:2em">{escape(text)}</div>'
    )


def curtain(seen: Peek) -> str:
    """Return the families as bars, then the rule and the words that are left."""
    largest = max((family.size for family in seen.families), default=1)
    rows = "".join(_row(family, largest) for family in seen.families)
    notes = (seen.others, seen.rule, seen.words_left)
    lines = "".join(f"<div>{escape(note)}</div>" for note in notes if note)
    return f'<div style="line-height:1.6"><table>{rows}</table>{lines}</div>'


def _row(family: Family, largest: int) -> str:
    width = max(2, BAR_WIDTH * family.size // largest)
    colour = "#1976d2" if family.kept else "#9e9e9e"
    return (
        f'<tr style="font-weight:{700 if family.kept else 400}">'
        f'<td style="{CELL}">{"kept" if family.kept else ""}</td>'
        f'<td style="{CELL};{LETTERS};white-space:nowrap">{family.pattern}</td>'
        f'<td style="{CELL};text-align:right">{family.size:,}</td>'
        f'<td style="{CELL}"><div style="width:{width}px;height:.8em;background:{colour}"></div>'
        f"</td><td>{sample(family.words[:4], family.size)}</td></tr>"
    )
