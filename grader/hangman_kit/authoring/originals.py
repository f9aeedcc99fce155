"""A course's files as the kit wrote them, by which the instructor's edits are told from its own."""

import json
import zipfile
from dataclasses import asdict, dataclass
from pathlib import Path

from hangman_kit import __version__
from hangman_kit.authoring.stock import TEMPLATES
from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text, write_atomic
from hangman_kit.base.locations import CourseFiles
from hangman_kit.spec.game import GameRules
from hangman_kit.spec.settings import Settings, Version

FIRST_RELEASE = "1.0.0"


@dataclass(frozen=True)
class Originals:
    """The texts, and the kit and the settings for which they were written."""

    kit: str
    preset: str
    rules: str
    names: dict[str, str]
    layout: str  # the parts, and whether there are written questions
    texts: dict[str, str]

    @classmethod
    def of(cls, settings: Settings, texts: dict[str, str]) -> "Originals":
        parts = [(part.id, part.number, part.title) for part in settings.parts]
        layout = json.dumps([parts, bool(settings.written_points)])
        rules = json.dumps(asdict(settings.rules))
        return cls(__version__, settings.preset, rules, settings.version.names, layout, texts)

    @property
    def is_of_this_kit(self) -> bool:
        """Whether the same release wrote them. A third number mends code, and changes no text."""
        return self.kit.split(".")[:2] == __version__.split(".")[:2]

    def has_game_of(self, settings: Settings) -> bool:
        now = Originals.of(settings, {})
        return (self.preset, self.rules, self.names) == (now.preset, now.rules, now.names)

    def fits(self, settings: Settings) -> bool:
        return self.has_game_of(settings) and self.layout == Originals.of(settings, {}).layout


def read_originals(files: CourseFiles) -> Originals:
    """The first release kept no originals, so the kit has those."""
    path = _path(files)
    if path.exists():
        try:
            return Originals(**json.loads(read_text(path)))
        except (ValueError, TypeError):
            raise KitError(f"{path}: is damaged. Restore it from a copy of the course.") from None
    with zipfile.ZipFile(TEMPLATES / "first-release.zip") as archive:
        texts = {name: archive.read(name).decode() for name in archive.namelist()}
    rules = json.dumps(asdict(GameRules()))
    return Originals(FIRST_RELEASE, "standard", rules, Version().names, "", texts)


def write_originals(files: CourseFiles, originals: Originals) -> None:
    write_atomic(_path(files), json.dumps(asdict(originals), indent=1) + "\n")


def _path(files: CourseFiles) -> Path:
    return files.public_recording.with_name("originals.json")
