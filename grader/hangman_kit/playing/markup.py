"""The widget's HTML, styles and key handling, in the notebook's own colours."""

from html import escape

from hangman_kit.playing import figure
from hangman_kit.playing.curtain import MARKS, Curtain
from hangman_kit.playing.live_game import LiveGame
from hangman_kit.report.pictures import families_html

# A guessed key has colours of its own, as a theme's faded ones cannot be read.
STYLE = """
.hangman-game { padding: 6px; border: 2px solid transparent; border-radius: 6px }
.hangman-game[data-has-keys] { border-color: #1976d2 }
.hangman-game .hangman-key.mod-success, .hangman-game .hangman-key.mod-danger {
  color: #fff !important; font-weight: 700; opacity: 1 !important }
.hangman-game .hangman-key.mod-success { background: #1b6e3a !important }
.hangman-game .hangman-key.mod-danger { background: #a3261c !important }
.hangman-game .hangman-pattern { font: 2.2em/1.5 monospace; font-variant-ligatures: none;
  letter-spacing: .3em; overflow-wrap: anywhere }
"""
# A notebook takes plain keys as commands, so they are caught on the way down from the window.
# The focus often moves to the cell or the page, so a game has the keys from a click on it until
# Escape or a click elsewhere.
SCRIPT = """
if (!window.hangmanListens) {
  window.hangmanListens = true;
  let clicked = null;
  const gameAt = event => event.target.closest?.('.hangman-game');
  const giveKeysTo = game => {
    clicked?.removeAttribute('data-has-keys');
    (clicked = game)?.setAttribute('data-has-keys', '');
  };
  window.addEventListener('pointerdown', event => giveKeysTo(gameAt(event)), true);
  window.addEventListener('keydown', event => {
    const game = gameAt(event) || (event.target.contains(clicked) && clicked);
    if (!game || event.key === 'Escape') return giveKeysTo(null);
    if (event.key?.length !== 1 || event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopPropagation();
    if (event.repeat || event.target.matches('select, input:not([type=checkbox])')) return;
    const keys = [...game.querySelectorAll('.hangman-key')];
    keys.find(key => key.textContent.trim() === event.key.toLowerCase())?.click();
  }, true);
}
"""
# An HTML widget runs no <script>, but it does run the handler of a picture that fails.
HEAD = f'<style>{STYLE}</style><img hidden alt="" src="data:," onerror="{escape(SCRIPT)}">'


def board(game: LiveGame) -> str:
    """Return the figure, with the state of the game beside it."""
    now, lives = game.board, game.choices.lives
    return (
        '<div style="display:flex;flex-wrap:wrap;align-items:center;gap:0 2em">'
        f"{figure.as_svg(lives - now.lives, lives)}<div>"
        f'<div class="hangman-pattern">{now.pattern}</div>'
        f"<div>Lives: {now.lives} of {lives}</div>"
        f"<div>Guessed: {' '.join(sorted(game.guessed))}</div></div></div>"
    )


def message(text: str) -> str:
    return (
        '<div role="status" class="tex2jax_ignore" '
        f'style="white-space:pre-wrap;font-weight:600;min-height:2em">{escape(text)}</div>'
    )


def curtain(seen: Curtain) -> str:
    """Return the families as the feedback draws them, then the rule and the words that are left."""
    lines = "".join(f"<div>{escape(sentence)}</div>" for sentence in seen.sentences)
    return families_html(seen.families, MARKS) + lines
