"""The assignment as values: game rules, parts, rules, cases, sources and results.

`rebuild` reads any of them back from JSON.
"""

from dataclasses import Field, fields, is_dataclass
from functools import cache
from typing import Any, TypeVar, get_args, get_origin

Built = TypeVar("Built")


def rebuild(kind: type[Built], data: dict[str, Any]) -> Built:
    """Make a dataclass from JSON, with the tuples and dataclasses that its fields call for."""
    data = dict(data)
    for field, inner in _nested_fields(kind):  # type: ignore[arg-type]
        if (value := data.get(field.name, field.default)) is not field.default:
            data[field.name] = _frozen(value, inner)
    return kind(**data)


@cache
def _nested_fields(kind: Any) -> list[tuple[Field[Any], Any]]:
    """Return each field that is a tuple or a dataclass, with the dataclass in it, if any."""
    nested = []
    for field in fields(kind):
        inner = next(filter(is_dataclass, (field.type, *get_args(field.type))), None)
        if inner or get_origin(field.type) is tuple:
            nested.append((field, inner))
    return nested


def _frozen(value: Any, kind: Any) -> Any:
    if isinstance(value, (list, tuple)):
        return tuple([_frozen(item, kind) for item in value])
    return rebuild(kind, value) if kind else value
