"""Where the kit's data and a course's files are."""

from dataclasses import dataclass
from pathlib import Path

from hangman_kit.base.messages import KitError

PACKAGE = Path(__file__).resolve().parents[1]
SETTINGS_NAME = "assignment.yaml"
# A wheel and a released checker carry their data. In a checkout it lies around the package.
DATA = PACKAGE / "_data" if (PACKAGE / "_data").is_dir() else PACKAGE.parents[1]


@dataclass(unsafe_hash=True)
class CourseFiles:
    """The files of a course. The kit's own keeps some of them one folder deeper."""

    root: Path

    def __post_init__(self) -> None:
        texts = cases = self.root
        if (self.root / "assignment" / SETTINGS_NAME).is_file():
            texts, cases = self.root / "assignment", self.root / "grader"
        self.settings = texts / SETTINGS_NAME
        self.handout = texts / "handout.md"
        self.rubric = texts / "rubric.yaml"
        self.extra_credit = texts / "extra-credit.md"
        self.notebook = self.root / "notebooks" / "assignment.md"
        self.transcripts = cases / "transcripts"
        self.public_recording = cases / "recorded" / "public.json"
        self.hidden_recording = cases / "recorded" / "hidden.json"
        self.originals = cases / "recorded" / "originals.json"
        self.solution = self.root / "solution" / "evil_hangman.py"
        self.mistakes = self.root / "solution" / "mistakes.yaml"
        self.seed = self.root / "solution" / "seed.txt"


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
