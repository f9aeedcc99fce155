"""What the grader says about the mistakes that it recognises by itself: (message, hint)."""

from hangman_kit.spec.result import ANOTHER_VERSION, FITS_PUBLIC_ONLY, Diagnosis, Location

DIALECT_HINT = "Ask exactly the handout's questions, in its order, and read nothing else."
ADVICE = {
    # Seen in how the code ran.
    "syntax-error": (
        "Python cannot read this function: {subject}.",
        "Check the brackets, colons, quotes and indentation, there and on the line before.",
    ),
    "syntax-slip": (
        "Your code has a slip of syntax.",
        "Make that change in your file. Running it yourself shows such a slip at once.",
    ),
    "returns-nothing": (
        "Your function gives back None. Perhaps it prints its answer, or has no `return`.",
        "The caller sees only what a function returns.",
    ),
    "never-ends": (
        "Your code gets stuck here, and never gives an answer.",
        "Ask what has to change for this loop to end, and whether it does change.",
    ),
    "state-kept-between-calls": (
        "Something from one call or game is still there in the next.",
        "Look for a global, a class attribute or a default argument that you change.",
    ),
    "depends-on-chance": (
        "Your answer depends on chance, through `random` or the order of a set.",
        "The rules decide every case, also a tie. A set has no order to rely on.",
    ),
    "wrong-on-long-lists": (
        "Your code is right on short lists, and wrong on long ones.",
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
    "console-refuses-a-good-answer": (
        "Your game asks this question again, although the answer is good.",
        "Check the test that decides whether to ask again.",
    ),
    "console-reads-an-extra-line": ("You read an extra line.", DIALECT_HINT),
    "console-skips-the-count-question": (
        "You do not ask whether to show how many words remain.",
        DIALECT_HINT,
    ),
    "console-asks-in-another-order": ("Your questions come in another order.", DIALECT_HINT),
    "console-wants-another-yes": ("Your game wants other words than y and n.", DIALECT_HINT),
    "console-plays-once": (
        "The player cannot always have another game.",
        "After each game, ask whether to play again. The answer y goes back to the length.",
    ),
    "console-asks-its-questions-once": (
        "After y you do not start again at the first question, which is the length.",
        "The questions belong inside the loop that plays again.",
    ),
    "console-never-asks-to-stop": (
        "You start a new game without asking whether to play again.",
        "Ask after each game, and return when the answer is n.",
    ),
    "console-never-stops": (
        "You go on reading after the answer n.",
        'Any text that is not empty counts as true. Compare the answer with "y".',
    ),
    "console-crashes-on-a-bad-guess": (
        "A guess that is refused crashes your game.",
        "`guess` raises ValueError for it. Be ready for that, and ask again.",
    ),
    "console-charges-for-a-bad-guess": (
        "A guess that should be asked for again costs a life or a turn, or ends the game.",
        "Just ask again, and change nothing.",
    ),
    "console-game-goes-on": (
        "Your loop goes on asking for guesses after the game is over.",
        "A game ends in two ways, and `status` knows both.",
    ),
    FITS_PUBLIC_ONLY: (
        "Your code is right for the public cases, and wrong for the same cases in other letters.",
        "Work the answer out from the arguments, not from the examples.",
    ),
    ANOTHER_VERSION: (
        "Your code fits another version of this assignment, and not this course's.",
        "Compare it with your own handout: the names, and each step of the tie rule.",
    ),
    # Seen in an error, and confirmed in the code.
    "breakpoint-left-in": (
        "A `breakpoint()` is still in your code, and stops it here.",
        "Take it out once you have finished debugging.",
    ),
    "stub-left-in": (
        "`raise NotImplementedError` is still here, so your code below it never runs.",
        "Delete that line.",
    ),
    "line-left-out": (
        "`{subject}` comes from this line, which could not run.",
        "The warning about that line says why.",
    ),
    "method-outside-the-class": (
        "`{subject}` is not a method of your class, because of how far it is indented.",
        "Its `def` must line up with that of `__init__`.",
    ),
    "misspelt-name": (
        "Nothing is called `{subject}`, but something has almost that name.",
        "Compare the two spellings letter by letter. `__init__` has two underscores on each side.",
    ),
    "method-lacks-self": (
        "The method `{subject}` does not take `self` as its first parameter.",
        "Python passes the object itself to every method, before the other arguments.",
    ),
    "missing-self": (
        "`{subject}` belongs to the object, but this line uses it without `self.` in front.",
        "Inside a method, a bare name is a local variable, or a function outside the class.",
    ),
    "attribute-never-set": (
        "Your object has no `{subject}` at this point.",
        "Check its spelling, and that `__init__` sets it with `self.` in front.",
    ),
    "attribute-hides-a-method": (
        "An attribute has the same name as the method `{subject}`, and hides it.",
        "Give the attribute another name.",
    ),
    "hides-a-builtin": (
        "This line makes `{subject}` a variable, so Python's own `{subject}()` is hidden.",
        "Give the variable another name.",
    ),
    "fixed-path": (
        "You open a file by a name of your own, which exists only on your computer.",
        "Open the `path` that you are given. The checks run in an empty folder.",
    ),
    "text-for-a-number": (
        "This line mixes text and a number.",
        "`input` always gives text. Turn it into a number before you compare or count with it.",
    ),
    # Seen in the code, and confirmed by a repair.
    "missing-call": (
        "`{subject}` is named here but never called, as its () are missing.",
        "Without the brackets you get the method itself, and not its result.",
    ),
    "or-with-a-bare-value": (
        "This condition has {subject} on its own beside `or` or `and`, which is always true.",
        "Each side needs a whole comparison of its own.",
    ),
    "is-for-equals": (
        "You compare with `is`, which asks whether two things are the very same object.",
        "Equal numbers and strings need not be the same object.",
    ),
    "error-not-raised": (
        "You make a ValueError here, but do not raise it.",
        "Use `raise`, not `return`. A returned error is an ordinary value.",
    ),
    "result-not-kept": (
        "The result of `{subject}` is thrown away on this line.",
        "It changes nothing, but gives back a new value, which you must keep.",
    ),
    "sum-not-kept": (
        "This line works out a new value for `{subject}`, but does not store it.",
        "A value changes only through an assignment.",
    ),
    "sign-after-equals": (
        "This line has its sign after the =, so it stores a number and does not add it.",
        "The sign of `+=` and `-=` comes first.",
    ),
    "result-not-returned": (
        "`{subject}` calls itself to ask again, but does not return what that call gives back.",
        "Without `return`, the caller gets None.",
    ),
    "if-for-while": (
        "You ask again with an `if`, so only one bad answer is caught.",
        "People may get it wrong twice running.",
    ),
    "compares-for-assigns": (
        "This line compares `{subject}` with ==, and stores nothing.",
        "One = assigns, and two compare.",
    ),
    "keeps-none": (
        "You use what `{subject}` gives back, which is None.",
        "That method changes the collection in place. Call it on a line of its own.",
    ),
    "removes-while-looping": (
        "You remove from `{subject}` while you loop over it, so the loop skips items.",
        "Build a new list of what you keep.",
    ),
    "returns-inside-the-loop": (
        "This `return` is inside the loop, so it ends the function after the first item.",
        "Check how far it is indented.",
    ),
    "prints-for-returns": (
        "You print your answer, and return nothing.",
        "The caller sees only what a function returns.",
    ),
    "shared-default": (
        "The default value of `{subject}` is made only once, so all calls share it.",
        "Make a new one inside the function.",
    ),
    "attribute-not-stored": (
        "You work out `{subject}` in a local variable, so `self.{subject}` is not updated.",
        "A local variable is gone when the method returns.",
    ),
}


def evident(name: str, part: str, subject: str = "", place: Location | None = None) -> Diagnosis:
    message, hint = ADVICE[name]
    return Diagnosis(name, part, message.replace("{subject}", subject), hint, location=place)
