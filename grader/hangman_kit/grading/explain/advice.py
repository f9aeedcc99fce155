"""What the grader says about the mistakes that it recognises by itself: (message, hint)."""

from hangman_kit.grading.judges.trial import Code, Failure
from hangman_kit.run.executor.slips import SLIPS, VAGUE
from hangman_kit.spec.cases import Case
from hangman_kit.spec.result import ANOTHER_VERSION, FITS_PUBLIC_ONLY, Diagnosis, Location

ADVICE = {
    # Seen in how the code ran.
    "syntax-error": (
        "Python cannot read this function: {subject}.",
        "Check the brackets, colons, quotes and indentation, there and on the line before.",
    ),
    "syntax-slip": (
        "Python cannot run your file until a slip of syntax is mended: {subject}.",
        "It was graded as if you had mended it.",
    ),
    "returns-nothing": (
        "Your function gives back None.",
        "Every way through the function must end in a `return` with the answer.",
    ),
    "never-ends": (
        "Your code gets stuck here, and never gives an answer.",
        "Ask what has to change for it to get further, and whether that does change.",
    ),
    "state-kept-between-calls": (
        "Something from one call or game is still there in the next.",
        "Look for a global, a class attribute or a default argument that you change.",
    ),
    "wrong-on-long-lists": (
        "Your code gives a wrong answer on a list of real size.",
        "Look for a limit on how much you read or keep, and for `is` between numbers.",
    ),
    "slow-with-many-words": (
        "For each word, this line goes through or copies a whole list of words again.",
        "On a list, `in`, `remove`, `insert`, `count` and `+` visit every item. One pass will do.",
    ),
    "slow-with-many-families": (
        "This line's work grows with the words times the families.",
        "One pass can put every word straight into its own family.",
    ),
    "slow-with-long-words": (
        "Your work multiplies with each extra letter, as when every possible pattern is tried.",
        "Start from the words that you have: only their patterns matter.",
    ),
    "never-cheats": (
        "Your game does not cheat: it keeps a smaller family, and never calls `{subject}`.",
        "On each guess, group the candidates and let that function say which family stays.",
    ),
    FITS_PUBLIC_ONLY: (
        "Your code is right for the public cases, and wrong for the same cases in other letters.",
        "Work the answer out from the arguments, not from the examples.",
    ),
    ANOTHER_VERSION: (
        "Your code fits another version of this assignment, and not this course's.",
        "Compare it with your own handout: the names, and each step of the tie rule.",
    ),
}
# Seen in an error, and confirmed in the code. These say what to change, so they need no hint.
ERRORS = {
    "breakpoint-left-in": "A `breakpoint()` is still in your code, and stops it here.",
    "stub-left-in": "`raise NotImplementedError` is still here, so the code below it never runs.",
    "line-left-out": "`{subject}` comes from this line, which could not run. See the warning.",
    "method-outside-the-class": "`{subject}` is no method: its `def` must line up with the others.",
    "misspelt-name": "Nothing is called `{subject}`, but something has almost that name.",
    "method-lacks-self": "The method `{subject}` does not take `self` as its first parameter.",
    "missing-self": "`{subject}` belongs to the object, but has no `self.` in front of it here.",
    "attribute-never-set": "Your object has no `{subject}` yet. Check that `__init__` sets it.",
    "attribute-hides-a-method": "An attribute is called `{subject}` too, and hides this method.",
    "read-only-property": "This line assigns to a property that can only be read.",
    "hides-a-builtin": "This makes `{subject}` a variable, which hides Python's `{subject}()`.",
    "fixed-path": "You open a file by a name of your own. Open the `path` that you are given.",
    "text-for-a-number": "This line mixes text with another kind of value. Convert one of them.",
}
# What a console did is told by its failure. Each has an id and a hint.
AS_ASKED = "Ask exactly the handout's questions, in its order, and read nothing else."
AGAIN = "After each game, ask whether to play again: y goes back to the length, and n returns."
UNTIL_GOOD = "Ask until the answer is good, and change nothing meanwhile."
TWO_ENDINGS = "A game ends in just two ways, and `status` knows both."
CONSOLE = {
    Code.EXTRA_LINE: (Code.EXTRA_LINE.value, AS_ASKED),
    Code.SKIPS_THE_COUNT: (Code.SKIPS_THE_COUNT.value, AS_ASKED),
    Code.SKIPS_A_NUMBER: ("console-skips-a-question", AS_ASKED),
    Code.OTHER_ORDER: (Code.OTHER_ORDER.value, AS_ASKED),
    Code.OTHER_YES: (Code.OTHER_YES.value, AS_ASKED),
    Code.REFUSES: ("console-refuses-a-good-answer", "Check the test that decides to ask again."),
    Code.CRASHES_ON_TEXT: ("console-crashes-on-text", UNTIL_GOOD),
    Code.CRASHES_ON_A_GUESS: ("console-crashes-on-a-bad-guess", UNTIL_GOOD),
    Code.CHARGES_FOR_A_GUESS: ("console-charges-for-a-bad-guess", UNTIL_GOOD),
    Code.GOES_ON: ("console-game-goes-on", TWO_ENDINGS),
    Code.ENDS_EARLY: ("console-ends-too-soon", TWO_ENDINGS),
    Code.DROPS_A_GUESS: ("console-drops-a-guess", "Until the game is over, play every guess."),
    Code.OTHER_GAME: ("console-ignores-the-lives", "Make each game from what was typed for it."),
    Code.SHOWS_THE_COUNT: ("console-ignores-the-count-answer", "Show it only after the answer y."),
    Code.LATE_BOARD: ("console-board-comes-late", "Show the board before you read a guess."),
    Code.DOES_NOT_ASK: ("console-plays-once", AGAIN),
    Code.NO_NEW_GAME: ("console-plays-once", AGAIN),
    Code.SKIPS_THE_QUESTIONS: ("console-asks-its-questions-once", AGAIN),
    Code.STARTS_UNASKED: ("console-never-asks-to-stop", AGAIN),
    Code.READS_ON: ("console-never-stops", AGAIN),
}


def console_advice(failure: Failure, case: Case) -> tuple[str, str]:
    """Return an id and a hint. Some depend on what was typed."""
    is_taken = failure.code == Code.TAKES_A_BAD_ANSWER or (
        failure.code == Code.FAULT and failure.fault and failure.fault.kind == "refused"
    )
    for game in case.games if is_taken else ():
        if game.bad_lengths or game.bad_lives:
            return f"console-accepts-{'no-lives' if game.bad_lives else 'any-length'}", UNTIL_GOOD
    if failure.code == Code.OTHER_GAME and len(case.games) > 1:
        return "console-keeps-the-last-game", "Start each game afresh, from all the words."
    return CONSOLE.get(failure.code, ("", ""))


def evident(name: str, part: str, subject: str = "", place: Location | None = None) -> Diagnosis:
    message, hint = ADVICE.get(name) or ((ERRORS | SLIPS | VAGUE)[name], "")
    return Diagnosis(name, part, message.replace("{subject}", subject), hint, location=place)
