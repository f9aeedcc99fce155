"""What the commands share: the course's rule, the guards and the file for --json."""

import os
import shutil
from pathlib import Path

import pytest

from hangman_kit import KitError
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.cli import main, options
from hangman_kit.run import confinement
from hangman_kit.strategy import tournament

TIE = {"a-": ["ax"], "--": ["ox"]}
OWN_RULE = "\ndef choose_family(families, letter):\n    return max(families)\n"


@pytest.fixture
def own_course(tmp_path):
    files = CourseFiles(tmp_path)
    files.solution.parent.mkdir()
    files.solution.write_text(KIT.solution.read_text() + OWN_RULE)
    shutil.copy(KIT.settings, files.settings)
    return tmp_path


def test_the_arena_follows_the_courses_tie_rule(own_course, monkeypatch):
    seen = {}

    def stop(_, opponents):
        seen.update(opponents)
        raise KitError("Enough.")

    monkeypatch.setattr(tournament, "play_built_ins", stop)
    main(["arena", "--words", "animals", "--course", str(own_course)])
    for name in ("largest", "gentle", "last-life", "weighted"):
        assert seen[name](TIE, "a", 6, {"a"}) == "a-"


def test_the_arena_refuses_students_code_without_guards(monkeypatch, capsys):
    monkeypatch.setattr(confinement, "missing_guards", lambda: ["files"])
    call = ["arena", str(KIT.solution.with_name("strategy.py")), "--words", "absent"]
    for extra, is_refused in (([], True), (["--without-guards"], False)):
        assert main(call + extra) == 2
        assert ("add --without-guards" in capsys.readouterr().err) == is_refused


@pytest.mark.parametrize("command", [["grade", "absent.py"], ["arena"], ["solve"]])
@pytest.mark.parametrize("content", ["1234\n", "[notes]", "[1]", '{"schema": 1, "cases": []}'])
def test_json_replaces_nobodys_file(command, content, tmp_path, capsys):
    target = tmp_path / "hidden.json"
    target.write_text(content)
    assert main([*command, "--json", str(target)]) == 2
    assert "not overwritten" in capsys.readouterr().err
    assert target.read_text() == content


@pytest.mark.parametrize("content", ["", '{"rank": 1}', '[{"rank": 1, "name": "a"}]'])
def test_json_replaces_an_empty_file_or_an_earlier_result(content, tmp_path):
    target = tmp_path / "result"
    target.write_text(content)
    for path in (Path(os.devnull), target):
        options.check_json_target(path, {"rank"})
        options.write_json(path, [])
    assert target.read_text() == "[]\n"
    with pytest.raises(KitError, match="not a writable folder"):
        options.check_json_target(target / "inside.json", {"rank"})
