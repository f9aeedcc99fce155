"""Finding questions about a student's code, by running just the lines that their page will show.

Students do not receive this module, and a worker cannot read it: a request brings it along.
"""

import ast
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import chain, pairwise
from random import Random
from typing import Any, NamedTuple

from hangman_kit.run.executor.loader import MAIN, Compiled, Loaded, Piece, Statement
from hangman_kit.run.executor.meter import TURNS
from hangman_kit.run.executor.salvage import CODE, NOT_PYTHON
from hangman_kit.run.executor.values import written

MOST_LINES, MOST_TURNS, LONGEST_ANSWER = 48, 45, 54  # for one sheet, a minute and a short line
SPARE_INPUTS, OTHER_ORDERS = 7, 12  # each other order of sets has another random seed too
OTHER_BLANK = OTHER_ORDERS + 1  # a run with a blank that sorts on the other side of the letters
FEWEST_CHOICES = 4  # where the answer is one of the patterns on the page
SIZES = 2, 3, 4, 4  # how many words have the guessed letter
# Each part stands after those that it builds on. The one with the lowest number is asked first.
PARTS = {"word_pattern": 1.2, "word_families": 0.4, "choose_family": 0.0, "game": 0.8}
LINE_KINDS = "count", "variable"  # noted before a statement, and after it
LABELS = str, int, tuple, list  # the values by which an occasion may be named
OCCASIONS = 3  # of a line that runs again and again, only the first few are asked about
FORMS = {int: "a whole number", str: "a string", list: "a list", tuple: "a tuple"}
FORMS[dict] = "a dictionary, with its keys in the order in which they were added"
VALUES = ast.ListComp, ast.DictComp, ast.Call  # the expressions whose value may be asked for
RECURSIVE = re.compile(r"(?m)^( *)def (\w+)\(.*(\n\1 .*)*\b\2\(")  # a call in its own body
WORDING = {
    "variable": "What does `{}` hold just after {line} has run{when}?",
    "value": "What is the value of `{}` on {line}{when}?",
    "return": "What does {line} return{when}?",
    "count": "How many times does {line} run?",
    "change": "What does the last `>>>` line give?",
}
# No change is one such as `not in` for `in`, whose effect is plain from the handout alone.
SWAPS = {r"\bmax\(": "min(", r"\bmin\(": "max(", " > ": " < ", " < ": " > ", "==": "!="}
SWAPS |= {r"-(?=len\(|\w+\.count)": "", r"(?<=, )(?=\w+\.count)": "-", r"\[0]": "[-1]"}
SWAPS |= {r"(\w+)\[1]": r"\1[0]", r"range\(len": "range(1, len", "reverse=True": "reverse=False"}
SWAPS |= {r"^( +)(break|continue|\w\S*( [-+]?= |\.\w+\().*)$": r"\1pass"}
# These act alike in many solutions, so they only fill a sheet that compact code would leave short.
LAST_RESORTS = {r" else \S+( for \w+ in (\w+))": r" else \2[-1]\1"}
LAST_RESORTS |= {r"^( +(\w+)[\[.].*\.append\()\w+\)$": r"\1len(\2))"}
CodeRow = tuple[int, int, str]  # a piece, the number of a line in it, and the line
Unit = tuple[int, list[CodeRow], set[str], set[str]]  # as `_units` yields them
DrawnCall = tuple[str, str, frozenset[tuple[str, ...]]]  # a part, the code, and the known gists
Question = tuple[str, str, str, str]  # what to suppose, a call, what is asked, and the answer
Note = tuple[str, dict[str, str]]  # a value, and the parameters and loop variables at the time


class Probe(NamedTuple):
    """Something to ask. Its row, kind and subject are the site at which values are noted."""

    part: str
    row: CodeRow
    kind: str  # a key of WORDING
    subject: str  # a variable, an expression or a changed line
    occasion: int  # which time that the line runs, or which change, counting the SWAPS first

    def repeats(self, other: "Probe") -> bool:
        """A sheet has each sort of change once, and each line or expression once."""
        if "change" in (self.kind, other.kind):
            return (self.kind, self.occasion) == (other.kind, other.occasion)
        return self.row == other.row or (self.kind == "value" and self.subject == other.subject)


def _units(pieces: list[Piece]) -> Iterator[Unit]:
    """Cut the code as graded into statements and methods, less comments, which could be a crib.

    Each has the number of its top-level statement, its rows, and the names it gives and needs.
    """
    nodes: list[tuple[int, Any]] = []

    def take(piece: int, tree: ast.Module) -> None:
        nodes.extend((piece, node) for node in tree.body)
        tree.body = []

    def rows(numbers: set[int]) -> list[CodeRow]:
        texts = ((n, next(CODE.finditer(lines[piece][n - 1]))[0].rstrip()) for n in numbers)
        return [(piece, number, text) for number, text in texts if text]

    lines = [code.split("\n") for _, code in pieces]
    for (piece, line), text, _ in Compiled(pieces, False, take).repairs:
        lines[piece][line - 1] = text
    # A notebook may define a function twice, and the later one counts.
    latest = {(pieces[piece][0], getattr(node, "name", node)): node for piece, node in nodes}
    for top, (piece, node) in enumerate(nodes):
        if node not in latest.values() or "if __name__" in lines[piece][node.lineno - 1]:
            continue
        apart = []
        if isinstance(node, ast.ClassDef):
            apart = [one for one in node.body if _is_optional(one, node)]
            node.body = [one for one in node.body if one not in apart]
        numbers, gives, needs = _names(node)
        yield top, rows(numbers.difference(*map(_span, apart))), gives, needs
        for method in (one for one in apart if isinstance(one, ast.FunctionDef)):
            numbers, _, needs = _names(method)
            yield top, rows(numbers), {f".{method.name}"}, needs | {node.name}


def _is_optional(member: ast.stmt, owner: ast.ClassDef) -> bool:
    if isinstance(member, ast.FunctionDef):
        return not member.name.endswith("__") or member.name in ("__str__", "__repr__")
    return isinstance(member, ast.AnnAssign) and not (member.value or owner.decorator_list)


def _span(node: Any) -> range:
    return range([*getattr(node, "decorator_list", ()), node][0].lineno, node.end_lineno + 1)


def _names(statement: Any) -> tuple[set[int], set[str], set[str]]:
    """Return its lines less docstrings, and the names that it gives and needs, such as `.guess`."""
    stored, needs, shared, numbers = set[str](), set[str](), set[str](), set(_span(statement))
    inner = set[str]()  # the names that are local even in a statement at the top level
    for node in ast.walk(statement):
        match node:
            case ast.Name(id=name, ctx=ast.Load()):
                needs.add(name)
            case ast.Name(id=name):
                stored.add(name)
            case ast.arg(arg=name) | ast.comprehension(target=ast.Name(id=name)):
                inner.add(name)
            case ast.Attribute(attr=name):
                needs.add(f".{name}")
            case ast.alias(name=name, asname=other):
                stored.add(other or name.partition(".")[0])
                shared.add(name)
            case ast.Global(names=names):
                shared.update(names)
            case ast.Expr(value=ast.Constant(value=str())) if node.lineno > statement.lineno:
                numbers.difference_update(_span(node))
    if hasattr(statement, "name"):
        return numbers, {statement.name, f".{statement.name}"}, needs - stored - inner | shared
    changed = {_target(node).partition(".")[0] for node in ast.walk(statement)}
    return numbers, stored - inner | changed, needs - inner | shared


def _target(node: ast.AST) -> str:
    """Return the variable or attribute that a statement sets or may change, if any."""
    is_simple = isinstance(node, ast.Assign | ast.AugAssign | ast.AnnAssign | ast.Expr)
    code = ast.unparse(node) if is_simple else ""
    found = re.match(r"(?!\d)[\w.]+?(?=\.\w+\(|\[|(:.*)? \S*= )", code)
    return found[0] if found else ""


def _excerpt(units: list[Unit], wanted: set[str]) -> list[list[CodeRow]]:
    """Return all the rows that these names lead to, for each top-level statement."""
    blocks: dict[int, list[CodeRow]] = {}
    while found := [unit for unit in units if unit[2] & {"*", *wanted}]:
        units = [unit for unit in units if unit not in found]
        for top, rows, _, needs in found:
            blocks.setdefault(top, []).extend(rows)
            wanted = wanted | needs
    return [sorted(blocks[top]) for top in sorted(blocks)]


def _watch(block: int, tree: ast.Module) -> None:
    """Have the code note what can be asked about, and hand over each set that it makes."""
    starts = Counter(node.lineno for node in ast.walk(tree) if isinstance(node, ast.stmt))
    given = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    unset: dict[ast.AST, list[str]] = {}  # what a loop runs over comes before its variables
    for loop in (one for one in ast.walk(tree) if isinstance(one, ast.For | ast.comprehension)):
        names = re.findall(r"\w+", ast.unparse(loop.target))
        given.update(names)
        unset |= dict.fromkeys([loop.iter, *getattr(loop.iter, "args", ())], names)

    def note(node: Any, kind: str, subject: str, value: ast.expr) -> ast.Call:
        labels = given.difference(unset.get(node, ()))
        site: Any = block, node.lineno, kind, subject, tuple(sorted(labels))
        return ast.Call(ast.Name("__note__", ast.Load()), [ast.Constant(site), value], [])

    class Watcher(ast.NodeTransformer):
        def visit(self, node: Any) -> Any:
            asked = node.body if isinstance(node, ast.Lambda) else node
            is_value = isinstance(node, (*VALUES, ast.Lambda))
            subject = ast.unparse(asked) if is_value else _target(node)
            match self.generic_visit(node):
                case ast.Lambda() if not isinstance(asked, VALUES):
                    node.body = note(asked, "value", subject, node.body)
                case ast.expr() if isinstance(node, (*VALUES, ast.Set, ast.SetComp, ast.BinOp)):
                    ordered = ast.Call(ast.Name("__order__", ast.Load()), [node], [])
                    return note(node, "value", subject, ordered) if is_value else ordered
                case ast.Return(value=ast.expr() as value):
                    node.value = note(node, "return", "", value)
                case ast.stmt() if subject and node.col_offset and starts[node.lineno] == 1:
                    after = note(node, "variable", subject, ast.parse(subject, mode="eval").body)
                    before = note(node, "count", subject, ast.Constant(0))
                    return [ast.Expr(before), node, ast.Expr(after)]
            return node

    ast.fix_missing_locations(Watcher().visit(tree))


@cache
def _sets(order: int) -> dict[str, Any]:
    """Return built-in names for an order of sets: Python's, sorted, reversed, or else shuffled."""

    class Reordered(set[Any]):
        def __iter__(self) -> Iterator[Any]:
            items = sorted(super().__iter__(), key=repr, reverse=order == 2)
            return iter(Random(order).sample(items, len(items)) if order > 2 else items)

        def __hash__(self) -> int:  # type: ignore[override]
            return hash(frozenset(self))

        def pop(self) -> Any:
            self.remove(first := next(iter(self), None))
            return first

    names = {"__order__": lambda value: Reordered(value) if order and type(value) is set else value}
    return names | ({"set": Reordered, "frozenset": Reordered} if order else {})


def _draw(part: str, course: dict[str, Any], pool: list[str], chance: Random) -> DrawnCall:
    """Return a small new call, with the values that the handout alone gives away for it."""
    name, letter, size = course["names"][part], chance.choice("aeo"), chance.choice(SIZES)
    hits = [word for word in pool if len(word) == 4 and letter in word]
    others = [word for word in pool if len(word) == 4 and letter not in word]
    words, guessed = chance.sample(hits, 2 if part == "game" else size), {letter}
    words.insert(chance.randrange(3), chance.choice(others))
    if part == "word_pattern":
        words = [chance.choice([word for word in pool if len(word) > 4])]
        guessed |= set(chance.sample(words[0], 2))
    families: dict[str, list[str]] = {}
    for word in words:
        pattern = "".join(one if one in guessed else course["blank"] for one in word)
        families.setdefault(pattern, []).append(word)
    code = {
        "word_pattern": f"{name}({words[0]!r}, {written(guessed)})",
        "word_families": f"{name}({words}, {written(guessed)})",
        "choose_family": f"{name}({families}, {letter!r})",
        "game": f"g = {name}({words}, 4, {size + 3})\ng.guess({letter!r}), g.lives, g.pattern",
    }[part]
    known = [*range(-4, 5), len(words), len(words[0]), len("".join(words)), [], words]
    known += [families, [*families], *families, *families.values()]
    known += [(one.count(letter), size + 2, one) for one in families]  # any guess costs a life
    known += [(0, size + 3, course["blank"] * 4)]  # or none does
    return part, code, frozenset(_gist(repr(value)) for value in known)


def _gist(answer: str) -> tuple[str, ...]:
    """Return what a value holds, whatever its form: `['e', '-']` is as good as `'e-'`."""
    items = re.findall(r"[^][(){},:' ]+", answer)
    if set(map(len, items)) == {1}:
        return ("".join(items),)
    return tuple(sorted(items) if answer[0] == "{" else items)


def _is_shown(answer: str, text: str) -> bool:
    """Tell whether a text holds the answer, in whatever quotes or brackets."""
    bare = _gist(answer)[0] if len(_gist(answer)) == 1 else answer
    return bool(re.search(rf"(?<!\d){re.escape(bare)}(?!\d)", text.replace('"', "'")))


def _form(answer: str) -> str:
    """Say what kind of value an answer is, or nothing if it is long or holds a set or a float."""
    is_unfit = re.search(r"\{(?![^,{}]*:)|set\(\)|\d{3}|\.", answer)
    with suppress(*NOT_PYTHON, TypeError):
        if len(answer) <= LONGEST_ANSWER and not is_unfit:
            return FORMS.get(type(ast.literal_eval(answer)), "")
    return ""


class Questioner:
    """Tries things to ask, the best first, and keeps those that have a fair answer."""

    def __init__(self, pieces: list[Piece], course: dict[str, Any], *tools: Any) -> None:
        self._pieces, self._course, self._notes = pieces, course, cache(self._run)
        self._builtins, self._meter, self._seed = tools
        units, wanted = list(_units(pieces)), {part: {course["names"][part]} for part in PARTS}
        wanted["game"] |= {".guess", ".lives", ".pattern"}
        self._code = {part: _excerpt(units, wanted[part]) for part in PARTS}

    def ask(self, cells: list[str], parts: list[str], pool: list[str], seed: str, each: int) -> Any:
        """Return the rows to show, and the questions. `cells` has each piece's label, if any."""
        self._cells, chance, spare = cells, Random(seed), range(each + SPARE_INPUTS)
        self._calls = {p: [_draw(p, self._course, pool, chance) for _ in spare] for p in PARTS}
        ranks = {probe: PARTS[probe.part] + 2 * chance.random() for probe in self._probes(parts)}
        shown, asked = set[CodeRow](), list[Question]()
        while ranks and len(asked) < each:
            probe = min(ranks, key=lambda one: (one.occasion >= len(SWAPS), ranks[one]))
            rows = shown.union(*self._code[probe.part])
            if len(rows) > MOST_LINES or not (question := self._fair(probe, rows, asked)):
                del ranks[probe]
                continue
            shown, asked = rows, [*asked, question]
            ranks = {other: rank for other, rank in ranks.items() if not probe.repeats(other)}
            for other in ranks:  # so that the next question is about something else
                alike = [other.part == probe.part, other.kind == probe.kind]
                ranks[other] += 1.5 * alike.count(True)
        return [sorted(shown), asked]

    def _probes(self, parts: list[str]) -> Iterator[Probe]:
        """Yield all that might be asked. But for a count, a line gets its smallest call."""
        earlier = set[CodeRow]()
        for part in (part for part in PARTS if part in parts):
            rows = list(chain(*self._code[part]))
            runs = [self._notes(call, 0) for call in self._calls[part] if len(rows) <= MOST_LINES]
            # A count or a change takes the whole run, which is too slow by hand if it recurses.
            is_quick = any(runs) and not RECURSIVE.search("\n".join(row[2] for row in rows))
            for row, kind, subject in sorted({site for run in runs for site in run if site}):
                if kind == "count" and is_quick and part != "game":
                    yield Probe(part, row, kind, subject, 0)
                elif kind != "count" and row not in earlier:
                    yield from (Probe(part, row, kind, subject, n) for n in range(OCCASIONS))
            for row, below in pairwise([*rows, (0, 0, "")] if is_quick else ()):
                is_guard = re.search(r"\b(raise|assert) ", row[2] + below[2])
                if is_guard or row in earlier:
                    continue
                for number, (old, new) in enumerate((SWAPS | LAST_RESORTS).items()):
                    if (changed := re.sub(old, new, row[2], count=1)) != row[2]:
                        yield Probe(part, row, "change", changed, number)
            earlier.update(rows)

    def _fair(self, probe: Probe, rows: set[CodeRow], asked: list[Question]) -> Question | None:
        """Find a call for which the answer has to be worked out, and is always the same."""
        answers = {call: self._answer(probe, call, 0) for call in self._calls[probe.part]}
        page = "\n".join([*(row[2] for row in rows), *chain(*asked)])
        for call, (answer, when) in answers.items():
            (_, code, known), notes = call, self._notes(call, 0)
            if not (notes and _form(answer)) or code in page:
                continue
            begun, ended = (notes.get((probe.row, kind, probe.subject), ()) for kind in LINE_KINDS)
            if len(begun) != len(ended):  # people differ on whether a line that raised has run
                continue
            gist, result = _gist(answer), _gist(notes[()][0][0])
            is_known = gist in {*known, result} or (len(gist) == 1 and gist[0] in " ".join(result))
            is_known |= _is_shown(answer, page + code + when)
            if probe.kind == "change" and f"{answer}:" in code:  # one of the call's patterns
                is_known = gist == result or code.count(":") < FEWEST_CHOICES
            is_usual = 2 * [one for one, _ in answers.values()].count(answer) > len(answers)
            is_usual |= bool(re.fullmatch(r"\[(.+?)(, \1)+]", answer))  # such as [1, 1, 1]
            # What has grown by one word at each turn is just the start of the handout's result.
            words = re.findall("[a-z]{4}", answer)
            is_known |= answer[0] == "{" and len(words) == probe.occasion + 1
            if is_known or is_usual or any(_is_shown(one[3], code + when) for one in asked):
                continue
            if all(self._answer(probe, call, n + 1) == (answer, when) for n in range(OTHER_ORDERS)):
                return self._worded(probe, call, answer, when)
        return None

    def _worded(self, probe: Probe, call: DrawnCall, answer: str, when: str) -> Question:
        line = f"line {probe.row[1]} of {self._cells[probe.row[0]]}".removesuffix(" of ")
        subject, blank = probe.subject.strip(), self._course["blank"]
        text = WORDING[probe.kind].format(subject, line=line, when=when)
        if self._answer(probe, call, OTHER_BLANK)[0] != answer:
            text += f" Python sorts `{blank!r}` {'before' if blank < 'a' else 'after'} the letters."
        premise = f"Suppose that {line} read `{subject}` instead." if probe.kind == "change" else ""
        return premise, call[1], f"{text} Write {_form(answer)}.", answer

    def _answer(self, probe: Probe, call: DrawnCall, order: int) -> tuple[str, str]:
        """Return the answer, if any, and the words that say which occasion is meant."""
        if probe.kind == "change":
            return self._notes(call, order, (probe.row, probe.subject)).get((), [("",)])[0][0], ""
        notes = self._notes(call, order).get(probe[1:4], [])
        if probe.kind == "count":
            return str(len(notes)), ""
        for value, variables in notes[probe.occasion :][:1]:
            if len(notes) == 1:
                return value, ""
            for name, held in variables.items():
                if _form(held) and [other.get(name) for _, other in notes].count(held) == 1:
                    return value, f", when `{name}` is `{held}`"
        return "", ""

    def _run(self, call: DrawnCall, order: int, *changes: Any) -> dict[Any, list[Note]]:
        """Return the notes at each site, with the result at (). A run that fails has none."""
        blocks, new, notes = self._code[call[0]], dict(changes), dict[Any, list[Note]]()
        codes = ["\n".join(new.get(row, row[2]) for row in block) for block in blocks]
        codes.append("{}{}__result__ = {}".format(*call[1].rpartition("\n")))
        modules = [*(self._pieces[block[0][0]][0] for block in blocks), MAIN]
        blank = other = self._course["blank"]
        if order == OTHER_BLANK:
            other, pattern = "~" if blank < "a" else "!", rf"""(['"])[a-z{re.escape(blank)}]+\1"""
            codes = [re.sub(pattern, lambda s: s[0].replace(blank, other), code) for code in codes]

        def note(site: Any, value: Any) -> Any:
            (block, line, kind, subject, given), frame = site, sys._getframe(1)
            if changes or block == len(blocks):  # only the result counts, or it is the call itself
                return value
            variables = (one for one in frame.f_locals.items() if type(one[1]) in LABELS)
            held = {name: written(one) for name, one in variables if name in given}
            site = blocks[block][line - 1], kind, subject.replace(other, blank)
            notes.setdefault(site, []).append((written(value).replace(other, blank), held))
            return value

        def run(statement: Statement, names: dict[str, Any]) -> None:
            self._meter.start(MOST_TURNS, MOST_TURNS)
            statement.run(names)

        self._seed(order)
        compiled = Compiled(list(zip(modules, codes, strict=True)), True, _watch)
        loaded = Loaded(compiled, self._builtins | _sets(order) | {"__note__": note}, [], run)
        turns = sum(count for site, count in self._meter.counts().items() if site % 2 == TURNS)
        if loaded.problems or compiled.faults or compiled.repairs or turns > MOST_TURNS:
            return {}
        return notes | {(): [(written(loaded.names["__result__"]).replace(other, blank), {})]}
