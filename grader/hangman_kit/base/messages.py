"""What people are told: the errors that are theirs to fix, and text made fit to show."""


class KitError(Exception):
    """A wrong call or an unusable file. The message names the file and the cause."""


class UnreadableSubmission(KitError):
    """No single piece of code can be taken from a submission, so a person must look."""


def printable(text: str) -> str:
    """Spell out control characters, so that a student's text cannot steer a terminal."""
    if text.replace("\n", "").isprintable():
        return text
    return "".join(
        character if character.isprintable() or character == "\n" else ascii(character)[1:-1]
        for character in text
    )


def shorten(text: str, limit: int) -> str:
    """Cut the text to at most `limit` characters."""
    return text if len(text) <= limit else text[: limit - 3] + "..."


def counted(number: int, noun: str, plural: str = "") -> str:
    """Return "1 word" or "2,000 words"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
