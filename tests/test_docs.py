"""The manual's commands, examples and links are real."""

import re
import shlex
import shutil

import pytest

from edits import SOLUTION, run_module
from hangman_kit.base.locations import KIT
from hangman_kit.cli import build_parser, main

PAGES = [KIT.root / "README.md", *sorted((KIT.root / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)


def blocks(name, language=r"\w*"):
    text = (KIT.root / name).read_text(encoding="utf-8")
    fenced = re.findall(r"(?ms)^```(\w*)\n(.*?)^```", text)
    return [body for kind, body in fenced if re.fullmatch(language, kind)]


def commands(name):
    lines = "".join(blocks(name)).split("\n")
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("hangman ")]


def test_every_command_shown_is_understood():
    shown = [command for path in PAGES for command in commands(path)]
    assert len(shown) > 15
    for command in shown:
        assert build_parser(command[0]).parse_args(command).run


@pytest.mark.parametrize("name", ["README.md", "docs/instructors.md"])
def test_the_commands_run_in_the_order_shown(name, tmp_path):
    (tmp_path / "work.py").write_text(SOLUTION)
    shutil.make_archive(tmp_path / "submissions", "zip", KIT.root / "examples" / "class")
    for command in commands(name):
        run = run_module("hangman_kit", *command, cwd=tmp_path, input="q\nz\nx\nj\nv\nk\nw\nf\n")
        assert run.returncode == 0, (command, run.stdout, run.stderr)
    assert (tmp_path / "handout" / "student.zip").is_file()


def test_the_readme_shows_real_feedback(capsys):
    assert main(["grade", str(KIT.root / "examples" / "tie_bug.py")]) == 1
    (shown,) = blocks("README.md", "text")
    assert shown in capsys.readouterr().out


def test_the_example_transcripts_replay(tmp_path):
    examples = blocks("docs/formats.md", "yaml")
    for number, example in enumerate(examples):
        (tmp_path / f"{number}.yaml").write_text(example)
    assert len(examples) == 3
    assert main(["replay", *map(str, tmp_path.iterdir())]) == 0


@each_page
def test_every_link_leads_somewhere(path):
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", path.read_text(encoding="utf-8")):
        name, _, anchor = target.partition("#")
        page = path.parent / name if name else path
        assert page.exists(), target
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in page.read_text(encoding="utf-8").lower()
