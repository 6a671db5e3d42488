"""Makes the calls of an input, and writes down their results, as ../../calling/calls.ts describes."""

from typing import Any

from .clock import Stopwatch
from .entry import Entry
from .tables import Tables
from .values import NotPlain, to_json, to_live


class Calls:
    """In two steps, so that building the arguments is not timed."""

    def __init__(self, plan: Any, calls: list[list[Any]]) -> None:
        self.plan, self.given = plan, Tables()
        self.types = [method["types"] for method in plan["methods"]]
        self.calls = [
            (index, [to_live(*one, self.given) for one in zip(self.types[index]["params"], args)])
            for index, *args in calls
        ]

    def table_of(self, shape: str, first: Any) -> dict[str, Any]:
        return (self.given if self.plan["keepsNodes"] else Tables()).write(shape, first, 1)

    def line_of(self, types: Any, args: list[Any], returned: Any) -> str:
        changes = self.plan["changes"]
        try:
            if changes >= 0:
                return to_json(types["params"][changes], args[changes], self.table_of)
            is_void = types["result"] == "void"
            return "null" if is_void else to_json(types["result"], returned, self.table_of)
        except NotPlain as error:
            return "?" + str(error).replace("\n", " ")

    def answer(self, entry: Entry, watch: Stopwatch) -> str:
        instance, lines = watch.call(entry[0], self.calls[0][1]), ["null"]
        for index, args in self.calls[1:]:
            returned = watch.call(entry[index](instance), args)
            # At once, since a later call may change what this one returned.
            lines.append(self.line_of(self.types[index], args, returned))
        return "\n".join(lines)
