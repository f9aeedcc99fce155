"""Judging one call of a standard function."""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from hangman_kit.grading.judges.trial import (
    Code,
    Failure,
    Trial,
    as_collection,
    failure_by,
    show_words,
)
from hangman_kit.run.program import Job, call_arguments
from hangman_kit.run.replies import Fault, Outcome, show
from hangman_kit.spec.cases import Call
from hangman_kit.spec.families import draw
from hangman_kit.spec.result import Evidence
from hangman_kit.spec.tie_explanations import describe_choice

WORD_FILE = "sample"
PADDING = ("qzfirst", "qzlast")
MAX_SNIPPET = 600


class CallTrial(Trial):
    """Makes the case's call, and compares its answer."""

    def jobs(self) -> list[Job]:
        return [self._job(call) for call in self.case.calls]

    @property
    def _is_padded(self) -> bool:
        """Every file has ends. Where another rule covers them, they get lines that do not count."""
        return "end-line" in self.covers[1]

    def _job(self, call: Call) -> Job:
        if call.function == "load_words":
            content = call.arguments["text"].encode("utf-8", "replace")
            content = content[: sum(call.expect)] if call.wordlist else content  # its first words
            if self._is_padded:
                content = b"\n".join([PADDING[0].encode(), content])
                content += f"{PADDING[1]}\n".encode() if content.endswith(b"\n") else b""
            return self.job("read_file", [self.name, _file(content), content, bool(call.wordlist)])
        values = [set(v) if name == "guessed" else v for name, v in call.arguments.items()]
        return self.job("call", [self.name, *call_arguments(values)])

    def failures(self, outcomes: list[Outcome]) -> Iterator[Failure]:
        call, actual = self.case.calls[0], outcomes[0].reading()
        answers = call.one_of or (call.expect,)
        if self._is_padded and isinstance(actual, list | tuple | frozenset):
            actual = [word for word in actual if str(word).strip().lower() not in PADDING]
        if isinstance(actual, Fault):
            yield failure_by(actual, self.name, self._evidence(call, None))
        elif actual not in answers and (actual := _tidy(actual)) not in list(map(_tidy, answers)):
            for kind in self._kinds(call, actual):
                yield replace(self._wrong(call, actual), kind=kind)

    def _kinds(self, call: Call, actual: Any) -> list[str]:
        """Tell apart the ways in which an answer is wrong.

        An empty word or a repeat may show in any file, so each is left to the rule that covers it.
        """
        if call.function == "choose_family":
            families, letter = call.arguments.values()
            return [self.wrong_choice(families, call.expect, actual, letter)]
        is_words = isinstance(actual, list) and set(map(type, actual)) <= {str}
        if call.function != "load_words" or not is_words:
            return [""]
        words = list(filter(None, actual))
        differences = {
            "": set(words) != set(call.expect),
            "repeated-word": len(set(words)) < len(words),
            "empty-word": "" in actual,
        }
        return [kind for kind in differences if differences[kind] and kind not in self.covers[1]]

    def _wrong(self, call: Call, actual: Any) -> Failure:
        evidence = replace(self._evidence(call, actual), actual=show(actual))
        if call.wordlist:
            evidence = replace(evidence, expected=_summary(call.expect), actual=_summary(actual))
        symptom = [word for word in actual if word != ""] if isinstance(actual, list) else actual
        return Failure(Code.WRONG, evidence, show(symptom), _gist(call, symptom))

    def _evidence(self, call: Call, actual: Any) -> Evidence:
        answers = call.one_of or (call.expect,)
        expected = " or ".join(map(show, map(_tidy, answers)))
        evidence = Evidence(f"{self.name} gave the wrong answer.", expected=expected)
        if call.wordlist:
            return replace(evidence, given=(("file", f"the {call.wordlist} list"),))
        given = tuple(_given(name, value) for name, value in call.arguments.items())
        evidence = replace(evidence, given=given, snippet=self._snippet(call))
        if call.function != "choose_family":
            return evidence
        groups, letter = call.arguments.values()
        chosen = actual if isinstance(actual, str) else None
        rule = describe_choice(groups, call.expect, letter, chosen, self.settings.rules)
        return replace(evidence, families=draw(groups, call.expect, chosen), rule=rule)

    def _snippet(self, call: Call) -> str:
        def literal(name: str, value: Any) -> str:
            return show(set(value)) if name == "guessed" else repr(value)

        lines, arguments = [], ", ".join(map(literal, call.arguments, call.arguments.values()))
        if call.function == "load_words":
            content = call.arguments["text"].encode("utf-8", "replace")
            arguments = repr(f"{WORD_FILE}.txt")
            lines = [f"with open({arguments}, 'wb') as file:", f"    file.write({content!r})"]
        snippet = "\n".join([*lines, f"print({self.name}({arguments}))"])
        return snippet if len(snippet) <= MAX_SNIPPET else ""


def _file(content: bytes) -> str:
    """Give each content a name of its own, since a function may remember what a path held."""
    return f"{WORD_FILE}{zlib.crc32(content) % 100_000}.txt"


def _tidy(value: Any) -> Any:
    """Remove what the rules leave free: the order of words and of keys."""
    if isinstance(value, dict):
        return {key: as_collection(value[key]) for key in sorted(value, key=show)}
    return as_collection(value)


def _gist(call: Call, words: Any) -> str:
    """Tell whether an answer is right but for lines of the file that should have been left out."""
    if call.function != "load_words" or call.wordlist or not isinstance(words, list):
        return ""
    lines = [line.strip().lower() for line in call.arguments["text"].split("\n")]
    extra = [word for word in words if word not in call.expect]
    is_whole = all(word in words for word in call.expect)
    keeps_lines = extra and is_whole and all(word in lines for word in extra)
    return Code.KEEPS_LINES.value if keeps_lines else ""


def _summary(value: Any) -> str:
    match value:
        case [int(words), int(letters)]:
            return f"{words:,} words, with {letters:,} letters in all"
    return show(value)


def _given(name: str, value: Any) -> tuple[str, str]:
    if name == "text":
        return "file", show(value)
    if name == "families":
        return "words", show_words([word for family in value.values() for word in family])
    if name == "letter":
        return "guess", value
    return name, (show_words(value) or "nothing") if isinstance(value, list) else value
