"""Markdown as a tree of HTML, in which a picture or a link is the same however it was written."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, Tag
from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin

ADDRESS_ATTRIBUTES = ("href", "src", "poster", "data")


@dataclass(frozen=True)
class Link:
    """A tag that points at a local file, or with an empty `path` into its own page."""

    tag: Tag
    path: str
    fragment: str

    @property
    def is_picture(self) -> bool:
        return self.tag.name == "img"


@cache
def _parser() -> MarkdownIt:
    """Headings get the ids that GitHub gives them, so that one link works in both places."""
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    return parser.use(anchors_plugin, max_level=6)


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
    for block in _parser().parse(text):
        for token in block.children or ():
            for rest in token.content.split("](")[1:] if token.type == "text" else ():
                # The address ends at the first bracket that it has not opened itself.
                depths = accumulate((mark == "(") - (mark == ")") for mark in rest)
                if end := next((place for place, depth in enumerate(depths) if depth < 0), 0):
                    yield rest[:end].partition(' "')[0]
