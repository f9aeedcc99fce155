"""The work of an earlier term, to compare a class with."""

from contextlib import suppress
from pathlib import Path
from typing import IO

from hangman_kit.base.errors import KitError, UnreadableSubmission
from hangman_kit.classroom.copies.pairs import Specimen
from hangman_kit.classroom.listing import Listing
from hangman_kit.classroom.lms.downloads import read_download
from hangman_kit.classroom.lms.submissions import choose_work
from hangman_kit.classroom.output import CODE
from hangman_kit.classroom.shelf import put_aside
from hangman_kit.classroom.store import STATE_FOLDER
from hangman_kit.course.loading import Course
from hangman_kit.spec.source import INTERFACE


def earlier_work(path: Path, course: Course, shelf: IO[bytes]) -> list[Specimen]:
    """Read another term's download, or the folder that it was graded into."""
    specimens = []
    names = sorted(
        {*course.settings.interface, *INTERFACE}
    )  # that term may have had the usual ones
    download = read_download(path / CODE if (path / STATE_FOLDER).is_dir() else path)
    for submission in download.submissions:
        with suppress(UnreadableSubmission):  # it was reviewed in its own term
            listing = Listing.of(choose_work(submission, interface=names).source)
            name = f"{submission.student.name} in {path.parent.name}/{path.name}"
            specimens.append(Specimen(name, put_aside(listing, shelf)))
    if not specimens:
        raise KitError(f"{path}: holds no code to compare with.")
    return specimens
