"""The errors that are a person's to fix."""


class KitError(Exception):
    """A wrong call or an unusable file. The message names the file and the cause."""


class UnreadableSubmission(KitError):
    """No single piece of code can be taken from a submission, so a person must look."""
