"""The handout as students receive it: Markdown, a page, and the files that it links to."""

import base64
import mimetypes
import posixpath
import re
from collections.abc import Mapping

from bs4 import BeautifulSoup

from hangman_kit.authoring.markup import local_links, markdown_tree
from hangman_kit.authoring.material import linked_files, notebook_text, with_spaces_allowed
from hangman_kit.course.loading import Course
from hangman_kit.spec.settings import PART_NAMES, Settings
from hangman_kit.web.templates import render

TEXT, PAGE = "handout.md", "handout.html"


def for_students(text: str, settings: Settings) -> str:
    """Mark the parts that are switched off, and drop the comments."""
    text = re.sub(r"(?s)<!--.*?-->\n?", "", text)
    for number in set(range(1, len(PART_NAMES) + 1)) - {part.number for part in settings.parts}:
        note = "**This part is not graded in this course.**"
        text = re.sub(rf"(?m)^## Part {number}\b.*", rf"\g<0>\n\n{note}", text)
    return text


def handout_files(text: str, course: Course, supplied: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the handout as Markdown and as a page, and the files that it or the notebook links to.

    `supplied` is the rest of the student's copy, to which a link may also lead.
    """
    files, names = course.files, {*supplied, TEXT, PAGE}
    text = with_spaces_allowed(text, files.handout.parent)
    linked = linked_files(text, files.handout, files, names)
    for name in filter(lambda name: name.endswith(".ipynb"), supplied):
        cells = notebook_text(supplied[name])
        linked |= linked_files(cells, files.notebook, files, {*names, *linked})
    page = _page(text, course.settings.title, {**supplied, **linked})
    return linked | {TEXT: text.encode(), PAGE: page}


def _page(text: str, title: str, files: Mapping[str, bytes]) -> bytes:
    """Return one HTML file, with the pictures inside it."""
    tree = markdown_tree(text)
    for link in local_links(tree):
        if link.is_picture and (data := files.get(posixpath.normpath(link.path))):
            kind = mimetypes.guess_type(link.path)[0] or "image/png"
            link.tag["src"] = f"data:{kind};base64,{base64.b64encode(data).decode()}"
    for table in tree.find_all("table"):
        table.wrap(tree.new_tag("div", attrs={"class": "wide"}))
    _add_contents(tree)
    return render("handout.html.jinja", title=title, body=str(tree))


def _add_contents(tree: BeautifulSoup) -> None:
    """List the sections, just before the first of them."""
    if not (headings := tree.select("h2[id]")):
        return
    contents = tree.new_tag("nav", attrs={"aria-label": "Contents"})
    contents.append(tree.new_tag("strong", string="Contents"))
    contents.append(entries := tree.new_tag("ul"))
    for heading in headings:
        link = tree.new_tag("a", href=f"#{heading['id']}", string=heading.get_text())
        entries.append(link)
        link.wrap(tree.new_tag("li"))
    headings[0].insert_before(contents)
