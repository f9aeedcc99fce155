"""Judging `play` by what it reads and what it shows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from hangman_kit.base.text import counted, printable, shorten
from hangman_kit.grading.judging import screen
from hangman_kit.grading.judging.families import families_at, stencil
from hangman_kit.grading.judging.lending import Lender
from hangman_kit.grading.judging.trial import Failure, Trial, Verdict, failure_by, show, show_words
from hangman_kit.run.replies import Fault, read_outcome
from hangman_kit.spec.cases import Game
from hangman_kit.spec.result import Evidence

PAUSES = 600  # seconds of `time.sleep` that a session may ask for
EXCHANGES = 3  # shown from each end of a long dialogue
BOARD = {
    "pattern": "the pattern",
    "lives": "the lives left",
    "guessed": "the letters guessed",
    "remaining": "the number of words left",
    "final_word": "the word",
}


@dataclass(frozen=True)
class Sight:
    """Something that must be shown after line `first - 1` is read, and before line `last` is."""

    key: str
    value: Any
    first: int
    last: int
    is_wanted: bool = True  # the count is not, if the answer was n


class Session:
    """The lines to type, each with its purpose, and what must be shown between them."""

    def __init__(self, games: tuple[Game, ...]) -> None:
        self.games = games
        self.lines: list[tuple[str, str]] = []
        self.sights: list[Sight] = []
        self.boards: list[Sight] = []  # the pattern before each guess, checked or not
        for number, game in enumerate(games, 1):
            self._add_game(game)
            self.lines.append(("y" if number < len(games) else "n", "whether to play again"))

    def _add_game(self, game: Game) -> None:
        self.lines += [(line, "a length that is no good") for line in game.bad_lengths]
        self.lines.append((str(game.length), "the length"))
        self.lines += [(line, "a number of lives that is no good") for line in game.bad_lives]
        self.lines.append((str(game.lives), "the lives"))
        first = len(self.lines)
        self.lines.append(("y" if game.count else "n", "whether to show the count"))
        board = game.start
        for number, turn in enumerate(game.turns):
            for key, value in board.items():
                if key == "guessed":  # a hit is on the board already
                    value = (
                        value,
                        sorted(set(value) - set(game.states[number].get("pattern", ""))),
                    )
                if key in BOARD:
                    is_wanted = key != "remaining" or game.count
                    self.sights.append(Sight(key, value, first, len(self.lines), is_wanted))
            if not turn.refused and (pattern := game.states[number].get("pattern")):
                self.boards.append(Sight("pattern", pattern, first, len(self.lines)))
            self.lines.append((str(turn.guess), "a guess to refuse" if turn.refused else "a guess"))
            board, first = {} if turn.refused else turn.expect, len(self.lines)
        if "final_word" in board:
            self.sights.append(Sight("final_word", board["final_word"], first, first))

    def symptom(self, exact: str) -> str:
        """After a bad number is accepted, what goes wrong next depends on style alone."""
        has_bad_number = any(game.bad_lengths or game.bad_lives for game in self.games)
        return "out of step" if has_bad_number else exact

    def evidence(self, problem: str, screens: list[str], reads: int) -> Evidence:
        """Describe the session up to the moment when `reads` lines had been read."""
        typed = [line if line.isalnum() else show(line) for line, _ in self.lines]
        given = [("words", show_words(self.games[0].words)), ("typed", " ".join(typed[:reads]))]
        given.append(("dialogue", self._dialogue(screens[:reads], typed)))
        shown = "".join(screens[reads : reads + 1]).strip()
        return Evidence(
            problem,
            tuple(pair for pair in given if pair[1]),
            actual=shorten(printable(screen.ESCAPES.sub("", shown[-300:])), 300)
            or "nothing was shown",
            snippet=f"play({self.games[0].words!r})\n# Type, one a line: {' '.join(typed)}",
        )

    def _dialogue(self, screens: list[str], typed: list[str]) -> str:
        """Set each prompt beside what its answer was meant for, which shows an extra question."""
        prompts = [screen.ESCAPES.sub("", text).strip().rpartition("\n")[2] for text in screens]
        rows = [
            f"{printable(shorten(prompt, 40))} {line}  <- {purpose}".lstrip()
            for prompt, line, (_, purpose) in zip(prompts, typed, self.lines, strict=False)
        ]
        if len(rows) > 2 * EXCHANGES + 1:
            rows[EXCHANGES:-EXCHANGES] = ["..."]
        return "\n".join(rows) if any(prompts) else ""


def judge_session(trial: Trial) -> Verdict:
    """Type a whole session into `play`."""
    session = Session(trial.case.games)
    typed = "".join(f"{line}\n" for line, _ in session.lines).encode("utf-8", "replace")
    reply = trial.program.request(
        "play",
        [session.games[0].word_text, typed],
        trial.seconds,
        seed=trial.seed,
        pauses=PAUSES,
        answer=Lender(session.games, trial.stand_ins),
    )
    if reply.fault or reply.value["flooded"]:
        evidence = replace(session.evidence("", [], len(session.lines)), actual="")
        return Verdict(failure_by(reply.fault or Fault("flood"), "play", evidence))
    fault = read_outcome(reply.value, trial.program.source).fault
    if fault and fault.kind == "exit" and not trial.case.must_return:
        fault = None
    return Verdict(next(_failures(session, reply.value["screens"], fault), None))


def _failures(session: Session, screens: list[str], fault: Fault | None) -> Iterator[Failure]:
    reads, lines = len(screens) - 1, len(session.lines)
    in_one_go = not reads or (reads > lines and not any(screens[1:-1]))
    if reads > lines and not in_one_go:
        problem = "play asked for more input after the last n, when it should have returned."
        yield Failure(session.symptom("reads on"), session.evidence(problem, screens, lines))
    if fault:
        evidence = replace(session.evidence("", screens, reads), actual="")
        failure = failure_by(fault, "play", evidence, f"{reads} ")
        if not failure.is_unwritten and not _is_crash_on_text(session, reads, fault):
            failure = replace(failure, symptom=session.symptom(failure.symptom))
        yield failure
    if reads < lines and not in_one_go:
        problem = f"play ended with {counted(lines - reads, 'line')} of input still to read."
        evidence = session.evidence(problem, screens, reads)
        evidence = replace(evidence, expected=f"to read {session.lines[reads][1]}")
        yield Failure(session.symptom(f"ends {reads}"), evidence)
    texts = [screen.clean(text) for text in screens]
    unseen = _unseen_in_stream(session, texts[-1]) if in_one_go else _unseen(session, texts)
    for sight in unseen:
        moment = "After the loss" if sight.key == "final_word" else "Before this guess"
        problem = f"{moment}, play did not show {BOARD[sight.key]}."
        evidence = session.evidence(problem, screens, sight.last)
        if in_one_go:
            evidence = replace(evidence, actual=session.evidence("", screens, reads).actual)
        yield Failure(f"{sight.key} {sight.last}", replace(evidence, expected=_spell(sight)))
    if in_one_go and _shows_impossible_boards(session, texts[-1]):
        problem = "play showed patterns that never come up in this game."
        yield Failure("impossible boards", session.evidence(problem, screens, reads))
    if not in_one_go and (count := _unwanted_count(session, texts)):
        problem = "play shows the number of words left even when the answer was n."
        yield Failure("count", session.evidence(problem, screens, count.last))


def _is_crash_on_text(session: Session, reads: int, fault: Fault) -> bool:
    """Tell whether a ValueError came straight after a length or lives that is no number."""
    bad = {line for game in session.games for line in (*game.bad_lengths, *game.bad_lives)}
    last = session.lines[reads - 1][0] if 0 < reads <= len(session.lines) else "0"
    return fault.kind == "refused" and last in bad and not last.lstrip("-").isdecimal()


def _window(sight: Sight, texts: list[str]) -> str:
    return "\n".join(texts[sight.first : sight.last + 1])


def _unseen(session: Session, texts: list[str]) -> Iterator[Sight]:
    for sight in session.sights:
        if sight.is_wanted and screen.find(sight.key, sight.value, _window(sight, texts)) < 0:
            yield sight


def _unseen_in_stream(session: Session, text: str) -> Iterator[Sight]:
    """With all the input read at once, only the order of the output can be checked."""
    # Nothing proves that the lines were read, but for the boards that they lead to.
    place = 0
    for sight in session.boards:
        if (place := screen.find("pattern", sight.value, text, place)) < 0:
            yield sight
    places = dict.fromkeys(BOARD, 0)
    for sight in session.sights:
        if sight.is_wanted:
            start = places["pattern" if sight.key == "final_word" else sight.key]
            places[sight.key] = screen.find(sight.key, sight.value, text, start)
            if places[sight.key] < 0:
                yield sight


def _shows_impossible_boards(session: Session, text: str) -> bool:
    """Catch output that holds every conceivable board, and so the right ones too."""
    turns = [(game, turn) for game in session.games for turn in range(1, len(game.turns) + 1)]
    real = {shown for game, turn in turns for shown in families_at(game, turn)}
    decoys = {
        word.translate(stencil(game.letters(turn))) for game, turn in turns for word in game.words
    }
    decoys = {shown for shown in decoys - real if "-" in shown and len(set(shown)) > 2}
    shown = sum(screen.find("pattern", decoy, text) >= 0 for decoy in decoys)
    return shown > len(decoys) / 2


def _unwanted_count(session: Session, texts: list[str]) -> Sight | None:
    """Extra prints are free, so a count is only a fault if n shows it as often as y does."""
    counts = [sight for sight in session.sights if sight.key == "remaining"]
    times = {True: 0, False: 0}
    for sight in counts:
        times[sight.is_wanted] += len(screen.showings(sight.value, _window(sight, texts)))
    unwanted = next((sight for sight in counts if not sight.is_wanted), None)
    return unwanted if 0 < times[True] <= times[False] else None


def _spell(sight: Sight) -> str:
    if sight.key == "final_word":
        return "one of " + show_words(sight.value)
    return " ".join(sight.value[0]) if sight.key == "guessed" else str(sight.value)
