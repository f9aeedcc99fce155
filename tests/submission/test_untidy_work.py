"""Work that is split, pasted, exported or misplaced, and still has to be found whole."""

import json
import tracemalloc

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from edits import SOLUTION, STARTER
from hangman_kit import read_submission
from hangman_kit.base.files import decode
from hangman_kit.spec.source import INTERFACE
from hangman_kit.submission.cells import FIRST_LINE, LAST_LINE
from hangman_kit.submission.reading import choose_submission, parse_file
from notebook_files import code_cell, notebook, write_files, zipped

PY, NB = "evil_hangman.py", "evil_hangman.ipynb"
HELPERS = SOLUTION[: SOLUTION.index("class EvilHangman")]
REST = SOLUTION[len(HELPERS) :]
PATTERN = "def word_pattern(word, guessed):\n    return mask(word, guessed)"

# The files, the one that is graded, and the modules that come with it.
SPLIT = {
    "a star": ({PY: "from helpers import *\n" + REST, "helpers.py": HELPERS}, PY, ["helpers.py"]),
    "other names": ({"main.py": "import a as b\n" + REST, "a.py": HELPERS}, "main.py", ["a.py"]),
    "a notebook": (
        {PY: STARTER, NB: notebook("from a import *", REST), "a.py": HELPERS},
        NB,
        ["a.py"],
    ),
    "a package": (
        {
            f"w/{PY}": "try: from lib import (\n  game)\nexcept ImportError: pass\n" + REST,
            "w/lib/__init__.py": "",
            "w/lib/game.py": "from .parts import *",
            "w/lib/parts.py": HELPERS + "import lib.game",
            "w/unused.py": "x = 1",
        },
        f"w/{PY}",
        ["lib/__init__.py", "lib/game.py", "lib/parts.py"],
    ),
    "a second upload": ({PY: "import a\n" + REST, "a-1.py": HELPERS}, PY, ["a.py"]),
    "a launcher": ({"a.py": "from b import *\nplay([])", "b.py": SOLUTION}, "b.py", []),
    "the checker": ({PY: "import hangman_kit\n" + SOLUTION, "hangman_kit.py": "x = 1"}, PY, []),
}


@pytest.mark.parametrize("case", SPLIT)
def test_the_main_file_comes_with_what_it_imports(case, tmp_path):
    files, name, modules = SPLIT[case]
    source = read_submission(write_files(tmp_path, files))
    assert (source.name, [module.file for module in source.modules]) == (name, modules)
    assert not any("also holds work" in notice.message for notice in source.notices)
    write_files(tmp_path, {"all.zip": zipped(files)})
    assert read_submission(tmp_path / "all.zip") == source


def test_one_file_brings_its_neighbours_with_a_reminder_but_follows_no_link(tmp_path):
    write_files(tmp_path, {PY: "import a, b\n" + REST, "a.py": HELPERS, "other/c.py": "x = 1"})
    (tmp_path / "b.py").symlink_to(tmp_path / "other/c.py")
    source = read_submission(tmp_path / PY)
    assert [module.file for module in source.modules] == ["a.py"]
    assert "handed in together" in source.notices[0].message


def test_renamed_functions_are_recognised():
    files = {PY: b"def pick(x):\n    raise NotImplementedError", "mine.py": b"def pick(x): x"}
    assert choose_submission(files, ["pick", *INTERFACE]).name == "mine.py"


@pytest.mark.parametrize("pack", [str.encode, notebook])
def test_pasted_spaces_are_mended_outside_strings(pack):
    source = parse_file("x", pack("x = 1\ndef play(words):\n\xa0 \xa0 return\u200b '\xa0'"))
    assert source.cells[0].code == "x = 1\ndef play(words):\n    return '\xa0'"
    assert [notice.location.line for notice in source.notices] == [3]


@pytest.mark.parametrize(
    ("exported", "plain"),
    [
        ("!pip install rich\nx = 1", "pass\nx = 1"),
        ("if x:\n    %cd ..\nfiles = !ls", "if x:\n    pass\nfiles = None"),
        ("# Commented out IPython magic to\n# %%time\n# if x:\n#     y\n", "\n\nif x:\n    y\n"),
        ("if x:\n    done = !found\ny = (7\n  %x)", "if x:\n    done = !found\ny = (7\n  %x)"),
    ],
)
def test_an_exported_notebook_is_python_line_for_line(exported, plain):
    assert parse_file("x.py", exported.encode()).cells[0].code == plain


@pytest.mark.parametrize(
    ("code", "text", "named"),
    [
        (STARTER, PATTERN, "word_pattern"),
        (STARTER, f"Here's mine:\n```python\n{PATTERN}\n```", "word_pattern"),
        (PATTERN, "    def mask(word, guessed):\n        return word", "mask"),
        (SOLUTION, PATTERN, None),
        (STARTER, "Write\n```\ndef word_pattern(word, guessed):\n```", None),
        (STARTER, "def unrelated():\n    return 1", None),
    ],
    ids=range(6),
)
def test_an_answer_in_a_text_cell_is_left_for_a_person(code, text, named):
    files = {PY: STARTER.encode(), NB: notebook(code, {"cell_type": "markdown", "source": text})}
    review = choose_submission(files).review
    assert review.startswith(f"`{named}` is written in cell 2") if named else not review


@pytest.mark.parametrize("pack", [str.encode, notebook])
def test_a_carried_checker_is_left_out_and_what_follows_it_is_not(pack):
    cell = f"{FIRST_LINE}\nunpack('{'A' * 3_000_000}')\n{LAST_LINE}\n{PATTERN}"
    assert parse_file("x", pack(cell)).cells[0].code == f"\n\n\n{PATTERN}"


@pytest.mark.parametrize(
    ("encoding", "text"),
    [("gbk", "这是作业"), ("cp1251", "Привет"), ("shift_jis", "表示ソ"), ("big5", "功能")],
)
@pytest.mark.parametrize("rest", ["", SOLUTION], ids=["short", "long"])
def test_a_declared_encoding_is_honoured(encoding, text, rest):
    code = f"# -*- coding: {encoding} -*-\nTITLE = '{text}'\n{rest}"
    assert parse_file("x.py", code.encode(encoding)).cells[0].code == code


@example(["ß;€"] * 3, "utf-16-be")
@given(
    st.lists(st.sampled_from(["José", "Zoë", "Åsa,1", "ß;€", "ally", "Šárka"]), min_size=1),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]),
)
def test_short_text_reads_the_same_in_any_usual_encoding(rows, encoding):
    assert decode("\r\n".join(["name", *rows]).encode(encoding)) == "\n".join(["name", *rows])


@pytest.mark.parametrize(
    "data",
    [b"x = 1 # \x81", b"\xef\xbb\xbfx = 1 # \xe9", "x = 1".encode("utf-16") + b"\x1a"],
)
def test_a_stray_byte_spoils_nothing_else(data):
    assert decode(data).startswith("x = 1")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_million_lines_of_output_are_not_parsed(encoding):
    loud = code_cell(PATTERN, outputs=[{"text": ['"]\\\n'] * 1_000_000}])
    data = json.dumps({"cells": [loud]}).encode(encoding)
    tracemalloc.start()
    try:
        source = parse_file("x.ipynb", data)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert source.cells[0].code == PATTERN
    assert peak < 3 * len(data)
