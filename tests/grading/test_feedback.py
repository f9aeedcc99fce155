"""What a student reads, through each front."""

import json
import xml.etree.ElementTree as ElementTree

import pytest

from edits import SOLUTION, TIE_BUG, before, diagnoses, edited, graded, run_module
from hangman_kit.base.locations import KIT
from hangman_kit.cli import main
from hangman_kit.report import html, text

INLINE_TIE_BUG = edited(
    "choose_family(families, letter)\n", "max(families, key=lambda p: len(families[p]))\n"
)


@pytest.fixture
def tie_bug(tmp_path):
    path = tmp_path / "work.py"
    path.write_text(TIE_BUG)
    return path


@pytest.mark.parametrize("name", ["load_words", "word_families", "choose_family"])
def test_a_missing_return_is_named(course, name):
    assert diagnoses(graded(before(name, "return print(1)"), course)) == ["returns-nothing"]


@pytest.mark.parametrize("code", [TIE_BUG, INLINE_TIE_BUG], ids=["helper", "class"])
def test_a_tie_leads_with_a_small_example_that_reproduces_it(course, code, capsys):
    result = graded(code, course)
    evidence = result.failures()[0].evidence
    assert diagnoses(result) == ["tie-by-dict-order"]
    assert len(dict(evidence.given)["words"].split()) <= 4
    assert evidence.snippet.count("guess(") <= 2
    assert [(family.kept, family.chosen) for family in evidence.families][:2] == [
        (True, False),
        (False, True),
    ]
    assert "tie at 1 word" in evidence.rule
    for program, shown in ((code, evidence.actual), (SOLUTION, evidence.expected)):
        exec(program + evidence.snippet, {"__name__": "student"})
        assert repr(capsys.readouterr().out.strip()) == shown


def test_every_snippet_runs_on_the_reference(course, tmp_path, monkeypatch):
    wrong = edited("self.lives -= 1\n        return", "self.lives -= 2\n        return")
    for name in ("load_words", "word_pattern", "word_families", "choose_family"):
        wrong = before(name, "return 0", wrong)
    (tmp_path / "wordlists").symlink_to(KIT.root / "wordlists")
    monkeypatch.chdir(tmp_path)
    failures = [check.evidence for check in graded(wrong, course).failures() if check.evidence]
    snippets = [evidence.snippet for evidence in failures if evidence.snippet]
    assert len(snippets) > 70
    for snippet in snippets:
        exec(SOLUTION + snippet, {"__name__": "student"})


def test_an_exception_points_at_the_students_line(course):
    code = edited("if letter not in self.pattern:", "if {}[letter]:")
    failure = graded(code, course).failures()[0]
    assert code.split("\n")[failure.evidence.location.line - 1].strip() == "if {}[letter]:"
    assert "KeyError" in failure.message
    assert "hangman_kit" not in failure.message


def test_an_unknown_mistake_is_described_and_not_named(course):
    result = graded(edited("len(places), places", "len(places), [p % 3 for p in places]"), course)
    assert result.diagnoses == ()
    assert "earliest" in result.failures()[0].evidence.rule


def test_a_students_text_stays_text(course):
    nasty = r"'\x1b[2J<script>alert(1)</script>\n::error::x ##[error]y'"
    code = before(
        "play", f"print({nasty}); input(); return", before("load_words", f"raise OSError({nasty})")
    )
    result = graded(code, course)
    plain, page = text.render(result), html.fragment(result)
    assert plain.count("alert(1)") >= 2
    assert "\x1b" not in plain + page
    assert "##[" not in plain
    assert not [line for line in plain.split("\n") if line.lstrip().startswith("::")]
    assert "<script>" not in page
    assert "&lt;script&gt;" in page


def test_grade_writes_json_and_sets_the_exit_status(tie_bug, tmp_path, capsys):
    report = tmp_path / "new" / "result.json"
    assert main(["grade", str(tie_bug), "--json", str(report)]) == 1
    assert "On a tie you keep the family that you saw first." in capsys.readouterr().out
    data = json.loads(report.read_text())
    assert (data["schema"], data["status"], data["max_score"]) == (1, "graded", 100)
    assert main(["grade", str(KIT.solution)]) == 0
    assert main(["grade", str(tmp_path / "absent.py")]) == 2
    assert main(["grade", str(tie_bug), "--course", str(tmp_path)]) == 2
    assert main(["grade", str(tie_bug), "--json", str(tie_bug)]) == 2
    assert tie_bug.read_text() == TIE_BUG


def test_a_worker_that_cannot_start_is_no_zero(tie_bug, monkeypatch, capsys):
    monkeypatch.setattr("sys.executable", str(tie_bug.with_name("no-python")))
    monkeypatch.setattr("os.getpid", lambda: 0)  # a new process, which has no fork server yet
    assert main(["grade", str(tie_bug)]) == 3
    assert "was not graded" in capsys.readouterr().out


def test_replay_says_which_transcript_differs(tie_bug, capsys):
    files = [str(path) for path in sorted(KIT.transcripts.glob("*.yaml"))]
    assert main(["replay", *files]) == 0
    assert main(["replay", *files, "--submission", str(tie_bug)]) == 1
    assert "FAILED  tie-goes-to-the-miss (" in capsys.readouterr().out


def test_pytest_gives_the_same_score(course, tie_bug, tmp_path):
    (tmp_path / "conftest.py").write_text("raise SystemExit('a student ran code in the grader')")
    junit, result = tmp_path / "junit.xml", graded(TIE_BUG, course)
    run = run_module(
        "pytest", "grader", "--submission", tmp_path, f"--junitxml={junit}", cwd=KIT.root
    )
    cases = list(ElementTree.parse(junit).iter("testcase"))
    assert run.returncode == 1
    assert f"{result.score:g} / 100" in run.stdout
    assert "Traceback" not in run.stdout
    assert [case.find("failure") is None for case in cases] == [rule.met for rule in result.rules]


def test_pytest_names_an_unusable_file(tmp_path):
    absent = tmp_path / "absent.py"
    run = run_module("pytest", "grader", "--submission", absent, "--tb=no", "-rN", cwd=KIT.root)
    assert run.returncode == 2
    assert f"{absent}: No such file" in run.stdout + run.stderr


@pytest.mark.parametrize(
    ("options", "status", "summary"),
    [
        (["-k", "load-accents"], 0, "68 deselected"),
        (["-k", "tie-miss"], 1, "1 broken"),
        (["-x"], 1, "1 broken"),
    ],
)
def test_pytest_options_work(tie_bug, options, status, summary):
    run = run_module("pytest", "grader", "--submission", tie_bug, *options, cwd=KIT.root)
    assert run.returncode == status
    assert summary in run.stdout


@pytest.mark.parametrize(("cause", "status"), [(KeyboardInterrupt(), 130), (None, 3)])
def test_an_error_that_ctrl_c_sets_off_is_no_fault_of_the_kit(monkeypatch, tie_bug, cause, status):
    def fail(*arguments):
        error = RuntimeError("release unlocked lock")
        error.__context__ = cause
        raise error

    monkeypatch.setattr("hangman_kit.grading.grader.grade_path", fail)
    assert main(["grade", str(tie_bug)]) == status


GUARD = "len(letter) == 1 and letter.isascii() and letter.isalpha()"


def test_a_guess_that_is_not_checked_is_told_so_in_its_function(course):
    check = f'if not ({GUARD}):\n            raise ValueError("Guess one letter, a to z.")'
    result = graded(edited(check, "pass"), course, only=["game"])
    assert diagnoses(result) == ["guess-is-not-checked"]
    assert {rule.within for rule in result.broken()} == {"guess"}
    assert "cannot point to one line" in text.render(result)


def test_prints_for_returns_are_named_and_not_called_harmless(course):
    code = edited(
        'return "playing" if self.lives else "lost"',
        'else: print("playing" if self.lives else "lost")',
    )
    result = graded(edited('return "won"', 'print("won")', code), course, only=["game"])
    assert diagnoses(result) == ["prints-for-returns"]
    assert not result.warnings


def test_a_console_that_never_starts_has_one_reason(course):
    code = edited("EvilHangman(words, length, ask", "EvilHangman(words, str(length), ask")
    result = graded(code, course, only=["play"])
    assert result.score == 0
    assert len({rule.reason for rule in result.broken()}) == 1
    assert "ask again" not in "".join(check.message for check in result.checks)


def test_a_console_that_ends_early_is_told_that(course):
    code = edited('while game.status() == "playing":', "for _ in range(1):")
    code = edited(
        'if not ask_yes("Play again?"):', 'if not ask_yes("Sure?") and not ask_yes("Again?"):', code
    )
    reasons = {rule.reason for rule in graded(code, course, only=["play"]).broken()}
    assert "The game is not over, but play has stopped asking for guesses." in reasons
    assert not any("was not played" in reason for reason in reasons)


@pytest.mark.parametrize(
    "code",
    [
        before("word_pattern", "while True: pass"),
        before("word_pattern", "raise SystemExit"),
        before("word_families", "return {}", edited("self.lives -= 1\n        return", "return")),
    ],
    ids=["endless", "exit", "behind a helper"],
)
def test_an_example_to_paste_ends_and_shows_its_own_fault(course, code):
    failures = [check.evidence for check in graded(code, course).failures() if check.evidence]
    assert any(not evidence.snippet for evidence in failures)
    for evidence in (one for one in failures if one.snippet and "game = " in one.snippet):
        assert "was stopped" not in evidence.problem and "exit()" not in evidence.problem
        assert "lives" not in evidence.problem
    assert not any(one.snippet for one in failures if one.problem.startswith("word_pattern"))


@pytest.mark.parametrize(
    "statement",
    ["from json import nothing", "open(os.path.abspath('no.txt'))", "return print(os.getcwd())"],
)
def test_the_graders_own_paths_are_not_shown(course, statement):
    result = graded(before("word_pattern", statement), course, only=["word_pattern"])
    assert result.broken() and "/" not in "".join(check.message for check in result.checks)
