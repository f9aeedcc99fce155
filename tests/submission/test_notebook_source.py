"""A notebook's text as plain Python."""

import ast
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edits import SOLUTION, STARTER, TIE_BUG
from hangman_kit import Cell
from hangman_kit.base.messages import UnreadableSubmission
from hangman_kit.spec.source import INTERFACE
from hangman_kit.submission.cells import definitions, runnable, text_without_outputs
from hangman_kit.submission.reading import parse_file
from notebook_files import PARTIAL, code_cell, notebook


def python(*cells):
    return [cell.code for cell in runnable(map(Cell, cells), INTERFACE)]


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("%matplotlib inline\nx = 1", "pass\nx = 1"),
        ("!echo it's (\nx = 1", "pass\nx = 1"),
        ("!pip install \\\n  rich\nx = 1", "pass\n\nx = 1"),
        ("pip install rich", "pass"),
        ("if x:\n    !ls\n    %cd ..", "if x:\n    pass\n    pass"),
        ("files = !ls", "files = None"),
        ("%time x = f(\n1)", "x = f(\n1)"),
        ("x = %time f()", "x = f()"),
        ("%timeit f()", "pass"),
        ("len?\n??len\nstr.*case*?", "pass\npass\npass"),
        ("%%time\nx = 1", "\nx = 1"),
        ("\n# title\n%%capture out\n%%time\nx = 1", "\n# title\n\n\nx = 1"),
        ("  x = 1\n  y = 2", "x = 1\ny = 2"),
        (">>> if x:\n...     y = 2", "if x:\n    y = 2"),
    ],
)
def test_what_only_ipython_understands_is_replaced_line_for_line(typed, plain):
    assert python(typed) == [plain]


@pytest.mark.parametrize(
    "code",
    [
        'text = """\n%time\n!ls\nwhy?\n"""',
        "x = (7\n     % 3\n     != 1)",
        "x = 7 \\\n  % 3",
        "x = 'a\\\n!b'  # why?",
        "x %= 2\ny = x != 1",
        "# a comment's quote\nx = {'(': 1,\n  '%': 2}",
        SOLUTION,
        Path(ast.__file__).read_text(encoding="utf-8"),
    ],
    ids=range(8),
)
def test_python_is_left_as_it_is(code):
    assert python(code) == [code]


@pytest.mark.parametrize("magic", ["bash", "html", "script false", "timeit", "writefile x.py"])
def test_a_cell_that_defines_nothing_in_a_kernel_replaces_nothing(magic):
    assert python(SOLUTION, f"%%{magic}\n{TIE_BUG}") == [SOLUTION]


def test_code_that_is_only_written_to_a_file_still_counts():
    assert python(STARTER, f"%%writefile x.py\n{SOLUTION}")[1] == f"\n{SOLUTION}"


def test_only_an_untouched_stub_loses_to_an_earlier_definition():
    def names(code):
        return [found.name for found in definitions(code, INTERFACE)]

    assert names(python(SOLUTION, STARTER)[1]) == []
    assert names(python(PARTIAL, STARTER)[1]) == ["choose_family", "EvilHangman", "play"]
    assert python(SOLUTION, TIE_BUG) == [SOLUTION, TIE_BUG]


def test_a_class_with_one_method_begun_is_work():
    begun = (
        "class EvilHangman:\n  def a(self): return 1\n  def b(self):\n    raise NotImplementedError"
    )
    assert [found.is_stub for found in definitions(begun, INTERFACE)] == [False]
    assert [found.name for found in definitions(STARTER, INTERFACE) if found.is_stub] == list(
        INTERFACE
    )


def test_cells_are_counted_from_the_top_and_outputs_are_ignored():
    loud = code_cell(["def play(words):\r\n", "    pass"], outputs=[{"text": "x" * 5_000_000}])
    source = parse_file("x.ipynb", notebook({"cell_type": "markdown", "source": "!"}, "", loud))
    assert source.cells == (Cell("def play(words):\n    pass", "cell 3"),)


@pytest.mark.parametrize("indent", [None, 0, 1, "\t"])
def test_large_outputs_are_dropped_before_they_are_parsed(indent):
    lookalike = '\n   "outputs": [\n   ]'
    loud = code_cell(f"x = {lookalike!r}", outputs=[{"text": [lookalike] * 50_000}])
    data = json.dumps({"cells": [loud, code_cell("y = 1"), loud]}, indent=indent).encode()
    quiet = loud | {"outputs": []}
    assert json.loads(text_without_outputs(data))["cells"] == [quiet, code_cell("y = 1"), quiet]


def test_padding_at_the_end_of_a_file_is_dropped():
    assert text_without_outputs(b"{}\x1a\0\0") == "{}"


def test_a_notebook_of_format_3_is_read():
    old = {"worksheets": [{"cells": [{"cell_type": "code", "input": ["x = 1"]}]}]}
    assert parse_file("x.ipynb", json.dumps(old).encode()).cells == (Cell("x = 1", "cell 1"),)


@pytest.mark.parametrize(
    "piece", ["(", "1+", "'", " ", "a", "\\", "a.", "@\n", "def :", "%%time\n"]
)
def test_text_that_would_crash_a_parser_or_stall_a_pattern_is_read(piece):
    code = f"{piece * 100_000}\n\ndef play(words):\n {piece * 1000}x"
    assert parse_file("x.ipynb", notebook(code)).cells[0].code.count("\n") == code.count("\n")


PIECES = [*"\n\n\n \t\\'\"#%!?()[]=@:\0\x0c\ud800", '"""', "%%time", "%time ", ">>> ", "x", "play"]
PIECES += ["def play():", "class EvilHangman:", "raise NotImplementedError"]


@settings(max_examples=400)
@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), max_size=4))
def test_any_cells_keep_their_lines_and_can_be_handed_to_the_compiler(typed):
    with suppress(UnreadableSubmission):
        for cell in parse_file("x.ipynb", notebook(*typed)).cells:
            assert cell.code.count("\n") == typed[int(cell.label.split()[1]) - 1].count("\n")
            assert b"\0" not in cell.code.encode()


KEYS = st.sampled_from(["cells", "worksheets", "source", "cell_type", "metadata", "nbgrader", "id"])
JSON = st.recursive(
    st.sampled_from([None, 1, True, "code", "x = 1"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
)


@given(JSON)
def test_any_json_is_code_or_a_refusal(cells):
    with suppress(UnreadableSubmission):
        assert parse_file("x.ipynb", json.dumps({"cells": cells}).encode()).cells


@pytest.mark.parametrize(
    "set_up", ["", "# BLANK = '-'", "BLANK: str = '-'", "from own import BLANK"]
)
def test_a_deleted_set_up_cell_is_named(set_up):
    part = "def word_pattern(word, guessed):\n    return BLANK * len(word)"
    notices = parse_file("work.ipynb", notebook(set_up, part)).notices
    assert any("set-up cell" in one.message for one in notices) == (set_up[:1] in ("", "#"))
