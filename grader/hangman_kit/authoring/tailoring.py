"""Making a draft's texts follow its settings, around whatever the instructor has written."""

import re
from collections.abc import Iterator

from hangman_kit.authoring.drafts import contents
from hangman_kit.authoring.generated import filled_handout
from hangman_kit.authoring.handout_blocks import emptied, line_when_filled
from hangman_kit.authoring.merging import Clash, Merged, Texts, merge_lists, merge_text
from hangman_kit.authoring.originals import Originals
from hangman_kit.authoring.presets import PRESETS
from hangman_kit.authoring.renaming import renamed, variables
from hangman_kit.authoring.settings_text import with_preset
from hangman_kit.authoring.stock import HANDOUT, SOLUTION, stock_texts
from hangman_kit.base.errors import KitError
from hangman_kit.base.files import decode, read_text, write_atomic
from hangman_kit.base.locations import CourseFiles
from hangman_kit.base.text import shorten
from hangman_kit.course.settings_file import read_settings

MISTAKES, STRATEGY = "solution/mistakes.yaml", "solution/strategy.py"
SHOWN_LINES = 6  # of a change that was not made


def tailor(files: CourseFiles, old: Originals) -> tuple[Originals, list[str]]:
    """Rewrite a draft. Return its new originals, and what the instructor must look at."""
    notes = list(_follow_preset(files, old))
    settings = read_settings(files.settings)
    names = settings.version.names
    renames = {name: names[part] for part, name in old.names.items() if name != names[part]}
    found = {name: data for name, data in contents(files).items() if _is_text(name)}
    own = {name: decode(data) for name, data in found.items()}
    _check_names_are_free(files, renames, own.get(SOLUTION, "") + own.get(STRATEGY, ""))
    new = stock_texts(settings)
    merged = _merge(_prepared(old.texts, renames), _prepared(own, renames), new)
    for name in own.keys() - merged.keys():
        (files.root / name).unlink()
    for name, result in merged.items():
        if result.text != own.get(name):
            write_atomic(files.root / name, result.text)
    clashes = [(name, clash) for name, result in merged.items() for clash in result.clashes]
    return Originals.of(settings, new), notes + [_describe(files, *clash) for clash in clashes]


def _is_text(name: str) -> bool:
    is_source = name.endswith((".py", ".md", ".yaml", ".yml", ".svg"))
    return is_source and name != "assignment.yaml" and not name.startswith(("..", "wordlists/"))


def _follow_preset(files: CourseFiles, old: Originals) -> Iterator[str]:
    settings = read_settings(files.settings)
    if settings.preset != old.preset:
        text = read_text(files.settings)
        text, kept = with_preset(text, settings, PRESETS[old.preset], settings.preset)
        write_atomic(files.settings, text)
        for key in kept:
            yield f"assignment.yaml: your `{key}` stay, though `{settings.preset}` has others."


def _check_names_are_free(files: CourseFiles, renames: dict[str, str], solution: str) -> None:
    """Refuse a name that the solution gives to something else, as one would hide the other."""
    in_use = variables(solution) - set(renames)
    for old, new in renames.items():
        if new in in_use and old in variables(solution):
            where = re.search(rf"(?m)^[^#\n]*: *[\"']?{new}\b", text := read_text(files.settings))
            line = text.count("\n", 0, where.end() if where else 0) + 1
            raise KitError(
                f"{files.settings}:{line}: the solution uses `{new}` for something else. "
                f"Choose another name for `{old}`."
            )


def _prepared(texts: Texts, renames: dict[str, str]) -> dict[str, str]:
    return {
        name: renamed(name, emptied(text) if name == HANDOUT else text, renames)
        for name, text in texts.items()
    }


def _merge(base: Texts, own: Texts, new: Texts) -> dict[str, Merged]:
    """Merge each file. One that the instructor deleted stays so, and one of theirs stays too."""

    def kind(name: str) -> str:
        return "cases" if name.startswith("transcripts/") else name

    merged: dict[str, Merged] = {}
    for group in ("cases", MISTAKES):
        merged |= merge_lists(
            *({n: text for n, text in one.items() if kind(n) == group} for one in (base, own, new))
        )
    for name in {**new, **own}:
        if kind(name) in ("cases", MISTAKES):
            if name == MISTAKES and name not in merged and name in own:
                merged[name] = Merged(own[name])
        elif name not in own:
            merged |= {} if name in base else {name: Merged(new[name])}
        elif name in base and name in new:
            merged[name] = merge_text(base[name], own[name], new[name])
        elif own[name] != base.get(name):
            is_the_kits = name in base or new.get(name, own[name]) != own[name]
            merged[name] = Merged(own[name], (Clash(1, new.get(name, "")),) * is_the_kits)
    return merged


def _describe(files: CourseFiles, name: str, clash: Clash) -> str:
    line = clash.line
    if name == HANDOUT:  # its blocks were empty, and will be filled
        line = line_when_filled(filled_handout(files), line)
    wanted = clash.wanted.strip("\n").split("\n")
    shown = [f"    {shorten(line, 100)}" for line in wanted[:SHOWN_LINES]]
    shown += ["    ..."] * (len(wanted) > SHOWN_LINES)
    ending = "would now say:\n" + "\n".join(shown) if clash.wanted.strip() else "would drop it."
    return f"{name}:{line}: your text stays. The kit {ending}"
