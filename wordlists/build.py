"""Rebuild the word lists: python wordlists/build.py [--scowl DIR] [--out DIR].

Needs the kit, and SCOWL's lists, which `apt install scowl` puts in /usr/share/dict/scowl.
"""

import argparse
import re
from pathlib import Path

from hangman_kit.base.deny_list import denied_words, entries

HERE = Path(__file__).resolve().parent
SOURCES = HERE / "sources"
SCOWL = Path("/usr/share/dict/scowl")

# SCOWL ranks words by size: 10 is the most familiar and 95 the most obscure.
SIZES = {"general": 35, "large": 70}
EXAMPLE = "ally beta cool deal else flew good hope ibex"


def scowl_words(folder: Path, size: int) -> set[str]:
    """Return the a-z words of two letters or more, in American spelling, up to this size."""
    files = [*folder.glob("english-words.*"), *folder.glob("american-words.*")]
    if not files:
        raise SystemExit(f"{folder}: holds no SCOWL lists. Install SCOWL, or give --scowl DIR.")
    texts = (file.read_text("latin-1") for file in files if int(file.suffix[1:]) <= size)
    return {word for text in texts for word in re.findall(r"(?m)^[a-z]{2,}$", text)}


def build(scowl: Path) -> dict[str, set[str]]:
    """Return every list by its name."""
    lists = {name: scowl_words(scowl, size) for name, size in SIZES.items()}
    for source in (SOURCES / "categories").glob("*.txt"):
        lists[source.stem] = set(entries(source.read_text("utf-8")))
    lists["example"] = set(EXAMPLE.split())
    removed = set(denied_words(set().union(*lists.values())))
    return {name: words - removed for name, words in lists.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the word lists.")
    parser.add_argument("--scowl", type=Path, default=SCOWL, help=f"(default: {SCOWL})")
    parser.add_argument("--out", type=Path, default=HERE, help="(default: beside this script)")
    arguments = parser.parse_args()
    lists = build(arguments.scowl)
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name, words in sorted(lists.items()):
        text = "".join(f"{word}\n" for word in sorted(words))
        (arguments.out / f"{name}.txt").write_text(text, "ascii", newline="\n")
        print(f"{name}.txt: {len(words):,} words")


if __name__ == "__main__":
    main()
