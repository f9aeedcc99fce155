"""Finding the first point at which a console game leaves its script."""

from dataclasses import dataclass, replace

from hangman_kit.base.text import counted
from hangman_kit.grading.judges.script import AGAIN, GUESS, LENGTH, TypedLine
from hangman_kit.run.replies import Fault, Screen, show

CRASHES_ON_A_GUESS, CHARGES_FOR_A_GUESS = "crashes on a guess", "charges for a guess"
SKIPS_THE_QUESTIONS, STARTS_UNASKED = "skips the questions", "starts unasked"
NO_NEW_GAME = "no new game"


@dataclass(frozen=True)
class Divergence:
    """What went astray after `reads` lines. `blamed` is the read whose code to look at."""

    reads: int
    blamed: int
    symptom: str
    problem: str = ""  # empty for a fault, which speaks for itself
    kind: str = ""
    gist: str = ""


@dataclass(frozen=True)
class Dialogue:
    """A script's lines beside what the game did with them.

    Two reads are the same question if the same lines of code wait at both.
    """

    lines: list[TypedLine]
    screens: tuple[Screen, ...]
    fault: Fault | None
    name: str

    @property
    def reads(self) -> int:
        return len(self.screens) - 1

    @property
    def _first_guess(self) -> int:
        return next(number for number, line in enumerate(self.lines) if line.question == GUESS)

    def first_divergence(self) -> Divergence | None:
        for index, line in enumerate(self.lines[: max(self.reads - 1, 0)], 1):
            if line.question == AGAIN and (asked := self._skips_to(index)):
                problem = f"After {line.text}, {self.name} asks for {asked}, not for the length."
                return Divergence(index, index, SKIPS_THE_QUESTIONS, problem, "again")
        if self.reads == len(self.lines) and not self.fault:
            return None
        for index, line in enumerate(self.lines[1 : self.reads], 1):
            if line.question == AGAIN and self._is_a_guess(index):
                problem = f"The game is {line.ending}, but {self.name} asks for another guess."
                return self._unless_misled(
                    Divergence(index, index, "goes on", problem, _ends(line))
                )
            if line.question == AGAIN and self._starts_over(index):
                problem = f"After the game, {self.name} asks for a length, not whether to go on."
                return Divergence(index, index, STARTS_UNASKED, problem, "again")
            if self._is_refusal(index):
                good = self.lines[index - 1]
                problem = f"{self.name} asks again for {good.question} after {show(good.text)}."
                return Divergence(index, index - 1, f"refuses {good.question}", problem)
        return self._unless_misled(self._at_the_end())

    def _is_a_guess(self, index: int) -> bool:
        """Tell whether a read was made where the first guess was."""
        readers = self.screens[index].readers
        return index == self._first_guess or (
            bool(readers) and readers == self.screens[self._first_guess].readers
        )

    def _skips_to(self, index: int) -> str:
        """Return the later question with which a game that is in step starts its next, if any."""
        others = any(map(self._reads_as_a_guess, (*range(self._first_guess), index - 1)))
        if index == len(self.lines) or others or not self._reads_as_a_guess(index - 2):
            return ""
        if self._reads_as_a_guess(index):
            return GUESS
        asked = [line.question for line in self.lines[: self._first_guess]]
        alike = [n for n in range(len(asked)) if self._asks_alike(n, index)]
        return asked[alike[0]] if alike and alike[0] > asked.index(LENGTH) else ""

    def _starts_over(self, index: int) -> bool:
        """Tell whether the read after a game's last guess is made where the very first was."""
        is_same = self._is_the_same_read(0, index)
        return is_same and not self._is_a_guess(0) and self._is_a_guess(index - 1)

    def _is_refusal(self, index: int) -> bool:
        """Tell whether the good answer before this read was asked for again."""
        good = self.lines[index - 1]
        is_answered = good.question not in (GUESS, self.lines[index].question)
        is_misled = any(line.is_bad for line in self.lines[:index])
        return is_answered and not is_misled and self._is_the_same_read(index - 1, index)

    def _is_the_same_read(self, earlier: int, later: int) -> bool:
        then, now = self.screens[earlier], self.screens[later]
        return bool(now.readers) and then.readers == now.readers and _prompt(then) == _prompt(now)

    def _unless_misled(self, found: Divergence) -> Divergence:
        """Once a bad answer is taken for a good one, what goes wrong next depends on style."""
        read = self.lines[: found.reads]
        first = next((index for index, line in enumerate(read) if line.is_bad), None)
        if first is None or (found.kind and self._stays_in_step(first)):
            return found
        question, last = read[first].question, read[-1]
        if self.fault and last.is_bad and self.reads <= len(self.lines):
            if question == GUESS:
                gist = CRASHES_ON_A_GUESS if first == len(read) - 1 else "crashes on a later guess"
                return replace(found, gist=gist * (self.fault.kind == "refused"))
            if not last.text.lstrip("-").isdecimal():
                return replace(found, gist="crashes on text")
        bad = ", ".join(show(line.text) for line in read if line.is_bad)
        problem = f"{self.name} must ask again for {question} after {bad}, and loses step there."
        asks_again = first + 1 < self.reads and self._caller(first) == self._caller(first + 1)
        gist = "asks again in vain" if asks_again and not self.lines[first + 1].is_bad else ""
        if question == GUESS and not self.fault and self.reads < len(self.lines):
            gist = CHARGES_FOR_A_GUESS
        return Divergence(found.reads, first, "out of step", problem, gist=gist)

    def _caller(self, index: int) -> object:
        return self.screens[index].readers[-1:]

    def _stays_in_step(self, bad: int) -> bool:
        """Tell whether the game's last guess was read as a guess, and the one before a bad not."""
        guesses = [n for n, line in enumerate(self.lines) if line.question == GUESS]
        if guesses[-1] >= self.reads or not self._is_a_guess(guesses[-1]):
            return False
        return not self._is_a_guess(guesses[0] - 1)

    def _reads_as_a_guess(self, index: int) -> bool:
        """A later game may read its guesses by the same line, but call it from elsewhere."""
        return self._is_a_guess(index) or self._asks_alike(self._first_guess, index)

    def _asks_alike(self, earlier: int, later: int) -> bool:
        then, now = self.screens[earlier], self.screens[later]
        return then.readers[:1] == now.readers[:1] and _prompt(then) == _prompt(now) != ""

    def _at_the_end(self) -> Divergence:
        lines, reads, name = self.lines, self.reads, self.name
        if reads > len(lines):
            problem = f"{name} asked for more input after the last n, when it should have returned."
            return Divergence(len(lines), len(lines) - 1, "reads on", problem, "again")
        has_asked = bool(reads) and lines[reads - 1].question == AGAIN
        is_over = not has_asked and lines[reads].question == AGAIN
        if self.fault:
            kind = "again" if has_asked else _ends(lines[reads]) if is_over else ""
            return Divergence(reads, reads - 1, f"{reads} ", "", kind * (self.fault.kind != "exit"))
        if has_asked:
            problem = f"After {lines[reads - 1].text}, {name} returned, and started no new game."
            return Divergence(reads, reads - 1, NO_NEW_GAME, problem, "again")
        if is_over and self._reads_as_a_guess(reads - 1):
            problem = f"After the game, {name} returned without asking whether to play again."
            return Divergence(reads, reads - 1, "does not ask", problem, "again")
        left = counted(len(lines) - reads, "line")
        problem = f"{name} ended with {left} of input to read, starting at {lines[reads].question}."
        ending = next((line for line in lines[reads : reads + 2] if line.question == AGAIN), None)
        return Divergence(
            reads, reads - 1, f"ends {reads}", problem, _ends(ending) if ending else ""
        )


def _ends(again: TypedLine) -> str:
    return f"ends-when-{again.ending}"


def _prompt(screen: Screen) -> str:
    return screen.text.rstrip().rpartition("\n")[2]
