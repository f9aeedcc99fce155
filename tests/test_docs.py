"""The manual's commands, examples and links are real.

A page is followed as a reader would follow it, block by block. A block whose first line is a
comment with a path is added to that file.
"""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hangman_kit
from edits import SOLUTION
from hangman_kit.authoring.record.mistakes import read_mistakes
from hangman_kit.base.locations import KIT
from hangman_kit.cli import build_parser, main
from notebook_files import zipped

ROOT = KIT.root
PAGES = [
    "README.md",
    "examples/class/README.md",
    *sorted(f"docs/{path.name}" for path in (ROOT / "docs").glob("*.md")),
]
# These have tests of their own below, but for the benchmarks, which are too slow to run here.
APART = ("README.md", "docs/benchmarks.md", "docs/term.md", "docs/students.md")
TIE_BUG = ROOT / "examples" / "tie_bug.py"
STRATEGY = (ROOT / "solution" / "strategy.py").read_text(encoding="utf-8")
# Added to the commands that would otherwise take a minute.
SMALLER = {
    "arena": ["--words", "animals", "--length", "4", "--games", "30"],
    "solve": ["--words", "animals"],
}
TYPED = "banana\n" + "\n".join("qzxjvkwfpgbmhcdlutrsyonaie") + "\n"
GRADEBOOK = """\
Student,ID,SIS Login ID,Section,Evil Hangman (6)
    Points Possible,,,,115
Example Student 01,1,example01,A,
Example Student 02,2,example02,A,
"""


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(name, language=r"\w*"):
    fenced = re.findall(r"(?ms)^```(\w*)\n(.*?)^```", read(name))
    return [body for kind, body in fenced if re.fullmatch(language, kind)]


def commands(block):
    """Return the calls of the kit and of pytest. Other programs' lines are left out."""
    lines = (line.removeprefix("python -m ") for line in block.split("\n"))
    wanted = (line for line in lines if line.startswith(("hangman ", "pytest")))
    return [shlex.split(line, comments=True) for line in wanted]


def add_to_its_file(block):
    if found := re.match(r"# ([\w/.-]+\.(?:py|yaml))(?:, under (\w+:))?\n", block):
        path, key, addition = Path(found[1]), found[2], block[found.end() :]
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        if key:
            assert f"\n{key}\n" in text
            text = text.replace(f"\n{key}\n", f"\n{key}\n{addition}")
        path.write_text(text if key else f"{text}\n{addition}", encoding="utf-8")


def run_apart(command, folder=None):
    arguments = [sys.executable, "-m", *command]
    return subprocess.run(arguments, cwd=folder, input=TYPED, capture_output=True, encoding="utf-8")


def run(command):
    program, *arguments = command
    if program == "pytest":  # the work that the manual checks has a mistake, or is not begun
        done = run_apart(command, ROOT if arguments else "handout/student")
        assert done.returncode == 1 and "\nScore " in done.stdout, done.stdout + done.stderr
    elif arguments[0] == "site":  # tests/web/test_site.py builds one
        assert build_parser("site").parse_args(arguments).run
    elif arguments[0] == "play":  # it reads the real standard input
        done = run_apart(["hangman_kit", *arguments])
        assert done.returncode == 0, done.stdout + done.stderr
    else:
        assert main([*arguments, *SMALLER.get(arguments[0], [])]) == 0, command


def follow(name, before=lambda command: None):
    for block in blocks(name):
        add_to_its_file(block)
        for command in commands(block):
            before(command)
            run(command)


@pytest.fixture(scope="module")
def new_course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual") / "course"
    hangman_kit.start_course(folder)
    return folder


@pytest.fixture
def desk(new_course, tmp_path, monkeypatch):
    """Work in a folder with the files that the reference pages take for granted."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(new_course, "course")
    shutil.copytree(ROOT / "examples", "examples")
    shutil.unpack_archive(ROOT / "tests" / "first_release" / "course.zip", "old-course")
    Path("work.py").write_text(SOLUTION, encoding="utf-8")
    work = {f"example-student-0{number}/game.py": SOLUTION for number in (1, 2)}
    work["example-student-01/strategy.py"] = STRATEGY
    Path("submissions.zip").write_bytes(zipped(work))


def test_a_term_goes_as_described(tmp_path, monkeypatch):
    def hand_in(command):
        if "grade-class" in command and not Path("export.csv").exists():
            Path("export.csv").write_text(GRADEBOOK)
            work = {
                "examplestudent01_1_11_game.py": "course/solution/evil_hangman.py",
                "examplestudent02_2_12_game.py": "handout/student/evil_hangman.py",
            }
            files = {name: Path(path).read_bytes() for name, path in work.items()}
            Path("submissions.zip").write_bytes(zipped(files))

    monkeypatch.chdir(tmp_path)
    follow("docs/term.md", hand_in)
    for path in re.findall(r"`((?:course|handout|graded)/[^`]*)`", read("docs/term.md")):
        assert Path(path).exists(), path
    upload = Path("graded/upload.csv").read_text(encoding="utf-8-sig").splitlines()
    assert [row.rpartition(",")[2] for row in upload[1:]] == ["115", "105", "2.5"]
    assert hangman_kit.load_course("next-term").settings.parts[-1].id == "letters_left"


def test_the_readme_shows_commands_of_the_term():
    shown, followed = (commands("".join(blocks(name))) for name in ("README.md", "docs/term.md"))
    assert shown and all(command in followed for command in shown)


@pytest.mark.parametrize(
    "name", [name for name in PAGES if name not in APART and commands("".join(blocks(name)))]
)
def test_the_commands_run_in_the_order_shown(name, desk):
    def bring_the_work_up_to_date(command):
        shutil.copy("course/solution/evil_hangman.py", "work.py")

    follow(name, bring_the_work_up_to_date)
    if name == "docs/instructors.md":
        course = hangman_kit.load_course("course")
        assert (course.settings.max_score, course.settings.names["game"]) == (105, "Hangman")
        own = {case.id for case in course.unseen}
        hidden = {case.part for case in course.hidden if case.id in own}
        assert (len(own), hidden) == (2, {"word_pattern", "best_guess"})


def test_the_feedback_shown_is_real(released, tmp_path):
    shutil.copytree(released / "student", tmp_path / "student")
    shutil.copy(TIE_BUG, tmp_path / "student" / "evil_hangman.py")
    (command,) = commands("".join(blocks("docs/students.md", "sh")))
    printed = run_apart(command, tmp_path / "student").stdout
    (shown,) = blocks("README.md", "text")
    assert shown in printed


def test_the_python_examples_run(desk):
    for example in blocks("docs/api.md", "python"):
        exec(example, {})
    assert Path("graded/grades.csv").is_file()


def test_the_widget_examples_run():
    pytest.importorskip("ipywidgets")
    examples = blocks("docs/playing.md", "python")
    assert examples
    for example in examples:
        *statements, call = example.strip().split("\n")
        names = {"EvilHangman": hangman_kit.load_solution().EvilHangman}
        exec("\n".join(statements), names)
        rows = eval(call, names).children
        parts = [part for row in rows for part in getattr(row, "children", [row])]
        next(part for part in parts if part.description == "q").click()
        assert any("Guessed: q" in str(getattr(part, "value", "")) for part in parts)


def test_every_public_name_is_described():
    tables = " ".join(re.findall(r"(?m)^\| (`.*?) \|", read("docs/api.md")))
    assert set(re.findall(r"`(\w+)[`(]", tables)) == set(hangman_kit.__all__)


def test_the_examples_of_formats_are_valid(tmp_path):
    *transcripts, mistake = blocks("docs/formats.md", "yaml")
    for number, example in enumerate(transcripts):
        (tmp_path / f"{number}.yaml").write_text(example)
    assert main(["replay", *map(str, tmp_path.iterdir())]) == 0
    (tmp_path / "mistakes.yaml").write_text(mistake)
    assert read_mistakes(tmp_path / "mistakes.yaml")[0].versions(SOLUTION)


def test_the_examples_of_marking_are_valid(desk):
    policy, rubric = blocks("docs/marking.md", "yaml")
    Path("course/marking.yaml").write_text(rubric)
    Path("policy.yaml").write_text(policy)
    command = shlex.split(
        "hangman grade-class submissions.zip --course course --policy policy.yaml"
    )
    run(command)
    Path("graded/marks/marker.csv").write_text(*blocks("docs/marking.md", "csv"))
    run(command)
    assert ",graded,104.5," in Path("graded/grades.csv").read_text(encoding="utf-8")


def anchors(page):
    text = re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))
    headings = re.findall(r"(?m)^#+ (.*)", text)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("name", PAGES)
def test_every_link_and_picture_leads_somewhere(name):
    for target in re.findall(r"""(?:\]\(|src=")(?!https?:)([^)"]+)""", read(name)):
        path, _, anchor = target.partition("#")
        page = (ROOT / name).parent / path if path else ROOT / name
        assert page.exists(), target
        assert not anchor or anchor in anchors(page), target


def test_every_page_and_picture_can_be_reached():
    assert all(f"({name})" in read("README.md") for name in PAGES if name.startswith("docs/"))
    manual = "".join(map(read, PAGES))
    assert all(f"images/{path.name}" in manual for path in (ROOT / "docs" / "images").iterdir())
