"""The hanged figure, as text and as SVG. It grows with each miss and is complete on the last."""

PICTURE = r"""
  +-------+
  |       |
  |       O
  |      /|\
  |       |
  |      / \
  |
=========
""".strip("\n")
# The stroke to which each character of the picture belongs.
STROKES = """
  122222222
  1       3
  1       4
  1      657
  1       5
  1      8 9
  1
000000000
""".strip("\n")
PATHS = (
    "M10 150h90",
    "M35 150V10",
    "M35 10h75",
    "M110 10v22",
    "M110 32a14 14 0 0 0 0 28a14 14 0 0 0 0-28",
    "M110 60v42",
    "M110 70l-22 20",
    "M110 70l22 20",
    "M110 102l-18 32",
    "M110 102l18 32",
)
BODY_STROKES = 6


def strokes_drawn(misses: int, lives: int) -> float:
    """With few lives the gallows stands at the start. With many, a miss adds part of a stroke."""
    to_draw = min(max(lives, BODY_STROKES), len(PATHS))
    return len(PATHS) - to_draw + to_draw * misses / lives


def as_text(misses: int, lives: int) -> list[str]:
    """Return the lines of the figure, all of one width."""
    places = sorted(
        (place for place, stroke in enumerate(STROKES) if stroke.isdigit()), key=STROKES.__getitem__
    )
    if lives <= len(PATHS):
        count = sum(int(STROKES[place]) < int(strokes_drawn(misses, lives)) for place in places)
    else:  # character by character, with the last one saved for the last life
        count = max(len(places) * misses // lives, min(misses, len(places) - 1))
    hidden = set(places[count:])
    drawn = "".join(" " if place in hidden else mark for place, mark in enumerate(PICTURE))
    width = max(map(len, PICTURE.split("\n")))
    return [line.ljust(width) for line in drawn.split("\n")]


def as_svg(misses: int, lives: int) -> str:
    """Return the figure in the colour of the text around it."""
    drawn = strokes_drawn(misses, lives)
    paths = "".join(
        f'<path d="{path}" pathLength="1" stroke-dasharray="{min(drawn - index, 1):.4f} 2"/>'
        for index, path in enumerate(PATHS)
        if drawn > index
    )
    return (
        f'<svg role="img" aria-label="{misses} of {lives} lives lost" width="150" height="160" '
        'fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round">'
        f"{paths}</svg>"
    )
