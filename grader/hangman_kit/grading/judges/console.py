"""Judging `play` by what it reads and what it shows."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from hangman_kit.base.text import printable, shorten
from hangman_kit.grading.judges import screen
from hangman_kit.grading.judges.dialogue import Dialogue, Divergence
from hangman_kit.grading.judges.moments import Moment
from hangman_kit.grading.judges.script import BOARD, Dialect, Script, Showing
from hangman_kit.grading.judges.trial import Failure, Trial, failure_by, show_words
from hangman_kit.run.program import Job
from hangman_kit.run.replies import Fault, Outcome, Screen, show
from hangman_kit.spec.families import group
from hangman_kit.spec.result import Evidence, Location

EXCHANGES = 4  # shown from each end of a long dialogue
Screens = tuple[Screen, ...]


@dataclass(frozen=True)
class ConsoleTrial(Trial):
    """Types a whole session into `play`, in the dialect that it speaks."""

    dialect: Dialect = field(default_factory=Dialect)

    @cached_property
    def script(self) -> Script:
        return Script(self.case.games, self.dialect)

    def jobs(self) -> list[Job]:
        extras: dict[str, Any] = {"typed": [line.text for line in self.script.lines]}
        if "game" in self.lent:
            extras["states"] = dict(self._recorded_states())
        return [self.job("play", [self.name, self.case.games[0].word_text], **extras)]

    def _recorded_states(self) -> Iterator[tuple[str, Any]]:
        for game in self.case.games:
            history = f"{game.length} {game.lives} "
            yield str(game.length), game.states[0]
            for turn, state in zip(game.turns, game.states[1:], strict=True):
                if not turn.refused:
                    history += str(turn.guess).lower()
                    yield history, state

    def failures(self, outcomes: list[Outcome]) -> Iterator[Failure]:
        screens, result, lines = outcomes[0].dialogue, outcomes[0].reading(), self.script.lines
        fault = result if isinstance(result, Fault) else None
        if not screens or (fault and (fault.is_unwritten or fault.kind == "flood")):
            yield failure_by(fault or Fault("crash"), self.name, self._evidence("", (), 0))
            return
        if fault and fault.kind == "exit" and not self.case.must_return:
            fault = None
        texts = [screen.clean(one.text) for one in screens]
        if len(screens) > len(lines) + 1 and not any(texts[1:-1]) and not fault:
            yield from self._in_one_go(screens, texts[-1])
            return
        astray = Dialogue(lines, screens, fault, self.name).first_divergence()
        shown = [one for one in self.script.showings if not astray or one.last <= astray.reads]
        if astray and astray.symptom == "goes on":  # it never came to its last words
            shown = [one for one in shown if one.key in BOARD and one.key != "final_word"]
        unseen = [one for one in shown if one.is_wanted and not _is_shown(one, texts)]
        if astray:
            # Only a game that showed something right is known to have been in step so far.
            is_proved = any(one not in unseen and one.key != "status" for one in shown)
            yield self._astray(astray if is_proved else replace(astray, kind=""), screens, fault)
        for showing in unseen if not astray or astray.kind else ():
            failure = self._not_shown(showing, screens)
            rest = [one for one in shown if one.key == showing.key and one is not showing]
            is_first = showing.key == "pattern" and rest and showing.last < rest[0].last
            is_late = is_first and not any(one in unseen for one in rest)
            yield replace(failure, gist="late board") if is_late else failure
        if not astray and (count := _unwanted_count(self.script, texts)):
            problem = f"{self.name} shows the number of words left even when the answer was n."
            evidence = self._evidence(problem, screens, count.last)
            evidence = replace(evidence, location=_printer(screens, count))
            yield Failure("count", evidence, kind="shows-remaining", reads=count.last)

    def departure(self, seen: Outcome, dialect: Dialect) -> Failure:
        """Describe the read at which a game that speaks this dialect first leaves the script."""
        pairs = zip(self.script.lines, Script(self.case.games, dialect).lines, strict=False)
        index, line = next((n, ours) for n, (ours, theirs) in enumerate(pairs) if ours != theirs)
        problem = f"Here {self.name} must read {line.question}, which is {show(line.text)}."
        evidence = self._evidence(problem, seen.dialogue, index + 1)
        readers = [place for one in seen.dialogue[index : index + 1] for place in one.readers]
        evidence = replace(evidence, actual="", location=readers[-1] if readers else None)
        return Failure(dialect.id, evidence, kind=dialect.kind, reads=index + 1)

    def _astray(self, astray: Divergence, screens: Screens, fault: Fault | None) -> Failure:
        evidence = self._evidence(astray.problem, screens, astray.reads)
        if fault and not astray.problem:
            failure = failure_by(fault, self.name, replace(evidence, actual=""), astray.symptom)
            return replace(failure, kind=astray.kind, gist=astray.gist, reads=astray.reads)
        if fault and fault.type != "EOFError":
            evidence = replace(evidence, note=f"In the end {fault.message}, at {fault.location}.")
        readers = screens[astray.blamed].readers if astray.blamed >= 0 else ()
        if astray.kind:  # whether a game or a session goes on is decided outside any helper
            readers = readers[-1:]
        evidence = replace(evidence, location=next(iter(readers), None))
        return Failure(
            astray.symptom, evidence, kind=astray.kind, gist=astray.gist, reads=astray.reads
        )

    def _not_shown(self, showing: Showing, screens: Screens) -> Failure:
        kind, expected = f"shows-{showing.key}", str(showing.value)
        if showing.key == "status":
            kind, expected = f"ends-when-{showing.value}", ""
            problem = f"The game is {showing.value}, but {self.name} tells the player the opposite."
        elif showing.key == "final_word":
            expected = "one of " + show_words(showing.value)
            problem = f"After the loss, {self.name} did not show the word."
        else:
            expected = " ".join(showing.value[0]) if showing.key == "guessed" else expected
            problem = f"Before this guess, {self.name} did not show {BOARD[showing.key]}."
        evidence = self._evidence(problem, screens, showing.last)
        evidence = replace(evidence, expected=expected, location=_printer(screens, showing))
        return Failure(
            f"{showing.key} {showing.last}", evidence, kind=kind, gist=kind, reads=showing.last
        )

    def _in_one_go(self, screens: Screens, text: str) -> Iterator[Failure]:
        """With all the input read at once, only the order of the output can be checked."""
        unseen, place = [], 0
        for board in self.script.boards:  # nothing else proves that the lines were used
            if (place := screen.find("pattern", board.value, text, max(place, 0))) < 0:
                unseen.append(board)
        places = dict.fromkeys(BOARD, 0)
        for one in self.script.showings:
            if one.is_wanted and one.key in BOARD:
                start = places["pattern" if one.key == "final_word" else one.key]
                places[one.key] = screen.find(one.key, one.value, text, max(start, 0))
                unseen += [one] * (places[one.key] < 0)
        for showing in unseen:
            failure = self._not_shown(showing, screens)
            yield replace(failure, kind="") if showing in self.script.boards else failure
        if self._shows_impossible_boards(text):
            problem = f"{self.name} showed patterns that never come up in this game."
            yield Failure("impossible boards", self._evidence(problem, screens, len(screens) - 1))

    def _shows_impossible_boards(self, text: str) -> bool:
        """Catch output that holds every conceivable board, and so the right ones too."""
        games, blank = self.case.games, self.settings.rules.blank
        turns = [
            (n, turn) for n, game in enumerate(games) for turn in range(1, len(game.turns) + 1)
        ]
        real = {
            one for n, turn in turns for one in Moment(games, n, turn, self.settings).families()
        }
        decoys = {
            one for n, t in turns for one in group(games[n].words, games[n].letters(t), blank)
        }
        decoys = {one for one in decoys - real if blank in one and len(set(one)) > 2}
        return sum(screen.find("pattern", one, text) >= 0 for one in decoys) > len(decoys) / 2

    def _evidence(self, problem: str, screens: Screens, reads: int) -> Evidence:
        """Describe the session up to the moment when `reads` lines had been read."""
        lines, words = self.script.lines, self.case.games[0].words
        typed = [line.text if line.text.isalnum() else show(line.text) for line in lines]
        texts = [screen.ESCAPES.sub("", one.text[-600:]).strip() for one in screens]
        rows = [
            f"{printable(shorten(text.rpartition(chr(10))[2], 40))} {answer}  <- {line.purpose}"
            for text, answer, line in zip(texts[:reads], typed, lines, strict=False)
        ]
        if len(rows) > 2 * EXCHANGES + 1:
            rows[EXCHANGES:-EXCHANGES] = ["..."]
        given = [("words", show_words(words)), ("dialogue", "\n".join(map(str.lstrip, rows)))]
        shown = shorten(printable("".join(texts[reads : reads + 1])[-300:]), 300)
        return Evidence(
            problem,
            tuple(pair for pair in given if pair[1]),
            actual=(shown or "nothing was shown") if screens else "",
            snippet=f"{self.name}({words!r})\n# Type, one a line: {' '.join(typed)}",
        )


def _window(showing: Showing, texts: list[str]) -> str:
    return "\n".join(texts[showing.first : showing.last + 1])


def _is_shown(showing: Showing, texts: list[str]) -> bool:
    if showing.key == "status":  # the wording is free, so only the plain opposite is wrong
        told = screen.announces(_window(showing, texts))
        return not told or showing.value in told
    return screen.find(showing.key, showing.value, _window(showing, texts)) >= 0


def _printer(screens: Screens, showing: Showing) -> Location | None:
    """Return the print that mentions what is missing, else the line that then waits for input."""
    clue = {"remaining": "candidates", "status": "you "}.get(showing.key, showing.key)
    window = screens[showing.first : showing.last + 1]
    waiting = [place for one in window[-1:] for place in one.readers]
    printers = [place for one in window for place in one.printers if place not in waiting]
    for wanted in (clue, "pattern", "lives"):
        if found := [place for place in printers if wanted in place.code.lower()]:
            return found[-1]
    return waiting[-1] if waiting else None


def _unwanted_count(script: Script, texts: list[str]) -> Showing | None:
    """Extra prints are free, so a count is only a fault if n shows it as often as y does."""
    counts = [showing for showing in script.showings if showing.key == "remaining"]
    times = {True: 0, False: 0}
    for showing in counts:
        times[showing.is_wanted] += len(screen.showings(showing.value, _window(showing, texts)))
    unwanted = next((showing for showing in counts if not showing.is_wanted), None)
    return unwanted if 0 < times[True] <= times[False] else None
