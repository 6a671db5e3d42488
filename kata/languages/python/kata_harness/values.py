"""Between the judge's plain values and those that a solution sees, as in shared/authoring/declaration/shape.ts."""

import json
import math
import numbers
import reprlib
from collections.abc import Iterable, Mapping
from typing import Any

from .nodes import InvalidAnswer

# Each value takes two characters or more, so this many are over the judge's output limit.
MOST_VALUES = 2**23
# The judge holds numbers as doubles, and reads none that is larger.
LARGEST = 10**308
NAMES = {"number": "number", "boolean": "bool", "string": "string", "text": "string"}
NODE_SHAPES = {"linked", "list-node", "random-linked", "tree", "tree-node", "graph", "n-ary"}

to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class Oversized(Exception):
    """An answer with more values than anyone could want."""


def misfit(value, wanted):
    try:
        glimpse = reprlib.repr(value)
    except ValueError:
        glimpse = "a number with thousands of digits"
    return InvalidAnswer(f"{glimpse[:200]} (not a {wanted})")


def to_live(value_type: Any, value: Any, nodes: Any) -> Any:
    """A value for a solution. JSON has made a new copy already, so most lists go in as they are."""
    if isinstance(value_type, dict):
        item_type = value_type["list"]
        if item_type in ("int", "long", "char", "string", "boolean"):
            return value
        return [to_live(item_type, item, nodes) for item in value]
    if value_type in NODE_SHAPES:
        return nodes.build(value_type, value)
    return float(value) if value_type == "double" and type(value) is int else value


def plain_number(value):
    """A float that is whole is as good as an int, but True is not 1."""
    is_number = isinstance(value, numbers.Number) and not isinstance(value, (bool, complex))
    if not is_number or not -LARGEST < value < LARGEST:
        raise misfit(value, "number")
    return int(value) if value == math.floor(value) else float(value)


def are_plain_numbers(items):
    return set(map(type, items)) == {int} and -LARGEST < min(items) and max(items) < LARGEST


class Flattener:
    """Checks values against their shapes, and copies them. One instance serves one whole answer."""

    def __init__(self, nodes: Any) -> None:
        self.nodes, self.room = nodes, MOST_VALUES

    def plain(self, shape, value):
        """Raises `InvalidAnswer` or `Oversized`."""
        self.spend(1)
        if isinstance(shape, dict):
            return self.items(shape, value)
        if shape == "void":
            return None
        if shape in NODE_SHAPES:
            return self.nodes.write(shape, value)
        if shape == "number":
            return plain_number(value)
        if not isinstance(value, bool if shape == "boolean" else str):
            raise misfit(value, NAMES[shape])
        if shape != "boolean":
            self.spend(len(value) // 2)
        return value

    def spend(self, values):
        self.room -= values
        if self.room < 0:
            raise Oversized()

    def items(self, shape, value):
        """Any collection will do for a list: a tuple, a deque, a set, the values of a dict."""
        if shape.get("list") == "number" and type(value) is list and are_plain_numbers(value):
            self.spend(len(value))
            return value[:]
        if not isinstance(value, Iterable) or isinstance(value, (str, bytes, Mapping)):
            raise misfit(value, "list")
        parts = shape.get("tuple")
        if parts is not None:
            value = list(value)
            if len(value) != len(parts):
                raise misfit(value, f"list of {len(parts)}")
        copy = []
        try:
            for item in value:
                copy.append(self.plain(shape["list"] if parts is None else parts[len(copy)], item))
        except InvalidAnswer as inner:
            words = str(inner)
            rest = words[len("at ") :] if words.startswith("at [") else f": {words}"
            raise InvalidAnswer(f"at [{len(copy)}]{rest}") from None
        return copy
