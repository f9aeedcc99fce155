"""Making courses for tests, and a solution that shares no code with the kit's."""

import re
from pathlib import Path

import yaml

import edits
from hangman_kit import InPlaceRunner
from hangman_kit.authoring.texts.starter import starters
from hangman_kit.base.locations import CourseFiles
from hangman_kit.cli import main
from hangman_kit.course.settings_file import read_settings

OWN_WAY = """
def {load_words}(path):
    found = set()
    for row in open(path, encoding="utf-8"):
        row = row.strip().lower()
        if row and all("a" <= c <= "z" for c in row):
            found.add(row)
    return sorted(found)

def {word_pattern}(word, guessed):
    shown = ""
    for c in word:
        shown += c if c in guessed else {blank!r}
    return shown

def {word_families}(words, guessed):
    groups = dict()
    for word in words:
        key = {word_pattern}(word, guessed)
        if key not in groups:
            groups[key] = []
        groups[key].append(word)
    return groups

def {choose_family}(families, letter):
    most = max(len(words) for words in families.values())
    left = [p for p in families if len(families[p]) == most]
    for step in {ties!r}:
        counts = [p.count(letter) for p in left]
        if step == "miss" and 0 in counts:
            left = [p for p in left if letter not in p]
        if step in ("fewer", "more"):
            left = [p for p in left if p.count(letter) == (min if step == "fewer" else max)(counts)]
        if step in ("earliest", "latest", "alphabetical"):
            places = range(len(left[0]))
            for i in reversed(places) if step == "latest" else places:
                left = [p for p in left if (p[i] == letter) != (step == "alphabetical")] or left
    return left[-1]

class {game}:
    def __init__(self, words, length, lives={lives}):
        self.candidates = [w for w in words if len(w) == length]
        if lives < 1 or len(self.candidates) == 0:
            raise ValueError
        self.lives, self.guessed, self.pattern = lives, [], {blank!r} * length

    def guess(self, letter):
        if self.status() != "playing" or len(letter) != 1 or not letter.isascii():
            raise ValueError
        letter = letter.lower()
        if not "a" <= letter <= "z":
            raise ValueError
        if letter in self.guessed:
            if {repeat!r} == "refused":
                raise ValueError
            self.lives = self.lives - 1
            return 0
        self.guessed.append(letter)
        groups = {word_families}(self.candidates, set(self.guessed))
        self.pattern = {choose_family}(groups, letter)
        self.candidates = groups[self.pattern]
        shown = self.pattern.count(letter)
        self.lives -= shown == 0
        return shown

    if {clock}:
        def time_out(self):
            if self.status() != "playing":
                raise ValueError
            self.lives = self.lives - 1

    def status(self):
        return "won" if self.pattern.isalpha() else "lost" if self.lives == 0 else "playing"

    def final_word(self):
        return self.candidates[-1]

def number(prompt, allowed):
    while True:
        try:
            value = int(input(prompt))
        except ValueError:
            continue
        if allowed(value):
            return value

def {play}(words):
    again = "y"
    while again == "y":
        size = number("How long? ", lambda n: any(len(w) == n for w in words))
        match = {game}(words, size, number("How many lives? ", lambda n: n > 0))
        counting = input("Count the words? ") == "y"
        while match.status() == "playing":
            print(match.pattern)
            print("lives:", match.lives)
            print("tried:", " ".join(match.guessed))
            if counting:
                print("words:", len(match.candidates))
            try:
                match.guess(input("Letter? "))
            except ValueError:
                print("Not that.")
        print("You", match.status() + ". It was", match.final_word())
        again = input("Again? ")
"""
KEPT_MISTAKES = ("- id: load-takes-lines", "- id: load-keeps-accents", "- id: tie-by-dict-order")
RULES = {
    "ties": ["miss", "fewer", "earliest"],
    "blank": "-",
    "lives": 6,
    "repeat": "refused",
    "clock": True,
}
NAMES = {name: name for name in re.findall(r"def \{(\w+)\}", OWN_WAY)} | {"game": "EvilHangman"}


def written_apart(rules=(), names=()):
    """Return a correct solution under these settings."""
    return OWN_WAY.format(**RULES | dict(rules), **NAMES | dict(names))


def graded(code, course, **options):
    """Grade with no process, since these tests are about the course and trust their own code."""
    return edits.graded(code, course, runner=InPlaceRunner(), **options)


def hangman(*words):
    return main(list(map(str, words)))


def started(folder, *options):
    assert hangman("init", folder, *options) == 0
    return CourseFiles(Path(folder))


def with_few_mistakes(files):
    """Delete most known mistakes, since running them is most of the time of a recording."""
    head, *items = re.split(r"(?m)^(?=- )", files.mistakes.read_text(encoding="utf-8"))
    kept = [item for item in items if item.startswith(KEPT_MISTAKES)]
    files.mistakes.write_text(head + "".join(kept), encoding="utf-8")
    return files


def starter_of(files):
    return starters(files, read_settings(files.settings))["evil_hangman.py"]


def change(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text, old
    path.write_text(text.replace(old, new), encoding="utf-8")


def append(path, text):
    path.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")


def add_settings(files, **settings):
    append(files.settings, yaml.safe_dump(settings))


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
