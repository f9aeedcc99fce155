"""Making `random` repeat itself, so that the same file gets the same result every time."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Chance:
    """Seeds `random` for each request, without importing it for code that has no use for it."""

    def __init__(self) -> None:
        self._seed = 0
        self._random: Any = None

    def seed(self, seed: int) -> None:
        self._seed = seed
        if self._random:
            self._random.seed(seed)
        self.notice_import()

    def notice_import(self) -> None:
        """Tame `random` as soon as it has been imported in full."""
        random: Any = sys.modules.get("random")
        if self._random or not hasattr(random, "getrandbits"):
            return
        self._random, real_seed = random, random.Random.seed

        def seed(generator: Any, a: Any = None, version: int = 2) -> None:
            real_seed(generator, random.getrandbits(64) if a is None else a, version)

        random.Random.seed = seed
        random.seed = random._inst.seed
        random._urandom = random.randbytes  # what SystemRandom and `secrets` draw from
        random.seed(self._seed)
