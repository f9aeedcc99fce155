"""Each mistake gets the student's own line, and a name only once that is confirmed."""

import pytest

from edits import SOLUTION, TIE_BUG, before, broken, diagnoses, edited, graded, line_of

NARROW = "self.candidates = families[self.pattern]"
PATTERN = 'return "".join([letter if letter in guessed else BLANK for letter in word])'
REFUSAL = 'raise ValueError("Guess one letter, a to z.")'
# The name, the edit, and how the line that it points to starts.
SLIPS = [
    ("missing-self", "self.guessed.add(letter)", "guessed.add(letter)", "guessed.add"),
    ("attribute-not-stored", NARROW, NARROW[5:], "candidates ="),
    ("missing-call", "letter = letter.lower()", "letter = letter.lower", "letter = letter"),
    ("result-not-kept", "letter = letter.lower()", "letter.lower()", "letter.lower()"),
    ("error-not-raised", REFUSAL, REFUSAL.replace("raise", "return"), "return ValueError"),
    (
        "sum-not-kept",
        "self.lives -= 1\n        return",
        "self.lives - 1\n        return",
        "self.lives - 1",
    ),
    ("or-with-a-bare-value", '.strip().lower().startswith("y")', ' == "y" or "Y"', "return input("),
    (
        "removes-while-looping",
        NARROW,
        "for w in self.candidates: "
        "word_pattern(w, self.guessed) == self.pattern or self.candidates.remove(w)",
        "for w in",
    ),
    (
        "returns-inside-the-loop",
        "    return families",
        "        return families",
        "return families",
    ),
    ("prints-for-returns", PATTERN, f"print({PATTERN[7:]})", "print("),
    (
        "keeps-none",
        "return list(dict.fromkeys(words))",
        "words = list(set(words))\n    return words.sort()",
        "return words",
    ),
    (
        "shared-default",
        "guessed: set[str]) -> Families:",
        "guessed: set[str], families={}):",
        "def word_families",
    ),
    ("upper-limit", "int(answer) > 0:", "0 < int(answer) <= 10:", "if answer.isdecimal()"),
    ("missing-f", 'print(f"The word was', 'print("The word was', 'print("The word'),
    (
        "catches-another-error",
        "except ValueError as refusal",
        "except KeyError as refusal",
        "except",
    ),
    ("dictionary-for-a-set", "self.guessed = set()", "self.guessed = {}", "self.guessed"),
    ("misspelt-attribute", NARROW, NARROW.replace("candi", "cani"), "self.canidates"),
    ("prints-for-raises", REFUSAL, "print('One letter!')", "print('One"),
    ("breakpoint-left-in", PATTERN, f"breakpoint()\n    {PATTERN}", "breakpoint()"),
    ("fixed-path", "open(path,", 'open("/Users/example/words.txt",', "with open("),
    (
        "method-outside-the-class",
        "    def final_word(self) -> Word:",
        "def final_word(self):",
        "def final_word",
    ),
    ("hides-a-builtin", "def load_words", "list = ['a']\ndef load_words", "list = "),
    ("hides-a-builtin", PATTERN, f"len = len(word)\n    {PATTERN}", "len = "),
    ("stub-left-in", PATTERN, f"raise NotImplementedError\n    {PATTERN}", "raise"),
    ("line-left-out", 'BLANK = "-"', "from signs import BLANK", "from signs"),
    ("attribute-never-set", "self.lives = lives", "pass", "def __init__"),
    ("attribute-not-stored", "self.lives = lives", "lives = lives", "lives = lives"),
    ("returns-nothing", "    return families\n", "", "def word_families"),
    ("method-outside-the-class", "    def time_out(", "def time_out(", "def time_out"),
    ("misspelt-name", "def __init__", "def _init_", "def _init_"),
    ("misspelt-name", "def word_pattern", "def wordpattern", "def wordpattern"),
    ("method-lacks-self", "def final_word(self)", "def final_word()", "def final_word"),
    (
        "attribute-hides-a-method",
        "self.lives = lives",
        "self.status = 'playing'; self.lives = lives",
        "def status",
    ),
    ("text-for-a-number", 'ask_number("Lives? ")', 'input("Lives? ")', "if lives < 1"),
    (
        "console-reads-an-extra-line",
        "    lengths = {",
        "    input('Name? ')\n    lengths = {",
        "input('Name",
    ),
    ("console-wants-another-yes", '.strip().lower().startswith("y")', ' == "Y"', "return input("),
    (
        "console-refuses-a-good-answer",
        'ask_number("Lives? ")',
        "next(n for n in iter(lambda: int(input('Lives? ')), 0.5) if n < 0)",
        "game = EvilHangman",
    ),
]


@pytest.mark.parametrize(("name", "old", "new", "line"), SLIPS, ids=[slip[0] for slip in SLIPS])
def test_an_ordinary_slip_is_named_at_its_line(course, name, old, new, line):
    code = edited(old, new)
    if name == "shared-default":
        code = edited("families: Families = {}", "pass", code)
    first = graded(code, course).diagnoses[0]
    assert (first.id, line_of(code, first.location)[: len(line)]) == (name, line)


@pytest.mark.parametrize("step", ["  ", "\t", "        "])
def test_a_stub_above_the_code_is_named_under_any_indentation(course, step):
    start, stub = "def word_pattern(word, guessed):", "raise NotImplementedError"
    above = f"{SOLUTION}\n{start}\n{step}{stub}\n{step}{PATTERN}\n"
    inside = f"{SOLUTION}\n{start}\n{step}if guessed:\n{step * 2}{stub}\n{step}{PATTERN}\n"
    assert "stub-left-in" in diagnoses(graded(above, course))
    assert "stub-left-in" not in diagnoses(graded(inside, course))


def test_a_suspect_that_is_innocent_is_not_named(course):
    harmless = edited("    def rank(", "    letter.lower()\n    def rank(", TIE_BUG)
    assert diagnoses(graded(harmless, course)) == ["tie-by-dict-order"]


def test_questions_in_another_order_cost_one_rule(course):
    code = edited('        show_count = ask_yes("Show how many words remain?")\n', "")
    code = edited(
        "        while (length :=",
        '        show_count = ask_yes("Count?")\n        while (length :=',
        code,
    )
    result = graded(code, course)
    assert (result.score, diagnoses(result)) == (98.5, ["console-asks-in-another-order"])


def test_many_mistakes_are_each_named_beside_the_others(course):
    code = TIE_BUG
    for old, new in (
        ("if letter in self.guessed:", "if letter in self.guessed - set(self.pattern):"),
        (
            "len(letter) == 1 and letter.isascii() and letter.isalpha()",
            "letter == '' or len(letter) == 1 and letter.isascii() and letter.isalpha()",
        ),
        ("if len(word) == length]", "if len(word) >= length]"),
        ("line.isascii() and line.isalpha()", "line.isalpha()"),
        ("return list(dict.fromkeys(words))", "return words"),
        ("    lengths = {", "    input('Press Enter')\n    lengths = {"),
        ('print(f"Lives: {game.lives}")', "pass"),
    ):
        code = edited(old, new, code)
    assert set(diagnoses(graded(code, course))) - {"start-accepts-any-length", "harmful-line"} == {
        "load-keeps-accents",
        "load-keeps-repeats",
        "tie-by-dict-order",
        "start-ignores-the-length",
        "guess-check-by-substring",
        "repeated-hit-is-accepted",
        "console-reads-an-extra-line",
        "console-hides-the-lives",
    }


def test_a_wrong_value_is_followed_into_a_helper(course):
    code = edited("return self.pattern.count(letter)", "return places(self.pattern)")
    code += "def places(pattern):\n    shown = len(pattern)\n    return shown\n"
    assert line_of(code, graded(code, course).broken()[0].location) == "shown = len(pattern)"


def test_an_attribute_is_traced_to_the_line_that_set_it_with_its_values(course):
    code = edited(
        "self.lives -= 1\n        return", "print('ouch'); self.lives -= 2\n        return"
    )
    result = graded(code, course)
    evidence = result.failures()[0].evidence
    assert line_of(code, evidence.location) == "print('ouch'); self.lives -= 2"
    assert (("self.lives", "4"),) in [step.changes for step in evidence.trace]
    assert {step.function for step in evidence.trace} == {"guess", "status"}
    assert (result.score, diagnoses(result)) == (81, ["miss-costs-too-much"])
    assert evidence.printed.startswith("ouch")


def test_a_function_that_raised_is_not_said_to_return(course):
    trace = (
        graded(edited("line.strip().lower() for", "line.nothing() for"), course)
        .failures()[0]
        .evidence.trace
    )
    assert [step.outcome for step in trace if step.outcome] == ["raises AttributeError"]


def test_methods_that_are_still_to_write_are_each_named_once(course):
    code = (
        SOLUTION + "def guess(self, letter): raise NotImplementedError\nEvilHangman.guess = guess"
    )
    assert {rule.reason for rule in graded(code, course).broken("game")} == {
        "`guess` is not written yet."
    }


def test_prints_are_capped(course):
    noisy = before("word_pattern", "print('x' * 10**6); return ''")
    assert 0 < len(graded(noisy, course).failures()[0].evidence.printed) <= 500


def test_correct_work_is_not_traced(course):
    watchful = before("word_pattern", "assert not sys.gettrace()")
    assert graded(watchful, course).full_marks


def test_a_game_that_never_cheats_is_not_told_about_indentation(course):
    honest = "self.pattern = word_pattern(self.candidates[0], self.guessed)"
    result = graded(edited("self.pattern = choose_family(families, letter)", honest), course)
    assert result.broken()[0].id == "game-keeps-the-largest"
    assert line_of(SOLUTION, result.broken()[0].location).startswith("self.pattern = ")
    assert diagnoses(result) == ["never-cheats"]
    assert "indent" not in " ".join(found.message + found.hint for found in result.diagnoses)


def test_a_lax_guard_is_not_placed_in_another_faulty_function(course):
    choice = "if len(families) > 1: pass\n    return max(families, key=lambda p: len(families[p]))"
    code = edited("return min(families, key=rank)", choice)
    code = code.replace("len(letter) == 1 and letter.isascii()", "letter.isascii()")
    [rule] = [one for one in graded(code, course).broken() if one.id == "refuse-not-one"]
    assert "letter.isalpha()" in line_of(code, rule.location)


def test_a_return_inside_a_with_block_is_given_its_own_line(course):
    code = edited("lines = [line.strip().lower() for line in file]", "return file.read().split()")
    assert line_of(code, graded(code, course).broken()[0].location).startswith("return file")


def test_a_second_game_that_skips_the_length_is_not_blamed_on_the_yes(course):
    asked = 'while (length := ask_number("Word length? ")) not in lengths:'
    code = edited(asked, asked.replace("while", "while not length and"))
    code = code.replace("    lengths = {", "    length = 0\n    lengths = {")
    result = graded(code, course)
    assert broken(result)[0] == "console-again"
    assert "console-wants-another-yes" not in diagnoses(result)


@pytest.mark.parametrize("lines", ["file.readlines()[1:]", "file.readlines()[:-1]"])
def test_a_lost_first_or_last_line_is_charged_once(course, lines):
    result = graded(edited("for line in file]", f"for line in {lines}]"), course)
    assert broken(result)[0] == "read-each-line"
    assert result.score >= 96


def test_a_wrong_status_that_comes_of_a_wrong_board_is_no_further_cause(course):
    grown = "self.pattern = choose_family(families, letter)\n        " + NARROW
    code = edited(grown, grown + "\n        self.pattern = (self.pattern + '-' * 3)[::-1] + '-'")
    assert len({rule.follows or rule.id for rule in graded(code, course).broken("game")}) == 1


def test_the_edits_that_are_tried_leave_no_warning(course):
    code = edited("self.guessed = set()", "self.guessed = SHARED; self.guessed.clear()")
    result = graded("SHARED = set()\n" + code, course, only=["game"])
    assert result.broken() and not result.warnings
