"""An instructor's own pictures and files, which go to students because a page links to them."""

import json
import os
import posixpath
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from bs4 import BeautifulSoup

from hangman_kit.authoring.markup import html_tree, local_links, markdown_tree, spaced_addresses
from hangman_kit.authoring.output import MANIFEST
from hangman_kit.base.errors import KitError
from hangman_kit.base.files import MEGABYTE, decode, read_bytes
from hangman_kit.base.locations import CourseFiles

MAX_BYTES = 20 * MEGABYTE
# A folder that holds one of these was written by `release` or `grade-class`.
OUTPUT_MARKS = (MANIFEST, ".hangman-class")


def with_spaces_allowed(text: str, folder: Path) -> str:
    """Turn `![a](my cat.png)`, which Markdown takes for plain text, into `![a](<my cat.png>)`."""
    for address in spaced_addresses(text):
        if os.path.isfile(folder / address):
            text = text.replace(f"]({address}", f"](<{address}>")
    return text


def linked_files(
    text: str, page: Path, course: CourseFiles, supplied: Collection[str] = ()
) -> dict[str, bytes]:
    """Return the files that a page's Markdown leads to, by their path from the page's folder.

    Linked pages are followed in turn. A link to one of `supplied` means the student's own copy.
    """
    found: dict[str, bytes] = {}
    pending = [(page.name, markdown_tree(with_spaces_allowed(text, page.parent)))]
    for holder, tree in pending:
        for link in local_links(tree):
            name = _target(holder, link.path)
            if name in found or name == page.name or _is_among(name, supplied):
                continue
            path, where = page.parent / name, page.parent / holder
            if _is_private(path, page.parent, course):
                raise KitError(f"{where}: links to {link.path}, which is not for students.")
            if _stays_inside(name) and os.path.isfile(path):
                found[name] = read_bytes(path, MAX_BYTES)
                if linked_page := _tree(name, found[name]):
                    pending.append((name, linked_page))
            elif link.is_picture:
                raise KitError(f"{where}: the picture {link.path} must be in {page.parent}.")
    return found


def broken_links(student: Mapping[str, bytes], notebook: str) -> Iterator[str]:
    """Yield a sentence for each link that leads nowhere, in the students' pages and notebook."""
    pages = {name: tree for name, data in student.items() if (tree := _tree(name, data))}
    # Jupyter gives headings ids of its own, so links into the notebook are not checked.
    for holder, tree in (
        *pages.items(),
        (notebook, markdown_tree(notebook_text(student[notebook]))),
    ):
        if holder == "handout.html":  # it repeats handout.md
            continue
        for link in local_links(tree):
            name = _target(holder, link.path)
            if not _is_among(name, student):
                yield f"{holder} links to {link.path}, which students do not get."
            elif link.fragment and name in pages and not _has_anchor(pages[name], link.fragment):
                yield f"{holder} links to {link.path}#{link.fragment}, but no heading has that id."
        for address in spaced_addresses(decode(student[holder])) if holder.endswith(".md") else ():
            yield f"{holder} seems to link to {address}, but there is no such file."


def notebook_text(notebook: bytes) -> str:
    """Return the Markdown cells of a notebook as one text."""
    cells = json.loads(notebook)["cells"]
    return "\n\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")


def _tree(name: str, data: bytes) -> BeautifulSoup | None:
    if name.endswith(".md"):
        return markdown_tree(decode(data))
    return html_tree(decode(data)) if name.endswith((".html", ".htm")) else None


def _target(holder: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(holder), path)) if path else holder


def _is_among(name: str, names: Collection[str]) -> bool:
    return name in names or any(other.startswith(f"{name}/") for other in names)


def _stays_inside(name: str) -> bool:
    return not Path(name).anchor and ".." not in Path(name).parts


def _has_anchor(tree: BeautifulSoup, fragment: str) -> bool:
    return fragment == "top" or bool(tree.find(id=fragment) or tree.find("a", {"name": fragment}))


def _is_private(path: Path, folder: Path, course: CourseFiles) -> bool:
    """Go by the real file, so that no symbolic link or letter case gets round this."""
    if not os.path.isfile(path):
        return False
    real, root = path.resolve(), course.root.resolve()
    if not real.is_relative_to(root):
        return _stays_inside(os.path.relpath(path, folder))  # a symbolic link out of the course
    steps = [step for step in (real, *real.parents) if root in step.parents]
    private = (
        course.solution.parent,
        course.hidden_recording.parent,
        course.transcripts,  # a case may be hidden
        course.notebook,  # it has the model answers
        course.settings.with_name("marking.yaml"),
    )
    return any(
        step.name.startswith(".")
        or any(place.exists() and step.samefile(place) for place in private)
        or any((step / mark).exists() for mark in OUTPUT_MARKS)
        for step in steps
    )
