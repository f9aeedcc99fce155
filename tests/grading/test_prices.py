"""What a bug costs, and that a price belongs to a rule."""

from dataclasses import replace

import pytest

from edits import SOLUTION, TIE_BUG, before, broken, diagnoses, edited, failed_parts, graded

CHOICE, NARROW = "min(families, key=rank)", "self.candidates = families[self.pattern]"
SIZE = "len(families[p])"
INLINE = "self.pattern = choose_family(families, letter)"
AGAIN, SELECT = 'if not ask_yes("Play again?"):', "if len(word) == length]"
LETTER = "(len(letter) == 1 and letter.isascii() and letter.isalpha())"

# For each band, some mistakes, each written in one or more ways.
BANDS = {
    (55, 75): {
        "never cheats": [
            (SELECT, f"{SELECT}[:1]"),
            (INLINE, "self.pattern = word_pattern(self.candidates[0], self.guessed)"),
        ],
        "smallest": [
            (CHOICE, f"min(families, key=lambda p: {SIZE})"),
            (CHOICE, "max(families, key=rank)"),
            (INLINE, f"self.pattern = min(families, key=lambda p: {SIZE})"),
        ],
        "ignores size": [(CHOICE, "max(families)"), (CHOICE, "next(iter(families))")],
        "always the miss": [(CHOICE, "min(families, key=lambda p: (letter in p, rank(p)))")],
    },
    (55, 88): {
        "a hit costs": [("if letter not in self.pattern:", "if True:")],
        "first place only": [
            (
                "if letter in guessed else BLANK for letter in word]",
                "if letter in guessed and word.find(letter) == i else BLANK "
                "for i, letter in enumerate(word)]",
            )
        ],
        "one word a family": [
            ("[]).append(word)", "[word])"),
            ("[]).append(word)", "[])[:] = [word]"),
        ],
        "wins at one": [("if BLANK not in self.pattern:", "if len(self.candidates) == 1:")],
        "a miss costs two": [
            ("self.lives -= 1\n        return", "self.lives -= 2\n        return")
        ],
        "never narrows": [(NARROW, "pass")],
    },
    (80, 90): {
        "an unfinished line in play": [("lengths = {len(word) for word in words}", "lengths =")],
        "an unfinished line in load_words": [("list(dict.fromkeys(words))", "list(")],
    },
    (95, 99): {
        "no colon in play": [
            ("    while True:\n        while (", "    while True\n        while ("),
            ("def play(words: list[Word]) -> None:", "def play(words)"),
        ],
        "open bracket": [("list(dict.fromkeys(words))", "list(dict.fromkeys(words)")],
        "curly quotes": [('encoding="utf-8"', "encoding=\u201cutf-8\u201d")],
    },
    (90, 96): {
        "no tie rule": [
            (CHOICE, f"max(families, key=lambda p: {SIZE})"),
            (CHOICE, f"max(reversed(families), key=lambda p: {SIZE})"),
            (INLINE, f"self.pattern = max(families, key=lambda p: {SIZE})"),
        ],
    },
    (93, 99.5): {
        "no play again": [
            (AGAIN, "if True:"),
            (AGAIN, "if False:"),
            (AGAIN, 'if ask_yes("Again?") or True:'),
        ],
        "no count": [
            ("if show_count:", "if False:"),
            ('ask_yes("Show how many words remain?")', "False"),
        ],
        "no word": [('print(f"The word was {game.final_word()}.")', "pass")],
    },
    (94, 99.5): {
        "latest": [(CHOICE, "min(families, key=lambda p: (rank(p)[:2], p))")],
        "no last step": [
            (CHOICE, "min(families, key=lambda p: rank(p)[:2])"),
            (CHOICE, "min(reversed(families), key=lambda p: rank(p)[:2])"),
        ],
    },
    (96, 99.5): {
        "blank line": [
            ("line.isascii() and line.isalpha()", 'all("a" <= c <= "z" for c in line)'),
            ("return list(dict.fromkeys(words))", 'return [*set(words), ""]'),
        ],
        "empty guess": [(LETTER, f'(letter == "" or {LETTER})')],
        "no z": [(LETTER, f'(letter.lower() != "z" and {LETTER})')],
        "seven lives": [("lives: int = 6", "lives: int = 7")],
        "after the end": [('raise ValueError("The game is over.")', "pass")],
        "no short words": [
            (
                "lengths = {len(word) for word in words}",
                "lengths = {len(w) for w in words if len(w) > 3}",
            )
        ],
    },
}
MISTAKES = {name: (band, ways) for band, each in BANDS.items() for name, ways in each.items()}


@pytest.mark.parametrize(("band", "ways"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_has_one_fair_price_however_it_is_written(course, band, ways):
    scores = [graded(edited(old, new), course).score for old, new in ways]
    assert band[0] <= min(scores) <= max(scores) <= band[1]
    assert max(scores) - min(scores) <= 1


def test_a_mistake_made_in_the_helper_and_in_the_class_stays_in_its_band(course):
    both = edited(INLINE, f"self.pattern = max(families, key=lambda p: {SIZE})", TIE_BUG)
    assert 90 <= graded(both, course).score < graded(TIE_BUG, course).score


def test_dropping_a_case_moves_no_price(course):
    fewer = replace(course, cases=tuple(c for c in course.cases if c.id != "choose-largest-last"))
    assert len(fewer.cases) < len(course.cases)
    assert graded(TIE_BUG, fewer).rules == graded(TIE_BUG, course).rules


@pytest.mark.parametrize(
    ("old", "new", "rules"),
    [
        ("return min(self.candidates)", "return min(", ["final-word"]),
        (
            'raise ValueError("The clock has stopped.")',
            "raise ValueError +",
            ["time-out", "time-out-after-the-end"],
        ),
    ],
)
def test_a_syntax_error_in_a_method_costs_only_that_method(course, old, new, rules):
    code = edited(old, new)
    result = graded(code, course)
    assert (broken(result), diagnoses(result)) == (rules, ["syntax-error"])
    assert result.broken()[0].location.code == new


STATUS = 'return "playing" if self.lives else "lost"'


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (STATUS, "raise NotImplementedError"),
        (STATUS, 'if not self.lives: return "lost"'),
        (STATUS, STATUS.replace("playing", "Playing")),
        (STATUS, STATUS.replace("self.", "")),
    ],
)
def test_a_status_that_stops_every_guess_costs_only_its_own_rules(course, old, new):
    code = edited(old, new)
    result = graded(code, course)
    assert (broken(result), result.score) == (["lose", "win", "whole-games"], 84.5)
    assert {rule.location.code for rule in result.broken()} == {new}
    assert [rule.follows for rule in result.broken()] == ["", "lose", "lose"]
    with_another_bug = graded(edited("letter = letter.lower()", "pass", code), course)
    assert set(broken(with_another_bug)) - set(broken(result)) >= {"upper-case-guess"}


def test_a_syntax_error_outside_any_function_costs_nothing(course):
    art = 'ART = """\nTop\nDefinitely not code\n"""\n'
    result = graded(SOLUTION + art + "print('hello'\nif x = 1:\n    pass\nlen(ART)", course)
    assert result.full_marks
    slips = [one.location.code for one in result.warnings if one.message.startswith("Syntax error")]
    assert slips == ["print('hello'", "if x = 1:"]


APPENDING = edited(
    "self.candidates = [word for word in words if len(word) == length]",
    "self.candidates = []\n        for word in words:\n"
    "            if len(word) == length:\n                self.candidates.append(word)",
)
HIT_COSTS = edited("if letter not in self.pattern:", "if True:")
OWN_STATE = edited("self.guessed = set()", "self.guessed, self.turns = set(), []", HIT_COSTS)
OWN_STATE = edited(
    "self.guessed.add(letter)", "self.guessed.add(letter); self.turns += letter", OWN_STATE
)
OWN_WORDS = HIT_COSTS.replace('"won"', '"win"').replace('"playing"', '"on"')


@pytest.mark.parametrize(
    "code",
    [
        edited(NARROW, "pass", APPENDING),
        edited("*sorted(game.guessed)", "*game.turns", OWN_STATE),
        edited("if not self.candidates:", "if len(self.candidates) < 9:")
        .replace("self.lives = lives", "self.lives, self.note = lives, 'Go'")
        .replace("        show_count =", "        print(game.note)\n        show_count ="),
        edited('raise ValueError(f"You have already guessed {letter}.")', "while True: pass"),
        SOLUTION + "class EvilHangman: pass",
    ],
    ids=["appends", "own state", "own attribute", "endless class", "empty class"],
)
def test_a_bug_in_the_class_costs_nothing_at_the_console(course, code):
    assert set(failed_parts(graded(code, course))) - {"speed"} == {"game"}


def test_the_console_is_judged_by_what_its_own_object_reports(course):
    refuses_quietly = edited(
        'raise ValueError("Guess one letter, a to z.")', "return -1", HIT_COSTS
    )
    relies_on_it = edited(
        "        except ValueError as refusal:\n            print(refusal)",
        "        except KeyError:\n            pass",
        refuses_quietly,
    )
    relies_on_it = edited(
        'raise ValueError(f"You have already guessed {letter}.")', "return -1", relies_on_it
    )
    assert failed_parts(graded(relies_on_it, course)) == ["game"]
    hides_the_lives = edited('print(f"Lives: {game.lives}")', "pass", relies_on_it)
    assert [r.id for r in graded(hides_the_lives, course).broken("play")] == ["console-lives"]


def test_a_helper_that_only_its_own_class_understands_costs_only_its_part(course):
    code = edited(CHOICE, f"{CHOICE}, 0")
    code = edited(INLINE, "self.pattern, _ = choose_family(families, letter)", code)
    assert failed_parts(graded(code, course)) == ["choose_family"]


@pytest.mark.parametrize("name", ["word_pattern", "word_families", "choose_family"])
@pytest.mark.parametrize("trouble", ["raise NotImplementedError", "return None", "os._exit(0)"])
def test_a_broken_helper_costs_its_part_and_the_whole_games(course, name, trouble):
    result = graded(before(name, trouble), course)
    others = [rule for rule in result.broken() if rule.part != name]
    assert [rule.id for rule in others if rule.part != "speed"] == ["whole-games"]
    assert {rule.follows for rule in others} <= {rule.id for rule in result.broken(name)}
    assert {part.id: part.score for part in result.parts}[name] == 0


@pytest.mark.parametrize(
    "code",
    [
        "def play(words): pass",
        "def play(words):\n    while True: input()",
        "def play(words): print(*range(40), *words, '----')",
    ],
)
def test_a_console_that_plays_no_game_earns_nothing(course, code):
    assert graded(SOLUTION + code, course, only=["play"]).score == 0


@pytest.mark.parametrize(
    ("old", "new", "rules"),
    [
        ('== "won" else', '!= "won" else', ["console-ends-when-lost", "console-ends-when-won"]),
        (
            'ask_number("Word length? ")',
            "int(t) if (t := input()).isdecimal() else 5",
            ["console-bad-length"],
        ),
    ],
)
def test_a_console_does_not_pass_by_luck(course, old, new, rules):
    assert broken(graded(edited(old, new), course)) == rules
