"""Makes the calls of an input, and writes down their results, as ../../calling/calls.ts describes."""

import json
from typing import Any

from .clock import Stopwatch
from .entry import Entry
from .nodes import InvalidAnswer
from .tables import Tables
from .values import Flattener, to_live

to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class Calls:
    """In two steps, so that building the arguments is not timed."""

    def __init__(self, plan: Any, calls: list[list[Any]]) -> None:
        self.plan, self.given = plan, Tables()
        types = [method["types"]["params"] for method in plan["methods"]]
        self.calls = [
            (index, [to_live(*typed, self.given) for typed in zip(types[index], args)])
            for index, *args in calls
        ]

    def table_of(self, shape: str, first: Any) -> dict[str, Any]:
        return (self.given if self.plan["keepsNodes"] else Tables()).write(shape, first, 1)

    def answer(self, entry: Entry, watch: Stopwatch) -> str:
        """Raises `Oversized`, or what the solution does."""
        methods, changes = self.plan["methods"], self.plan["changes"]
        instance = watch.call(entry[0], self.calls[0][1])
        flattener, results = Flattener(self.table_of), [None]
        for index, args in self.calls[1:]:
            returned = watch.call(entry[index](instance), args)
            try:
                # At once, since a later call may change what this one returned.
                value = returned if changes < 0 else args[changes]
                results.append(flattener.plain(methods[index]["result"], value))
            except InvalidAnswer as error:
                return f"{to_json(results)}\n{error}"
        return to_json(results)
