"""Where the kit's data and a course's files are."""

from dataclasses import dataclass
from pathlib import Path

from hangman_kit.base.messages import KitError

PACKAGE = Path(__file__).resolve().parents[1]
SETTINGS_NAME = "assignment.yaml"
# A wheel and a released checker carry their data. In a checkout it lies around the package.
DATA = PACKAGE / "_data" if (PACKAGE / "_data").is_dir() else PACKAGE.parents[1]


@dataclass(frozen=True)
class CourseFiles:
    """The files of a course. The kit's own keeps some of them one folder deeper."""

    root: Path

    def _find(self, kit_folder: str, name: str) -> Path:
        is_kit = (self.root / "assignment" / SETTINGS_NAME).is_file()
        return self.root / kit_folder / name if is_kit else self.root / name

    @property
    def settings(self) -> Path:
        return self._find("assignment", SETTINGS_NAME)

    @property
    def handout(self) -> Path:
        return self._find("assignment", "handout.md")

    @property
    def rubric(self) -> Path:
        return self.settings.with_name("rubric.yaml")

    @property
    def extra_credit(self) -> Path:
        return self.handout.with_name("extra-credit.md")

    @property
    def notebook(self) -> Path:
        return self.root / "notebooks" / "assignment.md"

    @property
    def transcripts(self) -> Path:
        return self._find("grader", "transcripts")

    @property
    def public_recording(self) -> Path:
        return self._find("grader", "recorded") / "public.json"

    @property
    def hidden_recording(self) -> Path:
        return self._find("grader", "recorded") / "hidden.json"

    @property
    def solution(self) -> Path:
        return self.root / "solution" / "evil_hangman.py"

    @property
    def mistakes(self) -> Path:
        return self.root / "solution" / "mistakes.yaml"

    @property
    def seed(self) -> Path:
        return self.root / "solution" / "seed.txt"


KIT = CourseFiles(DATA)


def find_course(folder: Path | None = None) -> CourseFiles:
    """Return the course in `folder`, else the one in the current folder, else the kit's own."""
    files = CourseFiles((folder or Path.cwd()).resolve())
    if files.settings.is_file():
        is_kit_subfolder = CourseFiles(files.root.parent).settings == files.settings
        return CourseFiles(files.root.parent) if is_kit_subfolder else files
    if folder and files.public_recording.is_file():  # compiled, with no sources
        return files
    if folder:
        raise KitError(f"{folder}: has no {SETTINGS_NAME}. `hangman init DIR` starts a course.")
    return KIT
