"""Recording a course's answers from its solution."""

from hangman_kit.authoring.compiling import Change, compile_course, differences
from hangman_kit.authoring.examples import with_right_examples
from hangman_kit.authoring.generated import generated_files
from hangman_kit.base.files import read_text, write_atomic
from hangman_kit.base.locations import CourseFiles
from hangman_kit.reference import load_solution


def record(files: CourseFiles) -> list[Change]:
    """Bring what is made from the solution in line with it. Write only if all is well."""
    texts, changes = compile_course(files)
    texts |= generated_files(files)
    for path in (files.handout, files.solution):
        text = texts.get(path) or read_text(path)
        texts[path] = with_right_examples(text, path, load_solution(files.solution))
        if texts[path] != text:
            changes.append(Change(str(path), "The examples", differences(text, texts[path])))
    for path, text in texts.items():
        if not path.exists() or read_text(path) != text:
            write_atomic(path, text)
    return changes
