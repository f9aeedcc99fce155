"""Parts that print, raise, change an argument, give floats or are a class, and hidden cases."""

import io
import json
import shutil
import zipfile
from contextlib import redirect_stdout

import pytest

from courses import append, change, contents, graded, hangman
from edits import SOLUTION, diagnoses, edited, line_of
from hangman_kit import KitError, load_course, record, release, render
from hangman_kit.base.locations import CourseFiles
from hangman_kit.course.compiled import digest

OWN = r'''

class NoSuchLevel(RuntimeError):
    """Nobody has heard of that level."""


def banner(word):
    """Print the word under a roof.

    >>> banner("ox")
    """
    print(" /" + "\\" * len(word) + "  ")
    print()
    print("| " + word)


def pause_for(level):
    """Return the seconds for a level, or raise NoSuchLevel."""
    if level not in ("slow", "fast"):
        raise NoSuchLevel(level)
    return {"slow": 30, "fast": 5}[level]


def drop(words, letter):
    """Take the words with this letter out of the list."""
    words[:] = [word for word in words if letter not in word]


def shares(sizes):
    r"""Return each size's share of the total.

    >>> shares([1, 3])
    """
    return {"of": [size / sum(sizes) for size in sizes]}


class Streak:
    """Counts wins in a row."""

    def __init__(self, best=0):
        """Start with a record to beat."""
        self.now, self.best = 0, best

    def note(self, won):
        """Note a game, and return the streak."""
        self.now = self.now + 1 if won else 0
        self._keep_the_record()
        return self.now

    def _keep_the_record(self):
        self.best = max(self.best, self.now)
'''
PARTS = ("banner", "pause_for", "drop", "shares", "Streak")
CASES = """\
- {id: roof, call: "banner('ox')"}
- id: slow
  call: pause_for('slow')  # a comment
- id: unknown
  call: pause_for('medium')
  expect: 12
- id: goes-on
  session: |
    >>> pause_for('')
    12
    >>> pause_for('fast')
- {id: drop-one, call: "drop(['ox', 'cat'], 'x')"}
- {id: drop-none, call: "drop(['cat'], 'x')"}
- id: drop-twice
  session: |
    >>> words = ['ox', 'cat', 'emu']
    # The list is the same one both times.
    >>> drop(words, 'x')
    >>> drop(letter='t', words=words)

- {id: tenths, call: "shares([3, 7])"}
- {id: chained, call: "Streak().note(True)"}
- id: a-record
  session: |
    >>> streak = Streak()
    >>> for _ in range(2):
    ...     streak.note(True)
    >>> streak.note(False)
    7
    >>> streak.best
- {id: vkqzw-id, title: Vkqzw, hidden: true, session: ">>> Streak(1977).best"}
- {id: vkqzw-two, title: Vkqzw, hidden: true, word_pattern: {word: vkqzw, guessed: [q]}}
"""
RIGHT = SOLUTION + OWN


def with_parts(files, code, cases, parts):
    append(files.solution, code)
    listed = "".join(f"  - {{id: {part}, points: 6}}\n" for part in parts)
    change(files.settings, "parts:\n", f"parts:\n{listed}")
    (files.transcripts / "mine.yaml").write_text(cases, encoding="utf-8")
    return files


@pytest.fixture(scope="module")
def files(new_course, tmp_path_factory):
    folder = shutil.copytree(new_course.root, tmp_path_factory.mktemp("sessions") / "course")
    files = with_parts(CourseFiles(folder), OWN, CASES, PARTS)
    change(files.mistakes, "probe: [", "probe: [vkqzw-two, ")
    record(files)
    release(files.root, folder.with_name("out"))
    return files


@pytest.fixture(scope="module")
def course(files):
    return load_course(files.root)


def test_record_notes_what_the_solution_does_and_replay_plays_it(files, tmp_path, capsys):
    path = files.transcripts / "mine.yaml"
    text = path.read_text()
    for noted in (
        r'prints: [" /\\\\", "", "| ox"]}',
        "# a comment\n  expect: 30\n",
        "  expect: None\n  raises: NoSuchLevel\n",
        """changes: {"argument 1": "['cat']"}}""",
        "# The list is the same one both times.\n    >>> drop(words, 'x')\n",
        "    changes: words to ['emu']\n\n- {id: tenths",
        "(False)\n    0\n    >>> streak.best\n    2\n",
    ):
        assert noted in text
    assert record(files) == [] and path.read_text() == text
    assert hangman("replay", path, "--course", files.root) == 0
    (tmp_path / "work.py").write_text(edited("max(self.best, self.now)", "self.now", RIGHT))
    assert (
        hangman("replay", path, "--course", files.root, "--submission", tmp_path / "work.py") == 1
    )
    assert "FAILED  a-record" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (' + "  ")', ")"),
        ('print("| " + word)', 'print("|", word, end="")'),
        ("raise NoSuchLevel(level)", 'raise type("Mine", (NoSuchLevel,), {})("No.")'),
        ('    return {"slow"', "    print('debugging')\n    return {\"slow\""),
        ("size / sum(sizes)", "size * (1 / sum(sizes))"),
    ],
)
def test_what_is_left_free_costs_nothing(old, new, course):
    assert graded(edited(old, new, RIGHT), course, only=PARTS).score == 30


@pytest.mark.parametrize(
    ("old", "new", "lost", "said", "line"),
    [
        ('print(" /"', 'print("/"', 6, "printed line 1 wrongly", 'print("/"'),
        ('    print()\n    print("|', '    print()\n    ("|', 6, "too few lines", ""),
        ("raise NoSuchLevel(level)", "return None", 4, "raised no error", "return None"),
        ("raise NoSuchLevel(level)", "raise KeyError(1)", 4, "raises NoSuchLevel", "raise Key"),
        ("words[:] = [", "words = [", 6, "did not change argument 1", "words = [word"),
        ("letter not in word]", "letter in word]", 6, "changed argument 1 wrongly", "words[:]"),
        ("size / sum(sizes)", "size / sum(sizes) + 1e-6", 6, "wrong answer", "return {"),
        ("max(self.best, self.now)", "self.now / 7 + self.best", 2, "`streak.best`", "self.best ="),
    ],
)
def test_a_difference_is_shown_with_its_line_and_lines_to_paste(old, new, lost, said, line, course):
    code = edited(old, new, RIGHT)
    result = graded(code, course, only=PARTS)
    assert result.score == 30 - lost and said in render(result)
    assert line_of(code, result.broken()[0].location).startswith(line)
    evidence = result.failures()[0].evidence
    assert evidence.trace
    shown = []
    for version in (RIGHT, code):
        exec(version, names := {"__name__": "work"})
        with redirect_stdout(io.StringIO()) as output:
            try:
                exec(evidence.snippet, names)
            except Exception as error:
                print(repr(error))
        shown.append(output.getvalue())
    assert shown[0] != shown[1]


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("def note(", "def notes(", ["misspelt-name"]),
        ("self.now = self.now + 1", "self.now = now + 1", ["missing-self"]),
        ("def __init__(self, best", "def start(self, best", []),  # the game's is not its own
    ],
)
def test_slips_in_a_class_of_ones_own_are_named(old, new, named, course):
    assert diagnoses(graded(edited(old, new, RIGHT), course, only=["Streak"])) == named


def test_students_get_stubs_sections_and_cells_and_nothing_for_nothing(files, course):
    student = files.root.with_name("out") / "student"
    starter = (student / "evil_hangman.py").read_text()
    assert "class NoSuchLevel" in starter and "_keep_the_record" not in starter
    assert 'streak."""\n        raise NotImplementedError' in starter
    handout = (student / "handout.md").read_text(encoding="utf-8")
    for text in ("Write the class `Streak`.", "`Streak(best=0)`: Start", "`.note(won)`: Note"):
        assert text in handout
    assert '>>> banner("ox")\n /\\\\\n<BLANKLINE>\n| ox\n' in handout
    cells = json.loads((student / "evil_hangman.ipynb").read_text(encoding="utf-8"))["cells"]
    assert "def note" in "".join(next(c for c in cells if c["id"] == "solution-Streak")["source"])
    for body in ("raise NotImplementedError", "return"):
        assert graded(starter.replace("raise NotImplementedError", body), course).score == 0


def test_a_part_whose_cases_all_expect_nothing_is_not_released(own, tmp_path):
    record(with_parts(own, OWN, "- {id: idle, call: \"drop(['cat'], 'x')\"}\n", ["drop"]))
    with pytest.raises(KitError, match="code that does nothing earns points for drop"):
        release(own.root, tmp_path / "out")


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ('call: "Streak()"', "gives <Streak>, which is no Python literal"),
        ('call: "pause_for()"', "fails: it raised TypeError"),
        ('call: "pause_for(input())"', "literal arguments"),
        ('call: "pause_fro(1)"', "no function `pause_fro`"),
        ('call: "lucky()"', "depends on chance"),
        ('session: ">>> Streak().bets"', "fails: it raised AttributeError"),
        ('session: ">>> Streak(BLANK).best"', "name 'BLANK' is not defined"),
        ('session: ">>> Streak("', "is not one statement"),
        ('session: "Streak().best"', "each statement after `>>> `"),
        ('session: ">>> 1 + 1"', "calls no function or class"),
        ("session: \">>> EvilHangman(['a'], 1).lives\"", "cases of its own kind"),
    ],
)
def test_a_case_that_cannot_be_recorded_is_located(case, cause, own):
    lucky = "\ndef lucky():\n    import random\n    return random.random()\n"
    with_parts(own, OWN + lucky, f"\n- {{id: bad, {case}}}\n", [*PARTS, "lucky"])
    with pytest.raises(KitError, match=f"mine.yaml:2: .*{cause}"):
        record(own)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("return self.pattern.count(letter)", "return {letter}", "`guess` gives {'.'}"),
        ("return min(families, key=rank)", "return families", "`choose_family` gives {"),
        ('return "won"', "return True", "`status` gives True"),
        ("return families\n", "return list(families)\n", "`word_families` gives \\["),
    ],
)
def test_an_unexpected_answer_of_the_solution_gets_a_message(old, new, cause, own):
    change(own.solution, old, new)
    with pytest.raises(KitError, match=rf"\.yaml:\d+: in `[\w-]+`, the solution's {cause}"):
        record(own)


def texts_in(data):
    if not data.startswith(b"PK\x03\x04"):
        return [data]
    archive = zipfile.ZipFile(io.BytesIO(data))
    return [text for name in archive.namelist() for text in texts_in(archive.read(name))]


@pytest.mark.parametrize("stored_by", ["this kit", "kit 2.0"])
def test_nothing_about_a_hidden_case_reaches_students(stored_by, files, tmp_path):
    out = files.root.with_name("out")
    if stored_by == "kit 2.0":  # which stored the instructor's own ids and titles
        files, out = CourseFiles(shutil.copytree(files.root, tmp_path / "course")), tmp_path / "out"
        for path in (files.public_recording, files.hidden_recording):
            change(path, "hidden-case-", "vkqzw-")
            change(path, "A hidden case", "Vkqzw")
        hidden = json.loads(files.hidden_recording.read_text())
        stamp = digest(json.dumps(json.loads(files.public_recording.read_text())))
        files.hidden_recording.write_text(json.dumps(hidden | {"public": stamp}))
        release(files.root, out)
    private = ("gradescope.zip", "nbgrader/grading")
    public = [
        data for path, data in contents(out).items() if not path.as_posix().startswith(private)
    ]
    telling = edited("self.now, self.best = 0, best", "print(best); 1 / (best < 9)", RIGHT)
    telling = edited(
        '    return "".join(', "    assert word[0] != 'v', word\n    return \"\".join(", telling
    )
    result = graded(telling, load_course(files.root))
    assert {"word_pattern", "Streak"} <= {rule.part for rule in result.broken()}
    said = json.dumps(result.to_json()) + render(result)
    everything = b"".join([*(text for data in public for text in texts_in(data)), said.encode()])
    assert b"vkqzw" not in everything.lower() and "1977" not in said
