"""Small edits that might mend a syntax tree. Each undoes what could be an ordinary slip.

A suspect proves nothing. The grader speaks of one only if its edit mends a failing case. All the
edits are planted in one tree, each behind a switch, so that the code is compiled just once.
"""

import ast
import copy
import re
from collections.abc import Container, Iterator
from contextlib import suppress
from difflib import get_close_matches
from itertools import pairwise, product
from string import ascii_lowercase
from textwrap import indent
from typing import Any, NamedTuple

SWITCH = "__repair__"  # the number of the suspect whose edit is in force
TEXT_METHODS = {"lower", "upper", "strip", "rstrip", "lstrip", "replace"}
RETURN_NOTHING = {"sort", "append", "add", "extend", "remove", "reverse", "update"}
STATE = {"pattern", "lives", "guessed", "candidates"}
EMPTY = ("[]", "{}", "set()", "list()", "dict()")
SIGNS = {"Lt": "<", "LtE": "<=", "Gt": ">", "GtE": ">=", "Eq": "==", "NotEq": "!="}
OPPOSITES = [{"<", ">"}, {"<=", ">="}, {"==", "!="}, {"min", "max"}]
INSTEAD = {"min": "max", "max": "min", "any": "all", "all": "any", "list": "sorted"}
INSTEAD |= {"rstrip": "strip", "lstrip": "strip", "upper": "lower", "isalnum": "isalpha"}
INSTEAD |= {"match": "fullmatch", "search": "fullmatch", "split": "splitlines", "rfind": "find"}
INSTEAD |= {"update": "add", "extend": "append", "keys": "values", "values": "keys"}
# There are many of these, and they are seldom right.
BLUNT = {"wrong-variable", "wrong-order", "wrong-comparison", "harmful-line"}
NEARBY, MOST_EVIDENT, MOST_OTHERS = 8, 40, 100
SIMPLE = (ast.Assign, ast.AugAssign, ast.Expr)
NOT_CODE = {"annotation", "returns", "body", "orelse", "finalbody", "handlers", "cases"}
text = ast.unparse

# What a student is told once an edit is confirmed. These say what to change.
SLIPS = {
    "depends-on-chance": "Your answer depends on chance, through `random` or the order of a set.",
    "missing-call": "`{subject}` is named here but never called, as its () are missing.",
    "needless-call": "`{subject}` is a value and not a method, so it takes no ().",
    "or-with-a-bare-value": "{subject} is always true on its own. It needs a whole comparison.",
    "is-for-equals": "`is` asks whether two things are the same object. Compare values with ==.",
    "error-not-raised": "You make a ValueError here, but do not `raise` it.",
    "result-not-kept": "`{subject}` gives back a new value, and this line throws it away.",
    "result-not-returned": "This line calls `{subject}`, but does not return what it gives back.",
    "result-not-shown": "This line calls `{subject}`, but does not print what it gives back.",
    "sum-not-kept": "This line works out a new value for `{subject}`, but does not store it.",
    "sign-after-equals": "The sign stands after the =. In `+=` and `-=` it comes first.",
    "if-for-while": "You ask again with an `if`, so only one bad answer is caught. Use a loop.",
    "compares-for-assigns": "This line compares `{subject}` with ==. One = would store the value.",
    "keeps-none": "You use what `{subject}` gives back, which is None. Call it on its own line.",
    "removes-while-looping": "You change `{subject}` while you loop over it. Loop over a copy.",
    "returns-inside-the-loop": "This `return` is inside the loop, so it ends the loop too soon.",
    "prints-for-returns": "You print your answer here. The caller sees only what you `return`.",
    "prints-for-raises": "You print a complaint here, where you must raise ValueError.",
    "shared-default": "The default value of `{subject}` is made only once, so all calls share it.",
    "attribute-not-stored": "This sets a local `{subject}`, so `self.{subject}` is not updated.",
    "misspelt-attribute": "`{subject}` is misspelt, so this line makes a new attribute.",
    "missing-f": "This string has no f in front, so its braces are shown as they stand.",
    "catches-another-error": "You catch {subject} here, but what is raised is a ValueError.",
    "takes-a-word-apart": "`{subject}` takes the string apart into its letters.",
    "one-list-for-all": "`fromkeys` gives every key one and the same list.",
    "dictionary-for-a-set": "`{}` is an empty dictionary. An empty set is `set()`.",
    "carries-on": "After this error your loop carries on as if all were well. It must ask again.",
    "games-share-state": "`{subject}` is made only once, for the class, so all games share it.",
    "text-counts-as-true": '`{subject}` is text, so "n" counts as true too. Compare it with "y".',
    "console-wants-another-yes": "You wait for {subject} here, but the player types y or n.",
    "refusal-without-value-error": "You raise {subject} here, where the rules ask for ValueError.",
    "upper-limit": "You refuse {subject}, although the rules set no such limit.",
}
# Edits that say less than a known mistake does, the likeliest first. Each says just what was seen.
VAGUE = {
    "harmful-line": "The example passes without this line.",
    "off-by-one": "The example passes if `{subject}` is changed by one.",
    "and-for-or": "The example passes if `and` and `or` change places on this line.",
    "wrong-function": "The example passes with another function in place of `{subject}`.",
    "wrong-way-round": "The example passes if `{subject}` is the other way round.",
    "wrong-comparison": "The example passes with another comparison in `{subject}`.",
    "wrong-jump": "The example passes if this `{subject}` goes on with the loop in the other way.",
    "wrong-value": "The example passes with another value in place of `{subject}`.",
    "cuts-too-much": "The example passes if `{subject}` does not cut anything off.",
    "tests-in-the-wrong-order": "The example passes if this line's tests come in another order.",
    "indented-too-far": "The example passes if this line is indented one step less.",
    "needs-lower-case": "The example passes if `{subject}` is turned into lower case.",
    "wrong-test": "The example passes without the test `{subject}`.",
    "wrong-order": "The example passes if this line and the next change places.",
    "wrong-variable": "The example passes with another variable in place of `{subject}`.",
}


class Suspect(NamedTuple):
    """An edit without an id says where a fault is, but not what it is."""

    id: str
    subject: str  # what a message quotes, if not the first edit's node
    edits: list[tuple[Any, str]]  # each node and its new code; the first gives the line
    after: Any = None  # a statement, behind which the code in `subject` is to run

    @property
    def line(self) -> int:
        return int(self.edits[0][0].lineno)


def _edit(name: str, node: ast.AST, code: str, subject: str = "") -> Suspect:
    return Suspect(name, subject, [(node, code)])


def find_suspects(tree: ast.Module, ran: Container[int], blank: str) -> Iterator[Suspect]:
    """Yield the suspects in the lines that ran, and in the constants at the top level."""
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        if function.lineno not in ran:
            continue
        names = _variables(function)
        yield from _in_parameters(function, blank)
        for parent, block in _blocks(function):
            for node in (block := [node for node in block if node.lineno in ran]):
                yield from _in_statement(node, parent, function)
                yield from _other_variables(node, names)
                for part in _expressions(node):
                    yield from _in_expression(part, blank)
            for one, other in pairwise(block):
                if isinstance(one, SIMPLE) and other.end_lineno - other.lineno < 4:
                    yield Suspect("wrong-order", "", [(one, text(other)), (other, text(one))])
    for node in (node for node in tree.body if isinstance(node, ast.ClassDef)):
        yield from _in_class(node)
    for node in (node for node in tree.body if isinstance(node, ast.Assign)):
        for part in _expressions(node):
            yield from _in_constant(part, blank) if isinstance(part, ast.Constant) else ()


def likeliest(suspects: list[Suspect], near: int) -> list[Suspect]:
    """Return the evident suspects, and those others that are nearest to a line."""

    def remoteness(suspect: Suspect) -> int:
        distance = abs(suspect.line - near)
        return distance + NEARBY // 2 if suspect.id in BLUNT else min(distance, NEARBY)

    others = sorted((one for one in suspects if one.id not in SLIPS), key=remoteness)
    chosen = [one for one in suspects if one.id in SLIPS][:MOST_EVIDENT] + others[:MOST_OTHERS]
    return [one._replace(subject=one.subject or text(one.edits[0][0])) for one in chosen]


def plant(suspect: Suspect, number: int) -> None:
    """Make the tree run the suspect's edits whenever the switch holds this number."""
    test = f"{SWITCH} == {number}"
    for node, code in suspect.edits:
        if isinstance(node, ast.expr):
            vars(node)["orelse"] = _replace(node, f"({code}) if {test} else 0")
        else:
            node.orelse = [_replace(node, f"if {test}:\n{indent(code, ' ')}")]
    if holder := suspect.after:
        old = _replace(holder, f"if True:\n if {test}:\n{indent(suspect.subject, '  ')}")
        holder.body.insert(0, old)


def _replace(node: Any, code: str) -> Any:
    """Turn a node into other code on the same line, and return what it was."""
    old, new = copy.copy(node), ast.parse(code).body[0]
    for part in ast.walk(new):
        vars(part).update(lineno=old.lineno, end_lineno=old.lineno, col_offset=0, end_col_offset=0)
    made = vars(new)["value"] if isinstance(node, ast.expr) else new
    node.__class__, node.__dict__ = type(made), vars(made)
    return old


def _blocks(node: Any) -> Iterator[tuple[Any, list[Any]]]:
    """Yield each run of statements in a function, with the node that holds it."""
    for field in ("body", "handlers", "orelse"):
        yield node, (block := getattr(node, field, []))
        for inner in block:
            yield from () if isinstance(inner, ast.FunctionDef) else _blocks(inner)


def _expressions(node: Any) -> Iterator[ast.expr]:
    """Yield the values that a statement's own lines work out."""
    for field, held in ast.iter_fields(node):
        if field in NOT_CODE and not isinstance(node, ast.expr):
            continue
        for child in held if isinstance(held, list) else [held]:
            is_text = isinstance(child, ast.Constant) and isinstance(node, ast.JoinedStr | ast.Expr)
            if isinstance(child, ast.AST) and not is_text:
                is_no_value = isinstance(getattr(child, "ctx", None), ast.Store | ast.Del)
                is_no_value |= isinstance(child, ast.Starred | ast.Slice)
                if isinstance(child, ast.expr) and field != "func" and not is_no_value:
                    yield child
                yield from _expressions(child)


def _variables(function: ast.FunctionDef) -> list[str]:
    names = [argument.arg for argument in function.args.args if argument.arg != "self"]
    for node in ast.walk(function):
        match node:
            case ast.Name(id=name, ctx=ast.Store()):
                names.append(name)
            case ast.Attribute(value=ast.Name(id=owner), attr=name) if name in STATE:
                names += [f"{owner}.{one}" for one in sorted(STATE)]
    return list(dict.fromkeys(names))


def _other_variables(statement: ast.stmt, names: list[str]) -> Iterator[Suspect]:
    """What a statement changes is never tried as its value, which could double it without end."""
    if isinstance(statement, ast.Raise | ast.FunctionDef):
        return
    changed = re.split(r"[ (\[]", text(statement))[0] if isinstance(statement, SIMPLE) else ""
    for node in _expressions(statement):
        if isinstance(node, ast.Name | ast.Attribute) and (own := text(node)) in names:
            others = [one for one in names if one not in (own, changed, changed.rpartition(".")[0])]
            yield from (_edit("wrong-variable", node, other, own) for other in others)


def _in_constant(node: ast.Constant, blank: str) -> Iterator[Suspect]:
    match node.value:
        case bool(truth):
            yield _edit("wrong-value", node, str(not truth))
        case int(number):
            yield from (_edit("off-by-one", node, str(number + step)) for step in (-1, 1))
        case "_" | "*" | "-" | "." | "?" | " " | "_ " as sign if sign != blank:
            yield _edit("wrong-value", node, repr(blank))
        case "Y" | "N" | "yes" | "no" | "Yes" | "No" as answer:
            yield _edit("console-wants-another-yes", node, repr(answer[0].lower()))
        case "ascii" | "latin-1" | "latin1" | "cp1252" | "utf-16":
            yield _edit("wrong-value", node, "'utf-8'")
        case str(words) if re.search(r"\{[a-z][\w.()]*\}", words):
            with suppress(SyntaxError):
                yield _edit("missing-f", node, text(ast.parse(f"f{words!r}")))
        case str(words) if len(words) > 20 and words.isalpha() and words != ascii_lowercase:
            yield _edit("wrong-value", node, repr(ascii_lowercase))
        case str(words):
            for word in get_close_matches(words.lower(), ("playing", "won", "lost"), 1):
                yield from [_edit("wrong-value", node, repr(word))] if word != words else ()


def _in_comparison(node: ast.Compare) -> Iterator[Suspect]:
    sides = [f"({text(side)})" for side in (node.left, *node.comparators)]
    signs = [SIGNS.get(type(operator).__name__, "") for operator in node.ops]
    for place, sign in enumerate(signs if all(signs) else ()):
        for other in (other for other in SIGNS.values() if other != sign):
            name = "wrong-way-round" if {sign, other} in OPPOSITES else "wrong-comparison"
            name = "off-by-one" if sign[0] == other[0] else name
            mended = zip(sides, [*signs[:place], other, *signs[place + 1 :], ""], strict=True)
            yield _edit(name, node, " ".join(map(" ".join, mended)))
    match node.ops[-1], node.comparators[-1]:
        case ast.Is() | ast.IsNot(), right if text(right) not in ("None", "True", "False"):
            mended_is = text(node).replace(" is not ", " != ").replace(" is ", " == ")
            yield _edit("is-for-equals", node, mended_is)
        case ast.In() | ast.NotIn(), _:
            yield _edit("wrong-way-round", node, f"not {text(node)}")


def _in_expression(node: ast.expr, blank: str) -> Iterator[Suspect]:
    match node:
        case ast.Constant():
            yield from _in_constant(node, blank)
        case ast.Compare():
            yield from _in_comparison(node)
        case ast.Attribute(attr=name) if name not in STATE and not name.isupper():
            yield _edit("missing-call", node, f"{text(node)}()", name)
        case ast.BoolOp(values=[ast.Compare(ops=[operator]) as first, *others]) if all(
            isinstance(other, ast.Constant) for other in others
        ):
            options = ", ".join(map(text, [*first.comparators, *others]))
            test = "not in" if isinstance(operator, ast.NotEq) else "in"
            mended = f"{text(first.left)} {test} ({options})"
            yield _edit("or-with-a-bare-value", node, mended, text(others[0]))
        case ast.BoolOp(op=operator, values=values):
            own, other = ("and", "or") if isinstance(operator, ast.And) else ("or", "and")
            tests = [f"({text(value)})" for value in values]
            yield _edit("and-for-or", node, f" {other} ".join(tests), own)
            yield _edit("tests-in-the-wrong-order", node, f" {own} ".join(tests[::-1]))
            yield from (_edit("wrong-test", value, str(own == "and")) for value in values)
        case ast.UnaryOp(operand=operand) if not isinstance(operand, ast.Constant):
            yield _edit("wrong-way-round", node, text(operand))
        case ast.BinOp(left=left, op=ast.Add() | ast.Sub(), right=ast.Constant(value=1)):
            yield _edit("off-by-one", node, text(left))
        case ast.BinOp(left=left, op=ast.Add(), right=right):
            yield _edit("wrong-way-round", node, f"({text(right)}) + ({text(left)})")
        case ast.Subscript(value=whole, slice=ast.Slice()):
            yield _edit("cuts-too-much", node, text(whole))
            yield _edit("cuts-too-much", node, f"{text(whole)}.strip()", text(node))
        case ast.Tuple(elts=[one, other, *rest]):
            yield _edit("wrong-way-round", node, text(ast.Tuple([other, one, *rest], ast.Load())))
        case ast.Dict(keys=[]):
            yield _edit("dictionary-for-a-set", node, "set()")
        case ast.Call():
            yield from _in_call(node)


def _in_call(node: ast.Call) -> Iterator[Suspect]:
    owner, dot, name = text(node.func).rpartition(".")
    whole, arguments = text(node), list(map(text, node.args))
    if other := INSTEAD.get(name):
        kind = "wrong-way-round" if {name, other} in OPPOSITES else "wrong-function"
        yield _edit(kind, node, owner + dot + other + whole[len(owner + dot + name) :], name)
    if name in ("count", "find", "index") or (name == "len" and "[" in whole):
        yield _edit("wrong-way-round", node, f"-{whole}")
    if name in ("input", "strip", "lower", "rstrip"):
        yield _edit("needs-lower-case", node, f"{whole}.lower()")
        yield _edit("", node, f"{whole}.strip()")
    if name == "isalpha" and owner:
        yield _edit("", node, f"{whole} and {owner}.isascii()")
    if whole.startswith("dict.fromkeys(") and arguments[-1] in EMPTY:
        yield _edit("one-list-for-all", node, f"{{key: {arguments[1]} for key in {arguments[0]}}}")
    if name in ("list", "set") and len(arguments) == 1 and re.fullmatch(r"w(or)?d?", arguments[0]):
        yield _edit("takes-a-word-apart", node, f"{name}([{arguments[0]}])")
    if name in ("min", "max") and whole.startswith(f"{name}(set("):
        yield _edit("depends-on-chance", node.args[0], f"dict.fromkeys{arguments[0][3:]}")
    if name in TEXT_METHODS and owner:
        yield _edit("", node, owner)
    elif not arguments and not hasattr(str, name) and owner:
        yield _edit("needless-call", node, owner + dot + name, name)
    if len(arguments) > 1 and name != "print" and not node.keywords:
        swapped = ", ".join([*arguments[:-2], arguments[-1], arguments[-2]])
        yield _edit("wrong-way-round", node, f"{owner}{dot}{name}({swapped})")


def _in_statement(node: Any, parent: Any, function: ast.FunctionDef) -> Iterator[Suspect]:
    is_a_method = [argument.arg for argument in function.args.args[:1]] == ["self"]
    match node:
        case ast.Return(ast.expr() as error) | ast.Expr(error) if _is_a_value_error(error):
            yield _edit("error-not-raised", node, f"raise {text(error)}")
        case ast.Expr(value=ast.Call() as call):
            yield from _in_bare_call(node, call, function)
        case (
            ast.Assign(value=ast.Call(func=ast.Attribute() as method) as call)
            | ast.Return(value=ast.Call(func=ast.Attribute() as method) as call)
        ) if method.attr in RETURN_NOTHING:
            yield _edit("keeps-none", call, f"{text(call)} or {text(method.value)}", method.attr)
        case ast.Assign(targets=[to], value=ast.UnaryOp(op=ast.UAdd() | ast.USub()) as amount):
            yield _edit("sign-after-equals", node, f"{text(to)} += {text(amount)}")
        case ast.AugAssign(target=to, op=ast.Add() | ast.Sub(), value=ast.Constant() as amount):
            yield _edit("wrong-way-round", amount, f"-{text(amount)}", text(node))
        case ast.If(orelse=[], body=body) if "input(" in text(body[-1]):
            yield _edit("if-for-while", node, "while" + text(node)[2:])
        case ast.Assign(targets=[ast.Name(id=name)]) if name in STATE and is_a_method:
            yield _edit("attribute-not-stored", node, f"self.{name} = {text(node)}", name)
        case ast.Assign(targets=[ast.Attribute(attr=name) as to]) if name not in STATE:
            for near in get_close_matches(name, STATE, 1, 0.75):
                both = f"{text(to.value)}.{near} = {text(node)}"
                yield _edit("misspelt-attribute", node, both, name)
        case ast.Expr(value=ast.Compare(comparators=[value], left=to)) if _is_a_variable(to):
            yield _edit("compares-for-assigns", node, f"{text(to)} = {text(value)}", text(to))
        case ast.Expr(value=ast.BinOp(left=to) as sum_) if _is_a_variable(to):
            yield _edit("sum-not-kept", node, f"{text(to)} = {text(sum_)}", text(to))
        case ast.For(iter=ast.Name() | ast.Attribute() as items) if re.search(
            r"\.(remove|pop|discard)\(", text(node)
        ):
            yield _edit("removes-while-looping", items, f"list({text(items)})")
        case ast.For(iter=ast.Call(func=ast.Name(id="set")) as items):
            yield _edit("depends-on-chance", items, f"dict.fromkeys{text(items)[3:]}")
        case ast.ExceptHandler(type=ast.Name(id=name) as error) if name != "ValueError":
            yield _edit("catches-another-error", error, "ValueError")
        case ast.If(test=ast.Name(id=name) as test):
            yield _edit("text-counts-as-true", test, f"{name} and {name} != 'n'")
        case ast.Raise(exc=ast.Call(func=ast.Name(id=name)) | ast.Name(id=name)) if (
            name != "ValueError"
        ):
            yield _edit("refusal-without-value-error", node, "raise ValueError", name)
        case ast.Break() | ast.Continue():
            yield _edit("wrong-jump", node, "continue" if text(node) == "break" else "break")
        case ast.Return() if isinstance(parent, ast.If | ast.ExceptHandler):
            yield _edit("", node, "raise ValueError")
    if isinstance(node, (*SIMPLE, ast.Break, ast.Continue, ast.Return)):
        yield _edit("harmful-line", node, "pass")
    ends_a_handler = isinstance(parent, ast.ExceptHandler) and node is parent.body[-1]
    if ends_a_handler and parent in _in_loops(function):
        yield _edit("carries-on", node, f"{text(node)}\ncontinue")
    for part in _expressions(node):
        match part:
            case ast.Compare(ops=[*_, sign], comparators=[*_, ast.Constant(int(most)) as limit]):
                most -= 1 if isinstance(sign, ast.Lt | ast.GtE) else 0
                what = "lives" if "lives" in text(node).partition("\n")[0].lower() else "numbers"
                if most > 3 and not isinstance(sign, ast.Eq | ast.NotEq):
                    yield _edit("upper-limit", limit, "10**9", f"{what} above {most}")
    is_last = isinstance(parent, ast.For | ast.While | ast.If) and node is parent.body[-1]
    is_endless = isinstance(getattr(parent, "test", None), ast.Constant)
    if is_last and not is_endless and isinstance(node, (*SIMPLE, ast.Return)):
        is_early = isinstance(node, ast.Return) and not isinstance(parent, ast.If)
        name = "returns-inside-the-loop" if is_early else "indented-too-far"
        yield Suspect(name, text(node), [(node, "pass")], parent)


def _in_bare_call(node: ast.stmt, call: ast.Call, function: ast.FunctionDef) -> Iterator[Suspect]:
    """Yield the ways of using a result that is thrown away."""
    name, target = text(call.func).rpartition(".")[2], call.args[0] if call.args else call
    if name in TEXT_METHODS:
        target = call
        while isinstance(target, ast.Call) and isinstance(target.func, ast.Attribute):
            target = target.func.value
    if name in (*TEXT_METHODS, "sorted", "int") and _is_a_variable(target):
        yield _edit("result-not-kept", node, f"{text(target)} = {text(call)}", name)
    elif name == "print" and call.args and "input(" not in text(function):
        edits = [(one, f"return [{text(one)[6:-1]}][-1]") for one in _prints(function)]
        edits.sort(key=lambda edit: edit[0] is not node)
        if edits and edits[0][0] is node:
            yield Suspect("prints-for-returns", "", edits)
        yield _edit("prints-for-raises", node, "raise ValueError")
    elif name == "input":
        for variable in _variables(function):
            yield _edit("result-not-kept", node, f"{variable} = {text(call)}", name)
    elif name not in (*RETURN_NOTHING, "print"):
        yield _edit("result-not-returned", node, f"return {text(call)}", name)
        yield _edit("result-not-shown", node, f"print({text(call)})", name)


def _prints(function: ast.FunctionDef) -> Iterator[ast.stmt]:
    """Yield the prints that end a block, as a `return` would."""
    for _, block in _blocks(function):
        match block:
            case [*_, ast.Expr(ast.Call(ast.Name("print"), [_, *_], [])) as last]:
                yield last


def _in_loops(function: ast.FunctionDef) -> list[ast.AST]:
    loops = (node for node in ast.walk(function) if isinstance(node, ast.While))
    return [part for loop in loops for node in loop.body for part in ast.walk(node)]


def _is_a_value_error(node: ast.expr) -> bool:
    return text(node).startswith("ValueError")


def _is_a_variable(node: ast.AST) -> bool:
    return isinstance(node, ast.Name | ast.Attribute | ast.Subscript)


def _in_parameters(function: ast.FunctionDef, blank: str) -> Iterator[Suspect]:
    parameters = [argument.arg for argument in function.args.args]
    for name, default in zip(reversed(parameters), reversed(function.args.defaults), strict=False):
        if (fresh := text(default)) in EMPTY:
            first = function.body[0]
            edits = [(default, fresh), (first, f"{name} = {fresh}\n{text(first)}")]
            yield Suspect("shared-default", name, edits)
        elif isinstance(default, ast.Constant):
            yield from _in_constant(default, blank)


def _in_class(owner: ast.ClassDef) -> Iterator[Suspect]:
    methods = [one for one in owner.body if isinstance(one, ast.FunctionDef)]
    starts = [method.body[0] for method in methods if method.name == "__init__"]
    for node, first in product(owner.body, starts):
        value = node.value if isinstance(node, ast.Assign | ast.AnnAssign) else None
        if value and (fresh := text(value)) in EMPTY:
            name = re.split(r"\W", text(node))[0]
            edits = [(value, fresh), (first, f"self.{name} = {fresh}\n{text(first)}")]
            yield Suspect("games-share-state", name, edits)
