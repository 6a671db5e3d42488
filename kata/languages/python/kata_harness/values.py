"""Between the judge's plain values and a solution's, as in shared/authoring/declaration/shape.ts."""

import math
import numbers
import reprlib
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, Callable

from .nodes import InvalidAnswer
from .tables import KINDS, Tables

# Each item takes two characters or more, so this many are over the judge's output limit.
MOST_ITEMS = 2**23
# The judge holds numbers as doubles, and reads none that is larger.
LARGEST = 10**308


class Oversized(Exception):
    """An answer with more values than anyone could want."""


def misfit(value: Any, wanted: str) -> InvalidAnswer:
    try:
        glimpse = reprlib.repr(value)
    except ValueError:
        glimpse = "a number with thousands of digits"
    return InvalidAnswer(f"{glimpse[:200]} (not a {wanted})")


def to_live(value_type: Any, value: Any, tables: Tables) -> Any:
    """A value for a solution. JSON has made a new copy already, so most lists go in as they are."""
    if type(value) is dict:
        return tables.read(value_type, value)
    if type(value) is list and value_type["list"] not in ("int", "long", "char", "string"):
        return [to_live(value_type["list"], item, tables) for item in value]
    return float(value) if value_type == "double" and type(value) is int else value


def plain_number(value: Any) -> Any:
    """A float that is whole is as good as an int, but True is not 1."""
    is_number = isinstance(value, numbers.Number) and not isinstance(value, (bool, complex))
    if not is_number or not -LARGEST < value < LARGEST:
        raise misfit(value, "number")
    return int(value) if value == math.floor(value) else float(value)


def are_plain_numbers(items: list[Any]) -> bool:
    return set(map(type, items)) == {int} and -LARGEST < min(items) and max(items) < LARGEST


class Flattener:
    """Checks values against their shapes, and copies them. One instance serves one whole answer."""

    def __init__(self, table_of: Callable[[str, Any], dict[str, Any]]) -> None:
        self.table_of, self.room = table_of, MOST_ITEMS

    def plain(self, shape: Any, value: Any) -> Any:
        """Raises `InvalidAnswer` or `Oversized`."""
        if isinstance(shape, dict):
            return self.items(shape, value)
        if shape == "number":
            return plain_number(value)
        if shape in KINDS:
            return self.table(shape, value)
        if shape != "void" and not isinstance(value, bool if shape == "boolean" else str):
            raise misfit(value, "bool" if shape == "boolean" else "string")
        return None if shape == "void" else value

    def table(self, shape: str, first: Any) -> dict[str, Any]:
        wanted = KINDS[shape][0].__name__
        if first is not None and not hasattr(first, "val"):
            raise misfit(first, wanted)
        try:
            table = self.table_of(shape, first)
        except (AttributeError, TypeError):
            raise InvalidAnswer(f"a link to something that is not a {wanted}") from None
        values = table["values"]
        return (
            table
            if are_plain_numbers(values)
            else {**table, "values": [*map(plain_number, values)]}
        )

    def items(self, shape: dict[str, Any], value: Any) -> list[Any]:
        """Any collection will do for a list: a tuple, a deque, a set, the values of a dict."""
        if not isinstance(value, Iterable) or isinstance(value, (str, bytes, Mapping)):
            raise misfit(value, "list")
        items = list(islice(value, self.room + 1))
        self.room -= len(items)
        if self.room < 0:
            raise Oversized()
        if shape.get("list") == "number" and are_plain_numbers(items):
            return items
        parts = shape["tuple"] if "tuple" in shape else [shape["list"]] * len(items)
        if len(items) != len(parts):
            raise misfit(items, f"list of {len(parts)}")
        for i, part in enumerate(parts):
            try:
                items[i] = self.plain(part, items[i])
            except InvalidAnswer as inner:
                words = str(inner)
                rest = words[len("at ") :] if words.startswith("at [") else f": {words}"
                raise InvalidAnswer(f"at [{i}]{rest}") from None
        return items
