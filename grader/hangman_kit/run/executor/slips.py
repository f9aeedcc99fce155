"""Finding ordinary slips in a syntax tree, each with the repair that would undo it.

Finding one proves nothing. The grader names a slip only if its repair mends a failing case.
"""

import ast
from collections.abc import Callable, Iterator
from typing import Any

Repair = Callable[[], None]
Slip = tuple[str, int, str, Repair]  # its id, its line, the name that it is about, and the repair

TEXT_METHODS = {"lower", "upper", "strip", "rstrip", "lstrip", "replace"}
NEEDS_A_CALL = {*TEXT_METHODS, "isalpha", "isascii", "isdigit", "isdecimal", "islower", "copy"}
NEEDS_A_CALL |= {"keys", "values", "items", "split", "read", "readlines", "splitlines"}
NEEDS_A_CALL |= {"status", "final_word", "time_out"}
RETURN_NOTHING = {"sort", "append", "add", "extend", "remove", "reverse", "update"}
STATE = {"pattern", "lives", "guessed", "candidates"}


def find_slips(tree: ast.Module) -> Iterator[Slip]:
    """Yield the suspects, in an order that never varies."""
    called = {id(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call)}
    for node in ast.walk(tree):
        yield from _in_expression(node, id(node) in called)
        for field in ("body", "orelse"):
            if isinstance(block := getattr(node, field, None), list):
                for statement in block:
                    yield from _in_statement(statement, block, node)
        if isinstance(node, ast.FunctionDef):
            yield from _in_function(node)


def _becomes(node: Any, code: str) -> Repair:
    """Return a repair that turns a node into other code, on the same line."""

    def repair() -> None:
        new: Any = ast.parse(code).body[0]
        new = new.value if isinstance(node, ast.expr) else new
        for part in ast.walk(new):
            ast.copy_location(part, node)
        context = getattr(node, "ctx", None)
        node.__class__ = type(new)
        vars(node).update(vars(new) | ({"ctx": context} if context and "ctx" in vars(new) else {}))

    return repair


def _all(repairs: list[Repair]) -> Repair:
    def repair() -> None:
        for one in repairs:
            one()

    return repair


def _in_expression(node: ast.AST, is_called: bool) -> Iterator[Slip]:
    text = ast.unparse
    match node:
        case ast.Attribute(attr=name, ctx=ast.Load()) if name in NEEDS_A_CALL and not is_called:
            yield "missing-call", node.lineno, name, _becomes(node, f"{text(node)}()")
        case ast.BoolOp(values=[ast.Compare(ops=[operator]) as first, *others]) if all(
            isinstance(other, ast.Constant) and isinstance(other.value, str) for other in others
        ):
            options = ", ".join(map(text, [*first.comparators, *others]))
            test = "not in" if isinstance(operator, ast.NotEq) else "in"
            mended = f"{text(first.left)} {test} ({options})"
            yield "or-with-a-bare-value", node.lineno, text(others[0]), _becomes(node, mended)
        case ast.Compare(ops=[ast.Is() | ast.IsNot() as operator], comparators=[right]):
            if text(right) not in ("None", "True", "False"):
                mended = f"{text(node.left)} {'==' if type(operator) is ast.Is else '!='} "
                yield "is-for-equals", node.lineno, "is", _becomes(node, mended + text(right))
        case ast.For(iter=items) | ast.Call(func=ast.Name(id="min" | "max"), args=[items]):
            if text(items).startswith("set("):
                ordered = f"dict.fromkeys{text(items)[3:]}"
                yield "depends-on-chance", node.lineno, "set", _becomes(items, ordered)


def _in_statement(node: ast.stmt, block: list[ast.stmt], parent: ast.AST) -> Iterator[Slip]:
    text, line = ast.unparse, node.lineno
    match node:
        case ast.Return(value=ast.expr() as error) | ast.Expr(value=error) if text(
            error
        ).startswith("ValueError"):
            yield "error-not-raised", line, "ValueError", _becomes(node, f"raise {text(error)}")
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=target, attr=name)) as call) if (
            name in TEXT_METHODS
        ):
            while isinstance(target, ast.Call) and isinstance(target.func, ast.Attribute):
                target = target.func.value
            if isinstance(target, ast.Name | ast.Attribute):
                yield (
                    "result-not-kept",
                    line,
                    name,
                    _becomes(node, f"{text(target)} = {text(call)}"),
                )
        case ast.Expr(value=ast.Call(func=ast.Name(id="sorted"), args=[items]) as call):
            yield "result-not-kept", line, "sorted", _becomes(node, f"{text(items)} = {text(call)}")
        case ast.Expr(value=ast.Attribute(attr=name) as method) if name not in NEEDS_A_CALL:
            yield "missing-call", line, name, _becomes(node, f"{text(method)}()")
        case ast.Assign(targets=[to], value=ast.UnaryOp(op=ast.UAdd() | ast.USub()) as amount):
            mended = f"{text(to)} += {text(amount)}"
            yield "sign-after-equals", line, text(to), _becomes(node, mended)
        case ast.If(orelse=[], body=body) if "input(" in text(body[-1]):
            yield "if-for-while", line, "if", _becomes(node, "while" + text(node)[2:])
        case ast.Expr(value=ast.Compare(left=ast.Name() | ast.Attribute() | ast.Subscript() as to)):
            value = text(node.value.comparators[0])  # type: ignore[attr-defined]
            yield "compares-for-assigns", line, text(to), _becomes(node, f"{text(to)} = {value}")
        case ast.Expr(value=ast.BinOp(left=ast.Name() | ast.Attribute() as to) as sum_):
            yield "sum-not-kept", line, text(to), _becomes(node, f"{text(to)} = {text(sum_)}")
        case ast.Assign(value=ast.Call(func=ast.Attribute(value=owner, attr=name)) as call) | (
            ast.Return(value=ast.Call(func=ast.Attribute(value=owner, attr=name)) as call)
        ) if name in RETURN_NOTHING:
            yield "keeps-none", line, name, _becomes(call, f"({text(call)} or {text(owner)})")
        case ast.For(iter=ast.Name() | ast.Attribute() as items) if any(
            f"{text(items)}.{change}(" in text(node) for change in ("remove", "pop", "discard")
        ):
            name = text(items)
            yield "removes-while-looping", line, name, _becomes(items, f"list({name})")
    is_counted = isinstance(node, ast.For) or isinstance(getattr(node, "test", 0), ast.Compare)
    if isinstance(node, ast.For | ast.While) and is_counted and type(node.body[-1]) is ast.Return:

        def dedent() -> None:
            block.insert(block.index(node) + 1, node.body[-1])
            node.body[-1] = ast.copy_location(ast.Pass(), node.body[-1])

        yield "returns-inside-the-loop", node.body[-1].lineno, "return", dedent
    if isinstance(parent, ast.FunctionDef) and node is block[-1]:
        match node:
            case ast.Expr(value=ast.Call(func=ast.Name(id="print"), args=[shown])):
                yield "prints-for-returns", line, "print", _becomes(node, f"return {text(shown)}")


def _in_function(function: ast.FunctionDef) -> Iterator[Slip]:
    parameters = [argument.arg for argument in function.args.args]
    for name, default in zip(reversed(parameters), reversed(function.args.defaults), strict=False):
        if (fresh := ast.unparse(default)) in ("[]", "{}", "set()", "list()", "dict()"):
            reset = ast.copy_location(ast.Pass(), function)

            def renew(reset: ast.stmt = reset, code: str = f"{name} = {fresh}") -> None:
                _becomes(reset, code)()
                function.body.insert(0, reset)

            yield "shared-default", function.lineno, name, renew
    for node in ast.walk(function):
        if isinstance(node, ast.Expr) and ast.unparse(node).startswith(f"{function.name}("):
            mended = _becomes(node, f"return {ast.unparse(node)}")
            yield "result-not-returned", node.lineno, function.name, mended
    if parameters[:1] != ["self"]:
        return
    names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
    for name in sorted(STATE - set(parameters)):
        uses = [node for node in names if node.id == name]
        if stores := [node.lineno for node in uses if isinstance(node.ctx, ast.Store)]:
            repair = _all([_becomes(node, f"self.{name}") for node in uses])
            yield "attribute-not-stored", max(stores), name, repair
