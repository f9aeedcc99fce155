"""Courses with other rules and names, made from their settings alone."""

import doctest
import json
import re
from dataclasses import replace
from itertools import permutations, product
from random import Random

import pytest
import yaml

from courses import (
    NAMES,
    RULES,
    add_settings,
    append,
    change,
    contents,
    graded,
    hangman,
    starter_of,
    written_apart,
)
from edits import SOLUTION
from hangman_kit import load_course, record
from hangman_kit.authoring.record import drawing
from hangman_kit.authoring.record.warnings import warnings
from hangman_kit.authoring.stock import render
from hangman_kit.authoring.texts.handout import filled_handout
from hangman_kit.authoring.texts.notebook import student_notebook
from hangman_kit.authoring.texts.presets import TIE_RULES
from hangman_kit.authoring.texts.starter import starters
from hangman_kit.authoring.texts.tie_cases import distinct_mistakes, ties_by_step
from hangman_kit.base.locations import KIT
from hangman_kit.course.ties import decide
from hangman_kit.spec.cases import Case
from hangman_kit.spec.game import GameRules

FINALS = ["earliest", "latest", "alphabetical", "any"]
OPENINGS = [list(one) for n in range(3) for one in permutations(["miss", "fewer", "more"], n)]
PATTERNS = ["".join(places) for places in product("e-", repeat=4)]


def choices(ties):
    """Return what these steps keep of every pair of patterns, offered in both orders."""
    exec(written_apart({"ties": list(ties)}), names := {})
    pairs = permutations(PATTERNS, 2)
    return tuple(names["choose_family"](dict.fromkeys(pair, "w"), "e") for pair in pairs)


def drawn(seed):
    chance = Random(seed)
    rules = {
        "ties": [*chance.choice(OPENINGS), FINALS[seed % 4]],
        "blank": chance.choice("_*.?#~+="),
        "lives": chance.choice([1, 3, 7, 26]),
        "repeat": ["refused", "costs-a-life"][seed % 2],
        "clock": seed % 4 < 2,
    }
    return rules, {part: f"{name[:4]}{n}_{seed}" for n, (part, name) in enumerate(NAMES.items())}


def neighbours(rules):
    """Yield settings that differ from these in one thing that a right answer depends on."""
    *opening, final = rules["ties"]
    others = [[*opening, other] for other in FINALS]
    others += [[*opening[:n], *opening[n + 1 :], final] for n in range(len(opening))]
    others += [[*opening[::-1], final]]
    for ties in others:
        # Under `any`, what matters is whether the steps before it are obeyed.
        ends = [["earliest"], ["alphabetical"]] if final == "any" else [[final]]
        allowed = zip(*(choices([*opening, *end]) for end in ends), strict=True)
        if any(kept not in right for kept, right in zip(choices(ties), allowed, strict=True)):
            yield {"ties": ties}
    yield {"blank": "-"}
    yield {"lives": 6}
    yield {"repeat": "refused" if rules["repeat"] != "refused" else "costs-a-life"}
    yield from [{"clock": False}] * rules["clock"]


@pytest.mark.parametrize("seed", range(4))
def test_everything_follows_the_settings(seed, own, capsys, monkeypatch):
    rules, names = drawn(seed)
    add_settings(own, rules=rules, names=names)
    assert hangman("record", "--course", own.root) == 0
    assert "Warning" not in capsys.readouterr().out
    course = load_course(own.root)

    right = written_apart(rules, names)
    assert graded(right, course).full_marks
    for other in neighbours(rules):
        part = "choose_family" if "ties" in other else "game"
        result = graded(written_apart(rules | other, names), course, only=[part])
        assert result.status == "graded" and result.score < result.max_score, other

    handout, starter = filled_handout(own), starter_of(own)
    cells = ["".join(cell["source"]) for cell in json.loads(student_notebook(course))["cells"]]
    titles = [rule.title + rule.hint for part in course.settings.parts for rule in part.rules]
    prose = [own.extra_credit.read_text(), own.root.joinpath("families.svg").read_text()]
    received = "\n".join(
        [handout, *starters(own, course.settings).values(), *cells, *prose, *titles]
        + [case.title for case in course.cases if not case.title.startswith("A larger family")]
    )
    received = re.sub(r'check\("\w+"\)', "", received)  # a part's id stays
    stale = [r"\b(load_words|word_pattern|word_families|choose_family|EvilHangman)\b", r"\bplay\("]
    stale += [
        r"""[`'">][eo -]*(- ?[eo]|[eo] ?-|---)[eo -]*[`'"<]""",
        r"lives ?= ?6|[Ss]ix lives|has 6 lives",
    ]
    stale += [f"(?i:{step})" for step in {"earliest", "latest"} - set(rules["ties"])]
    stale += [f"{step} times" for step in {"fewer", "more"} - set(rules["ties"])]
    stale += [] if rules["clock"] else ["time_out|clock"]
    stale += ["repeat costs" if rules["repeat"] == "refused" else "for a repeat|a new letter"]
    assert [found[0] for text in stale if (found := re.search(f".*(?:{text}).*", received))] == []

    monkeypatch.chdir(KIT.root)
    for text in (handout, starter):
        exec(right, defined := {})
        unfenced = re.sub(r'(?m)^ *(```.*|""")$', "", text)
        examples = doctest.DocTestParser().get_doctest(unfenced, defined, "", "", 0)
        failed, tried = doctest.DocTestRunner(verbose=False).run(examples)
        assert (failed, tried > 5) == (0, True)


@pytest.mark.parametrize("final", FINALS)
@pytest.mark.parametrize("blank", "-~")  # which sort before the letters, and after them
def test_under_any_ties_each_step_can_be_drawn_and_each_mistake_is_caught(final, blank, course):
    for opening in OPENINGS:
        rules = GameRules((*opening, final), blank)
        designed = [
            tie
            for step in rules.ties
            for one in ties_by_step(rules, step)
            for tie in (one, one.reversed())
        ]
        turns = [(tie.families(blank), tie.guesses[-1], tie.decide(rules)[0]) for tie in designed]
        every_way = render("tie-mistakes.yaml", replace(course.settings, rules=rules))
        for mistake in yaml.safe_load(distinct_mistakes(every_way, rules)) or ():
            for way in (way for edit in mistake["edits"] for way in edit.values()):
                choose = eval(f"lambda families, letter: {way}")
                assert any(choose(*turn) not in kept for *turn, kept in turns), (rules, way)
        for step in rules.deciding_steps:
            model = Case("tie", "", "call", "choose_family", draw=f"tie-{step.id}")
            [call] = next(drawing.drawn(model, "a seed", rules)).calls
            assert decide(*call.arguments.values(), rules.ties)[1] in rules.ties


def test_the_tie_rules_that_are_drawn_all_differ():
    assert len({choices(ties) for ties in [RULES["ties"], *TIE_RULES]}) == len(TIE_RULES) + 1


def test_edits_survive_a_change_of_settings_and_a_clash_is_located(own, capsys):
    change(own.handout, "## Handing in", "Test `choose_family` well, and play fair.\n\n## Hand in")
    change(own.handout, "that shows the letter earliest |", "where it comes earliest of all |")
    change(own.solution, 'print("You win!"', 'print("You win, well done!"')
    append(own.solution, "\n\nTHE_RULE = choose_family\n")
    append(
        own.transcripts / "2-word-pattern.yaml",
        "\n- {id: mine, call: \"word_pattern('ox', {'x'})\"}\n",
    )
    add_settings(own, rules={"ties": ["latest"], "blank": "_"}, names={"choose_family": "pick"})
    assert hangman("record", "--course", own.root) == 0
    handout = own.handout.read_text(encoding="utf-8")
    assert "Test `pick` well, and play fair." in handout
    assert "well done" in own.solution.read_text() and "RULE = pick" in own.solution.read_text()
    assert "_x" in (own.transcripts / "2-word-pattern.yaml").read_text().partition("id: mine")[2]
    line = handout[: handout.index("earliest of all")].count("\n") + 1
    said = capsys.readouterr().out
    assert f'{own.handout}:{line}: says "earliest"' in said
    clash = re.search(rf"{re.escape(str(own.handout))}:(\d+): your text stays", said)
    assert 0 <= line - int(clash[1]) < 3


EDITED_RULES = {
    "- for a letter that has been guessed before,": "- for a letter that you have had already,",
    "A hit costs none.": "A hit costs none, and nor does the same letter again.",
}


def recorded(files, **options):
    record(files, (said := []).append, **options)
    return "\n".join(said)


def test_a_clash_shows_both_texts_until_it_is_settled(own):
    for old, new in EDITED_RULES.items():
        change(own.handout, old, new)
    add_settings(own, rules={"repeat": "costs-a-life"})
    first = recorded(own, keep_mine=True)  # nobody has seen these clashes yet
    kits = ("Guessing a letter for a second time costs one life", "It costs a life, even if")
    for said in (first, recorded(own)):
        assert said.count("may not fit `repeat: costs-a-life`") == 2
        assert all(text in said for text in (*EDITED_RULES.values(), *kits))

    change(own.handout, "- for a letter that you have had already,\n", "")
    change(own.settings, "rules:\n  repeat", "rules:\n  lives: 7\n  repeat")
    assert re.findall("may not fit (.*)", recorded(own)) == ["`repeat: costs-a-life`."]
    assert "Warning" not in recorded(own, keep_mine=True)
    assert "nor does the same letter again" in own.handout.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("repeat", "line", "is_flagged"),
    [
        ("costs-a-life", "Repeats are free.", True),
        ("costs-a-life", "Reject a letter that was already guessed.", True),
        ("costs-a-life", "Feel free to ask. A repeat costs a life.", False),
        ("refused", "Guessing a letter twice costs you a life.", True),
        ("refused", "A repeat does not cost a life.", False),
    ],
)
def test_a_sentence_of_ones_own_about_repeats_is_checked(repeat, line, is_flagged, own):
    append(own.handout, f"\n{line}\n")
    add_settings(own, rules={"repeat": repeat})
    assert [line in warning for warning in warnings(own)] == ([True] if is_flagged else [])


def test_settings_can_be_changed_and_changed_back(own):
    for old, new in EDITED_RULES.items():  # their clashes go with the setting that made them
        change(own.handout, old, new)
    before, text = contents(own.root), own.settings.read_text()
    add_settings(own, **dict(zip(("rules", "names"), drawn(3), strict=True)))
    assert hangman("record", "--course", own.root) == 0
    own.settings.write_text(text)
    assert hangman("record", "--course", own.root) == 0
    changed = {path.name for path, data in contents(own.root).items() if data != before[path]}
    # The fixture's deleted mistakes about a tie step return with that step.
    assert changed <= {"mistakes.yaml", "public.json", "hidden.json"}


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"rules": {"ties": ["miss", "shortest"]}}, "one of miss, fewer"),
        ({"names": {"word_families": "families"}}, "uses `families` for something else"),
    ],
)
def test_a_wrong_setting_is_located_and_nothing_is_written(setting, cause, own, capsys):
    add_settings(own, **setting)
    before = contents(own.root)
    assert hangman("record", "--course", own.root) == 2
    last = own.settings.read_text().count("\n")
    assert re.search(f"{re.escape(str(own.settings))}:{last}: .*{cause}", capsys.readouterr().err)
    assert contents(own.root) == before


def test_each_term_gets_a_version_that_knows_the_last(own, tmp_path, capsys):
    rules, names = {"ties": ["miss", "latest"]}, {"choose_family": "pick_family"}
    add_settings(own, rules=rules, names=names)
    change(own.settings, "deadline:", "deadline: 2026-03-02 23:59 Europe/Oslo")
    prose = 'Test your EvilHangman, and pick_family too. Then play, and check("load_words").'
    change(own.handout, "## Handing in", f"![Ours](<our logo.png>)\n\n{prose}\n\n## Handing in")
    (own.root / "our logo.png").write_bytes(b"picture")
    assert hangman("init", tmp_path / "next", "--course", own.root, "--variant") == 0
    said = capsys.readouterr().out
    assert "still has the old deadline, 2026-03-02" in said
    assert re.findall(r"handout.md:\d+: has `(\w+)`", said) == ["EvilHangman", "pick_family"]
    assert (tmp_path / "next" / "our logo.png").read_bytes() == b"picture"
    course = load_course(tmp_path / "next")
    now = course.settings
    assert graded(written_apart({"ties": now.rules.ties}, now.names), course).full_marks
    for borrowed in (SOLUTION, written_apart(rules, names)):
        assert [one.id for one in graded(borrowed, course).diagnoses] == ["another-version"]
