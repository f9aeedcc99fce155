"""The rules of the game that a course may change, and the words in which they are stated."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TieStep:
    """One way to thin out families of equal size.

    Students receive this module, so the code that applies a step is in `course.ties`.
    """

    id: str
    keeps: str  # completes "A tie goes to the family ..."
    is_final: bool = False  # it leaves no tie, so a list of steps ends in it


TIE_STEPS = {
    step.id: step
    for step in (
        TieStep("miss", "without the letter"),
        TieStep("fewer", "that shows the letter fewer times"),
        TieStep("more", "that shows the letter more times"),
        TieStep("earliest", "that shows the letter earliest", is_final=True),
        TieStep("latest", "that shows the letter latest", is_final=True),
        TieStep("alphabetical", "with a blank where the patterns first differ", is_final=True),
        TieStep("any", "of your choice, among the largest", is_final=True),
    )
}
BLANKS = ("-", "_", "*", ".", "?", "#", "~", "+", "=")
REPEATS = ("refused", "costs-a-life")


@dataclass(frozen=True)
class GameRules:
    """The `rules:` of `assignment.yaml`.

    Where a repeat costs a life, it changes nothing else, and `guess` returns 0.
    """

    ties: tuple[str, ...] = ("miss", "fewer", "earliest")
    blank: str = "-"
    lives: int = 6
    repeat: str = "refused"
    clock: bool = True

    @property
    def steps(self) -> tuple[TieStep, ...]:
        return tuple(TIE_STEPS[name] for name in self.ties)

    @property
    def deciding_steps(self) -> tuple[TieStep, ...]:
        """The steps that can settle a tie. Once one has counted the letter, only the last can."""
        counting = [place for place, name in enumerate(self.ties) if name in ("fewer", "more")]
        return (*self.steps[: counting[0] + 1], self.steps[-1]) if counting else self.steps

    @property
    def repeat_costs_a_life(self) -> bool:
        return self.repeat == "costs-a-life"
