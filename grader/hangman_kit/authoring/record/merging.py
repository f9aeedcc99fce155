"""Three-way merges: carrying the kit's changes into texts that an instructor may have edited.

`base` is what the kit once wrote, `own` what the instructor made of it, and `new` what the kit
would write now. Where the two changed the same place, the instructor's text stays.
"""

import io
import re
import tokenize
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches
from itertools import accumulate, pairwise

Renames = Mapping[str, str]  # from the old name to the new
# In prose, a name is called, passed, or alone in backticks, since `play` is also a verb.
NAME_IN_PROSE = re.compile(r"(?<![\w.-])\w+(?=\()|(?<=`)\w+(?=[`.])|(?<=\w\()\w+(?=\))")


def renamed(path: str, text: str, renames: Renames) -> str:
    """Rename in one of a course's files. A part's id, which looks like its first name, stays."""
    names = {found.start(): found[0] for found in NAME_IN_PROSE.finditer(text)}
    names |= variables(text) if path.endswith(".py") else {}
    for start, name in sorted(names.items(), reverse=True):
        if name in renames:
            text = text[:start] + renames[name] + text[start + len(name) :]
    return text


def variables(code: str) -> dict[int, str]:
    """Return the names in some code by their offsets, without those of attributes."""
    line_starts = [0, *accumulate(len(line) + 1 for line in code.split("\n"))]
    names, before = {}, ["", ""]
    with suppress(tokenize.TokenError, SyntaxError):  # which is reported when the code is loaded
        for token in tokenize.generate_tokens(io.StringIO(code).readline):
            is_attribute = before[-1] == "." and before[-2] != "evil_hangman"
            if token.type == tokenize.NAME and not is_attribute:
                line, column = token.start
                names[line_starts[line - 1] + column] = token.string
            before.append(token.string)
    return names


BEFORE, AFTER = 0, 1  # a cut is a place, and its side of whatever is inserted there
Texts = Mapping[str, str]  # by path from the course's root
MISTAKES = "solution/mistakes.yaml"
LISTINGS = ("transcripts/", MISTAKES)  # the files that list items with ids
ITEM_ID = re.compile(r"""(?:^- |^  |[{,] ?)id: *["']?([^\s,}"']+)""", re.M)
ALIAS = re.compile(r"(?<=[ {])\*([\w-]+)(?= :|$)", re.M)
ANSWER = re.compile(
    r"^  expect:.*(?:\n   .*)*|(?P<turn>- \{(?:guess|time_out): [^,}]*), .*"
    r"|\b(?:remaining|final_word): \w+",
    re.M,
)


@dataclass(frozen=True)
class Clash:
    """A change of the kit's that was not made, as the instructor had edited the same place."""

    own: str
    base: str
    new: str
    offset: int | None = None  # of `new` in the kit's text; None for a whole file or item
    nearby: str = ""  # where the kit drops lines: the most similar that it adds elsewhere
    file: str = ""
    cause: str = ""


@dataclass(frozen=True)
class Merged:
    """A merged text, and where it could not follow the kit."""

    text: str
    clashes: tuple[Clash, ...] = ()


def merge_text(base: str, own: str, new: str, is_prose: bool = False) -> Merged:
    """Merge by lines, and by words where the kit changed words within lines."""
    if own in (base, new) or new == base:
        return Merged(own if new == base else new)
    regions = list(_regions([one.splitlines(True) for one in (base, own, new)], is_prose))
    added = [wanted for old, _, wanted in regions if wanted not in old]
    text, offset, clashes = "", 0, []
    for old, mine, wanted in regions:
        merged = _either(old, mine, wanted)
        if merged is None:  # what both added at one place can stand together
            merged = _by_words(old, mine, wanted) if old else mine + wanted
        if merged is None:
            nearby = "" if wanted else "".join(get_close_matches(old, added, 1, 0.3))
            clashes.append(Clash(mine, old, wanted, offset, nearby))
        text += mine if merged is None else merged
        offset += len(wanted)
    return Merged(text, tuple(clashes))


def merge_course(base: Texts, own: Texts, new: Texts) -> dict[str, Merged]:
    """Merge each file. One that the instructor deleted stays so, and one of theirs stays too."""
    merged: dict[str, Merged] = {}
    for listing in LISTINGS:
        merged |= merge_lists(
            *({n: texts[n] for n in texts if n.startswith(listing)} for texts in (base, own, new))
        )
    for name in {**new, **own}:
        if name.startswith(LISTINGS):
            if name == MISTAKES and name in own:  # a course needs this file, even if it is empty
                merged.setdefault(name, Merged(own[name]))
        elif name in base and name in own and name in new:
            merged[name] = merge_text(base[name], own[name], new[name], name.endswith(".md"))
        elif name not in own and name not in base:
            merged[name] = Merged(new[name])
        elif name in own and own[name] != base.get(name):
            is_the_kits = name in base or new.get(name, own[name]) != own[name]
            clash = Clash(own[name], base.get(name, ""), new.get(name, ""))
            merged[name] = Merged(own[name], (clash,) if is_the_kits else ())
    return merged


def merge_lists(base: Texts, own: Texts, new: Texts) -> dict[str, Merged]:
    """Merge YAML files that list cases or mistakes. An item is followed by its id across files."""
    base_items, own_items, new_items = (
        {name: item for text in texts.values() for name, item in _items(text)[1]}
        for texts in (base, own, new)
    )
    merged = {}
    for path in {**new, **own}:
        (base_head, _), (own_head, mine), (new_head, wanted) = (
            _items(texts.get(path, "")) for texts in (base, own, new)
        )
        pieces = [Merged(merge_text(base_head, own_head, new_head).text)]
        for name, item in wanted:
            if name in own_items:
                pieces.append(_merge_item(base_items.get(name, ""), own_items[name], item))
            elif name not in base_items and _has_anchors(item, pieces):  # else it was deleted
                pieces.append(Merged(item))
        for name, item in mine:
            if name not in new_items and _asked(item) != _asked(base_items.get(name, "")):
                pieces.append(Merged(item, (Clash(item, "", ""),) if name in base_items else ()))
        if len(pieces) > 1:
            merged[path] = _joined(pieces)
    return merged


def _merge_item(base: str, own: str, new: str) -> Merged:
    """An item is merged whole or not at all, as half of each would test neither's point."""
    if _asked(own) in (_asked(base), _asked(new)):
        return Merged(new)
    merged = merge_text(base, own, new)
    return merged if base and not merged.clashes else Merged(own, (Clash(own, base, new),))


def _has_anchors(item: str, before: list[Merged]) -> bool:
    """A new item may be an alias of text in one that the instructor has deleted."""
    text = "".join(piece.text for piece in before) + item
    return all(f"&{alias} " in text.replace("\n", " ") for alias in ALIAS.findall(item))


def _asked(item: str) -> list[str]:
    """Return an item without its answers, which `record` rewrites and so are nobody's edit."""
    if "wordlist: course" in item:  # on another list, `record` plays the game out anew
        item = re.sub(r"- \{guess: .*|\blength: \d+", "", item)
    return ANSWER.sub(r"\g<turn>", item).split()


def _items(text: str) -> tuple[str, list[tuple[str, str]]]:
    """Return what stands before the first item, and each item with its id."""
    head, *items = re.split(r"(?m)^(?=- )", text)
    return head, [(found[1] if (found := ITEM_ID.search(item)) else item, item) for item in items]


def _joined(pieces: list[Merged]) -> Merged:
    text = "".join(piece.text.removesuffix("\n") + "\n" for piece in pieces if piece.text)
    return Merged(text, tuple(clash for piece in pieces for clash in piece.clashes))


def _either(old: str, mine: str, wanted: str) -> str | None:
    """Return the side that changed, or None if both did, differently."""
    return wanted if mine in (old, wanted) else mine if wanted == old else None


def _by_words(old: str, mine: str, wanted: str) -> str | None:
    if old.count("\n") != wanted.count("\n"):
        return None
    words = [re.findall(r"\s+|[,:{}()\[\]]|[^\s,:{}()\[\]]+", one) for one in (old, mine, wanted)]
    chosen = [_either(*region) for region in _regions(words)]
    return None if None in chosen else "".join(filter(None, chosen))


def _regions(texts: list[list[str]], is_prose: bool = False) -> Iterator[tuple[str, str, str]]:
    """Cut the three texts at the same places, so that edits which overlap are in one region."""
    base, own, new = texts
    in_own, in_new = _cuts(base, own), _cuts(base, new)
    cuts = sorted(in_own.keys() & in_new.keys())
    for place, side in cuts[1:] if is_prose else ():
        added = new[in_new[place, BEFORE] : in_new[place, AFTER]]
        # Lines that the kit adds to a paragraph may contradict an edit to the line above them.
        if side == BEFORE and added and "\n" not in added:
            cuts.remove((place, side))
    for start, stop in pairwise(cuts):
        yield (
            "".join(base[start[0] : stop[0]]),
            "".join(own[in_own[start] : in_own[stop]]),
            "".join(new[in_new[start] : in_new[stop]]),
        )


def _cuts(base: list[str], edited: list[str]) -> dict[tuple[int, int], int]:
    """Map each place in `base` that is inside no edit to its place in the edited text."""
    cuts: dict[tuple[int, int], int] = {}
    for tag, start, stop, begin, end in SequenceMatcher(None, base, edited, False).get_opcodes():
        untouched = zip(range(start, stop + 1), range(begin, end + 1), strict=False)
        for place, there in untouched if tag == "equal" else ((start, begin), (stop, end)):
            cuts.setdefault((place, BEFORE), there)
            cuts[place, AFTER] = there
    return cuts
