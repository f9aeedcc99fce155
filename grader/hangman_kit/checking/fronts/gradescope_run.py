"""An import path of the first release, whose bundle had the course at the top of `source/`."""

import sys
from pathlib import Path

from hangman_kit.fronts import gradescope_run


def run(root: Path, hidden_visibility: str) -> None:
    """Grade `root`/submission. Every rule has hidden cases, so all results have this visibility."""
    gradescope_run.run(root, hidden_visibility, root / "source")


if __name__ == "__main__":
    run(Path(sys.argv[1]), sys.argv[2])
