"""The handout as students receive it: Markdown, a page, and the files that it links to."""

import base64
import json
import mimetypes
import os
import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit
from xml.etree.ElementTree import tostring

from bs4 import BeautifulSoup, Tag
from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

from hangman_kit.base.files import MANIFEST, MEGABYTE, decode, read_bytes
from hangman_kit.base.locations import CourseFiles
from hangman_kit.base.messages import KitError, shorten
from hangman_kit.course.loading import Course
from hangman_kit.spec.settings import PART_NAMES, Settings
from hangman_kit.web import render

MAX_BYTES = 20 * MEGABYTE
# A folder that holds one of these was written by `release` or `grade-class`.
OUTPUT_MARKS = (MANIFEST, ".hangman-class")
TEXT, PAGE = "handout.md", "handout.html"
ADDRESS_ATTRIBUTES = ("href", "src", "poster", "data")
ADDRESS = re.compile(r"(?:[^()]|\([^()]*\))+(?=\))")  # it may hold pairs of brackets
SPACED_LINK = re.compile(r"\]\([^)]*[ (]")  # without one, nothing need be parsed


@dataclass(frozen=True)
class Link:
    """A tag that points at a local file, or with an empty `path` into its own page."""

    tag: Tag
    path: str
    fragment: str


@cache
def _parser() -> MarkdownIt:
    """Headings get the ids that GitHub gives them, so that one link works in both places."""
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    # A space inside a dollar sign, or a digit outside it, means money.
    parser.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)
    return parser.use(footnote_plugin).use(anchors_plugin, max_level=6)


def markdown_tree(text: str) -> BeautifulSoup:
    return html_tree(_parser().render(text))


def html_tree(text: str) -> BeautifulSoup:
    return BeautifulSoup(text, "html.parser")


def local_links(tree: BeautifulSoup) -> Iterator[Link]:
    """Yield the links and pictures that name no other site."""
    for tag in tree.find_all(True):
        for address in filter(None, map(tag.get, ADDRESS_ATTRIBUTES)):
            if ":" not in str(address).partition("/")[0] and not str(address).startswith("//"):
                parts = urlsplit(str(address))
                yield Link(tag, unquote(parts.path), unquote(parts.fragment))


def spaced_addresses(text: str) -> Iterator[str]:
    """Yield the addresses, as in `[notes](week 1.pdf)`, that a space keeps from being links."""
    for block in _parser().parse(text) if SPACED_LINK.search(text) else ():
        for token in block.children or ():
            for rest in token.content.split("](")[1:] if token.type == "text" else ():
                if address := ADDRESS.match(rest):
                    yield address[0].partition(' "')[0]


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
            elif link.tag.name == "img":
                raise KitError(f"{where}: the picture {link.path} must be in {page.parent}.")
    return found


def broken_links(student: Mapping[str, bytes], notebook: str) -> Iterator[str]:
    """Yield a sentence for each link that leads nowhere, in the students' pages and notebook."""
    pages = {
        name: tree for name in student if name != PAGE and (tree := _tree(name, student[name]))
    }
    # Jupyter gives headings ids of its own, so links into the notebook are not checked.
    holders = pages | {notebook: markdown_tree(notebook_text(student[notebook]))}
    pages[PAGE] = pages[TEXT]  # it has the same headings and links
    for holder, tree in holders.items():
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
        if link.tag.name == "img" and (data := files.get(posixpath.normpath(link.path))):
            kind = mimetypes.guess_type(link.path)[0] or "image/png"
            link.tag["src"] = f"data:{kind};base64,{base64.b64encode(data).decode()}"
    for formula in tree.select(".math"):
        _typeset(formula)
    for table in tree.find_all("table"):
        if [cell.get_text() for cell in table.find_all("th")] == ["Rule", "Points"]:
            _fold_by_part(table, tree)
    for table in tree.find_all("table"):
        table.wrap(tree.new_tag("div", attrs={"class": "wide"}))
    html, headings = str(tree), tree.select("h2[id]")
    start = html.index(str(headings[0])) if headings else len(html)  # the contents go there
    parts = {"opening": html[:start], "sections": html[start:]}
    return render("handout.html.jinja", title=title, headings=headings, **parts)


def _typeset(formula: Tag) -> None:
    """Turn LaTeX into MathML, which browsers draw with no script and no font to fetch."""
    from latex2mathml.converter import convert_to_element

    latex = formula.get_text().strip()
    display = "block" if formula.name == "div" else "inline"
    formula.string = f"${latex}$"
    with suppress(Exception):  # the library's errors have no common class
        math = convert_to_element(latex.replace("{aligned}", "{align*}"), display=display)
        # The library writes symbols as character references, and unknown commands as they are.
        if "\\" not in (mathml := tostring(math, "unicode").replace("&amp;#x", "&#x")):
            formula.clear()
            formula.append(html_tree(mathml))


def unread_formulas(page: bytes) -> Iterator[str]:
    """Yield a sentence for each formula that the handout's page shows as it was typed."""
    for formula in html_tree(page.decode()).select(".math:not(:has(math))"):
        yield f"{TEXT} has a formula that cannot be typeset: {shorten(formula.get_text(), 80)}"


def _fold_by_part(rubric: Tag, tree: BeautifulSoup) -> None:
    """Put each part's rules under its own bold row, as a summary. The totals stay in the table."""
    rules = None
    for row in rubric.select("tbody tr"):
        if re.match(r"\s*\d+\. ", row.get_text()) and row.strong:
            rubric.insert_before(part := tree.new_tag("details", attrs={"class": "part"}))
            part.extend([summary := tree.new_tag("summary"), rules := tree.new_tag("table")])
            summary.extend(row.extract().find_all("strong"))
        elif row.get_text().strip().startswith("Checked automatically"):
            break
        elif rules:
            rules.append(row)
    if rules:
        rubric["class"] = "totals"
