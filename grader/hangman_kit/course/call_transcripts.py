"""Reading one call from YAML: of a standard function, or written out for a part of one's own."""

import ast
from collections.abc import Callable
from typing import Any

from hangman_kit.base.yamlfile import Value
from hangman_kit.course.game_transcripts import (
    Fields,
    GameReader,
    read_letters,
    read_words,
    with_blank,
)
from hangman_kit.spec.cases import Call

ARGUMENTS = {
    "load_words": ("text",),
    "word_pattern": ("word", "guessed"),
    "word_families": ("words", "guessed"),
    "choose_family": ("families", "letter"),
}
NOT_A_LITERAL = (ValueError, SyntaxError, TypeError, RecursionError, MemoryError)


def read_call(function: str, fields: Fields, reader: GameReader) -> Call:
    """Read a call of a standard function. Until it is recorded, it may lack its answer."""
    blank = reader.rules.blank
    if function == "load_words" and "wordlist" in fields[function].mapping():
        listed = fields[function].fields(("wordlist",), ("first",))
        text = reader.listed(name := listed["wordlist"])
        words = text.split()[: listed["first"].integer(1) if "first" in listed else None]
        summary = [len(words), sum(map(len, words))]
        return Call(function, {"text": text.replace(" ", "\n")}, summary, wordlist=name.text())

    def pattern(value: Value) -> str:
        return with_blank(value.text(), blank)

    def families(value: Value) -> dict[str, list[str]]:
        entries = value.mapping().items()
        return {with_blank(key.lower(), blank): read_words(words) for key, words in entries}

    readers: dict[str, Callable[[Value], Any]] = {
        "text": Value.text,
        "word": lambda value: read_words(value)[0],
        "words": read_words,
        "guessed": read_letters,
        "families": families,
        "letter": lambda value: read_letters(value)[0],
    }
    answers: dict[str, Callable[[Value], Any]] = {
        "load_words": read_words,
        "word_families": families,
    }
    arguments = fields[function].fields(ARGUMENTS[function], ())
    for key in ("word", "letter", "families"):
        if key in arguments and not arguments[key].node.value:
            arguments[key].fail(f"`{key}` is empty.")
    given = {key: readers[key](arguments[key]) for key in ARGUMENTS[function]}
    answer = answers.get(function, pattern)
    return Call(function, given, answer(fields["expect"]) if "expect" in fields else None)


def read_written_call(fields: Fields, names: dict[str, str]) -> Call:
    """Read `call: "best_guess(['cool'], {'o'})"`. Its answers are kept as Python literals."""
    value = fields["call"]
    code = value.text().strip()
    try:
        node: Any = ast.parse(code, mode="eval").body
        name = node.func.id
        for argument in (*node.args, *(keyword.value for keyword in node.keywords)):
            ast.literal_eval(argument)
    except (*NOT_A_LITERAL, AttributeError):
        value.fail("`call` must be one call with literal arguments, such as f(['cool'], {'o'}).")
    part = next((part for part, symbol in names.items() if name in (part, symbol)), name)
    if part in ("game", "play", "load_words"):
        value.fail(f"`{name}` has cases of its own kind, and takes no `call`.")
    answers = fields["one_of"].items() if "one_of" in fields else []
    one_of = tuple(literal(_python(answer)) for answer in answers)
    expect = literal(_python(fields["expect"])) if "expect" in fields else None
    return Call(part, {}, expect, one_of, names.get(part, name) + code[len(name) :])


def literal(value: Any) -> str:
    """Write a value as Python that gives it back. A set is put in order."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{literal(k)}: {literal(v)}" for k, v in value.items()) + "}"
    if isinstance(value, set | frozenset):
        return "{" + ", ".join(sorted(map(literal, value))) + "}" if value else "set()"
    if isinstance(value, tuple):
        return f"({', '.join(map(literal, value))}{',' * (len(value) == 1)})"
    return f"[{', '.join(map(literal, value))}]" if isinstance(value, list) else repr(value)


def from_text(text: str) -> Any:
    """Read a Python literal. Any other text stands for itself."""
    try:
        return ast.literal_eval(text)
    except NOT_A_LITERAL:
        return text


def _python(value: Value) -> Any:
    if value.is_list:
        return list(map(_python, value.items()))
    if value.is_mapping:
        return {from_text(key): _python(item) for key, item in value.mapping().items()}
    return from_text(value.text())
