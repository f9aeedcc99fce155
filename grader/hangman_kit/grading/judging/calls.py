"""Judging one call of one of the four functions."""

from dataclasses import replace
from typing import Any

from hangman_kit.grading.judging.families import describe_choice, draw
from hangman_kit.grading.judging.lending import Lender
from hangman_kit.grading.judging.trial import (
    Failure,
    Trial,
    Verdict,
    as_collection,
    failure_by,
    show,
    show_words,
)
from hangman_kit.run.worker.channel import packed, unpacked
from hangman_kit.spec.cases import Call
from hangman_kit.spec.result import Evidence

WORD_FILE = "sample.txt"
MAX_SNIPPET = 600


def judge_call(trial: Trial, call: Call) -> Verdict:
    """Make the call, and compare its answer."""
    arguments = [
        set(value) if name == "guessed" else value for name, value in call.arguments.items()
    ]
    file = None
    if call.function == "load_words":
        arguments, file = [WORD_FILE], call.arguments["text"].encode("utf-8", "replace")
    lender = Lender((), trial.stand_ins)
    reply = trial.program.call(
        call.function, *arguments, seconds=trial.seconds, file=file, seed=trial.seed, answer=lender
    )
    if reply.fault:
        return Verdict(failure_by(reply.fault, call.function, _evidence(call, None)), reply.cost)
    if reply.value == packed(call.expect):
        return Verdict(None, reply.cost)
    if (actual := _tidy(unpacked(reply.value))) == _tidy(call.expect):
        return Verdict(None, reply.cost)
    evidence = replace(_evidence(call, actual), actual=show(actual))
    did_the_work = bool(actual) and type(actual) is type(call.expect)
    return Verdict(Failure(evidence.actual, evidence, did_the_work=did_the_work), reply.cost)


def _tidy(value: Any) -> Any:
    """Remove what the rules leave free: the order of words and of keys."""
    if isinstance(value, dict):
        return {key: as_collection(value[key]) for key in sorted(value)}
    return as_collection(value)


def _evidence(call: Call, actual: Any) -> Evidence:
    arguments = call.arguments
    evidence = Evidence(
        f"{call.function} gave the wrong answer.",
        given=tuple(_given(name, value) for name, value in arguments.items()),
        expected=show(_tidy(call.expect)),
        snippet=_snippet(call),
    )
    if call.function != "choose_family":
        return evidence
    groups, letter = arguments["families"], arguments["letter"]
    return replace(
        evidence,
        families=draw(groups, call.expect, actual),
        rule=describe_choice(groups, call.expect, letter, actual),
    )


def _given(name: str, value: Any) -> tuple[str, str]:
    if name == "text":
        return "file", show(value)
    if name == "families":
        return "words", show_words([word for family in value.values() for word in family])
    if name == "letter":
        return "guess", value
    return name, (show_words(value) or "nothing") if isinstance(value, list) else value


def _snippet(call: Call) -> str:
    def literal(name: str, value: Any) -> str:
        if name == "guessed":
            return "{" + repr(value)[1:-1] + "}" if value else "set()"
        return repr(WORD_FILE if name == "text" else value)

    lines = []
    if call.function == "load_words":
        content = call.arguments["text"].encode("utf-8", "replace")
        lines = [f"with open({WORD_FILE!r}, 'wb') as file:", f"    file.write({content!r})"]
    arguments = ", ".join(literal(name, value) for name, value in call.arguments.items())
    snippet = "\n".join([*lines, f"print({call.function}({arguments}))"])
    return snippet if len(snippet) <= MAX_SNIPPET else ""
