"""Three-way merges: carrying the kit's changes into texts that an instructor may have edited.

`base` is what the kit once wrote, `own` what the instructor made of it, and `new` what the kit
would write now. Where the two changed the same place, the instructor's text stays.
"""

import io
import re
import tokenize
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches

Renames = Mapping[str, str]  # from the old name to the new


def renamed(path: str, text: str, renames: Renames) -> str:
    """Rename in one of a course's files. A part's id, which looks like its first name, stays."""
    return _in_code(text, renames) if path.endswith(".py") else in_prose(text, renames)


def in_prose(text: str, renames: Renames) -> str:
    """Rename what is called, passed, or alone in backticks, since `play` is also a verb."""
    name = "|".join(map(re.escape, renames))
    pattern = rf"(?<![\w.-])(?:{name})(?=\()|(?<=`)(?:{name})(?=[`.])|(?<=\w\()(?:{name})(?=\))"
    return re.sub(pattern, lambda found: renames[found[0]], text) if renames else text


def variables(code: str) -> set[str]:
    """Return the names in some code, without those of attributes."""
    tokens = _tokens(code)
    return {token.string for number, token in enumerate(tokens) if _is_variable(tokens, number)}


def _in_code(code: str, renames: Renames) -> str:
    starts = [0]
    for line in code.split("\n"):
        starts.append(starts[-1] + len(line) + 1)
    tokens, pieces, position = _tokens(code), [], 0
    for number, token in enumerate(tokens):
        if token.string in renames and _is_variable(tokens, number):
            start = starts[token.start[0] - 1] + token.start[1]
            pieces += [in_prose(code[position:start], renames), renames[token.string]]
            position = start + len(token.string)
    return "".join([*pieces, in_prose(code[position:], renames)])


def _tokens(code: str) -> list[tokenize.TokenInfo]:
    """Return the tokens up to the first error, which is reported when the code is loaded."""
    tokens = []
    with suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(io.StringIO(code).readline):
            tokens.append(token)
    return tokens


def _is_variable(tokens: list[tokenize.TokenInfo], number: int) -> bool:
    before = [token.string for token in tokens[max(number - 2, 0) : number]]
    is_attribute = before[-1:] == ["."] and before[0] != "evil_hangman"
    return tokens[number].type == tokenize.NAME and not is_attribute


Texts = Mapping[str, str]  # by path from the course's root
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


@dataclass(frozen=True)
class _Edit:
    start: int
    stop: int
    text: str
    is_own: bool


def merge_text(base: str, own: str, new: str, is_prose: bool = False) -> Merged:
    """Merge by lines, and by words where the kit changed words within lines."""
    if own in (base, new) or new == base:
        return Merged(own if new == base else new)
    regions = list(_regions([one.splitlines(True) for one in (base, own, new)], is_prose))
    added = [wanted for old, _, wanted in regions if wanted not in old]
    text, offset, clashes = "", 0, []
    for old, mine, wanted in regions:
        merged = _either(old, mine, wanted)
        if merged is None and old:
            merged = _by_words(old, mine, wanted)
        elif merged is None and not (is_prose and _is_in_paragraph(wanted)):
            merged = mine + wanted  # what both added at one place can stand together
        if merged is None:
            nearby = "" if wanted else "".join(get_close_matches(old, added, 1, 0.3))
            clashes.append(Clash(mine, old, wanted, offset, nearby))
        text += mine if merged is None else merged
        offset += len(wanted)
    return Merged(text, tuple(clashes))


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


def _is_in_paragraph(lines: str) -> bool:
    return "\n\n" not in f"\n{lines}"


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
    edits = [
        _Edit(start, stop, "".join(side[begin:end]), side is own)
        for side in (own, new)
        for tag, start, stop, begin, end in SequenceMatcher(None, base, side, False).get_opcodes()
        if tag != "equal"
    ]
    edits.sort(key=lambda edit: (edit.start, edit.stop))
    position = 0
    while edits:
        group = [edits.pop(0)]
        start, stop = group[0].start, group[0].stop
        while edits and (edits[0].start < stop or _follows(edits[0], start, stop, is_prose)):
            group.append(edits.pop(0))
            stop = max(stop, group[-1].stop)
        same = "".join(base[position:start])
        yield same, same, same
        mine, wanted = (
            _edited(base, start, stop, [edit for edit in group if edit.is_own == is_own])
            for is_own in (True, False)
        )
        yield "".join(base[start:stop]), mine, wanted
        position = stop
    same = "".join(base[position:])
    yield same, same, same


def _follows(edit: _Edit, start: int, stop: int, is_prose: bool) -> bool:
    """A line that the kit adds to an edited sentence may say the opposite of it."""
    continues = is_prose and not edit.is_own and _is_in_paragraph(edit.text)
    return edit.stop == start or (continues and edit.stop == stop)


def _edited(base: Sequence[str], start: int, stop: int, edits: list[_Edit]) -> str:
    text = ""
    for edit in edits:
        text += "".join(base[start : edit.start]) + edit.text
        start = edit.stop
    return text + "".join(base[start:stop])
