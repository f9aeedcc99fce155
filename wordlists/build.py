"""Rebuild the word lists: python wordlists/build.py [--scowl DIR] [--out DIR].

Needs SCOWL's lists, which `apt install scowl` puts in /usr/share/dict/scowl.
"""

import argparse
import codecs
import re
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOURCES = HERE / "sources"
SCOWL = Path("/usr/share/dict/scowl")

# SCOWL ranks words by size: 10 is the most familiar and 95 the most obscure.
SIZES = {"general": 35, "large": 70}
EXAMPLE = "ally beta cool deal else flew good hope ibex"
ENDINGS = "s es ed ing ings er ers est y ies ier iest ily iness ish ly ness ism isms ist ists"


def entries(text: str) -> list[str]:
    """Return the words of a source file, without its comments."""
    return re.sub(r"#.*", "", text).split()


def inflections(word: str) -> set[str]:
    """Return the word with every regular ending. Forms that are not English do no harm."""
    stems = {word, word + word[-1], word.removesuffix("e"), re.sub(r"y$", "i", word)}
    return {word} | {stem + ending for stem in stems for ending in ENDINGS.split()}


def matching(words: set[str], patterns: Iterable[str]) -> set[str]:
    """Return the words that fit a pattern, in which `*` stands for any letters."""
    any_pattern = re.compile("|".join(patterns).replace("*", ".*"))
    return set(filter(any_pattern.fullmatch, words))


def unsuitable(words: set[str]) -> set[str]:
    """Return the words that the deny list names and the allow list does not."""
    deny = entries(codecs.decode((SOURCES / "deny.rot13").read_text("utf-8"), "rot13"))
    denied = matching(words, (entry for entry in deny if "*" in entry))
    for entry in deny:
        denied |= words & ({entry[:-1]} if entry.endswith("$") else inflections(entry))
    return denied - matching(denied, entries((SOURCES / "allow.txt").read_text("utf-8")))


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
    removed = unsuitable(set().union(*lists.values()))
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
