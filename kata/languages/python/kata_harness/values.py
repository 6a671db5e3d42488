"""Between JSON and a solution's values. Whether an answer has the right type is for the judge."""

import json
import reprlib
from collections.abc import Iterable
from itertools import islice
from typing import Any, Callable

from .tables import KINDS, Tables

# Each item takes two characters or more, so this many are over the judge's output limit.
MOST_ITEMS = 2**23


class NotPlain(ValueError):
    """A value that JSON cannot hold. The message describes the value."""


def to_live(value_type: Any, value: Any, tables: Tables) -> Any:
    """A value for a solution. JSON has made a new copy already, so most lists go in as they are."""
    if type(value) is dict:
        return tables.read(value_type, value)
    if type(value) is list and value_type["list"] not in ("int", "long", "char", "string"):
        return [to_live(value_type["list"], item, tables) for item in value]
    return float(value) if value_type == "double" and type(value) is int else value


def to_json(value_type: Any, value: Any, table_of: Callable[[str, Any], Any]) -> str:
    """Any collection will do for a list, such as a deque or a set. Raises `NotPlain`."""
    while isinstance(value_type, dict):
        value_type = value_type["list"]

    def plain(part: Any) -> Any:
        if value_type in KINDS and hasattr(part, "val"):
            try:
                return table_of(value_type, part)
            except (AttributeError, TypeError):
                raise NotPlain("a link to something that is no node") from None
        if isinstance(part, Iterable) and not isinstance(part, bytes):
            return list(islice(part, MOST_ITEMS))
        if hasattr(part, "__float__"):
            return float(part)
        raise NotPlain(reprlib.repr(value))

    try:
        return json.dumps(value, default=plain, ensure_ascii=False, separators=(",", ":"))
    except ValueError as error:
        if str(error).startswith("Exceeds the limit"):
            raise NotPlain("a number with thousands of digits") from None
        raise
