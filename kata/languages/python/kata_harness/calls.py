"""Calls a solution on an input, and writes down its answer, as shared/authoring/call.ts does.

A signature here is the JSON of a `Signature`.
"""

from typing import Any, Optional

from .clock import Stopwatch
from .nodes import InvalidAnswer
from .table import Tables
from .values import Flattener, to_json, to_live


def live_arguments(method: Any, args: list[Any], tables: Tables) -> list[Any]:
    return [to_live(*typed, tables) for typed in zip(method["types"]["params"], args)]


class FunctionCall:
    """In two steps, so that only the solution's own work is timed."""

    def __init__(self, signature: Any, solve: Any, args: list[Any], tables: Tables) -> None:
        self.signature, self.solve, self.tables = signature, solve, tables
        self.live = live_arguments(signature, args, tables)

    def run(self, watch: Stopwatch) -> None:
        self.returned = watch.call(self.solve, self.live)

    def answer(self) -> str:
        """One of the wrong type never looks right. Raises `Oversized`."""
        shape, value = self.signature["result"], self.returned
        changes = self.signature.get("changes")
        if changes is not None:
            shape, value = self.signature["params"][changes], self.live[changes]
        try:
            plain = Flattener(self.tables).plain(shape, value)
        except InvalidAnswer as error:
            return str(error)
        return plain if shape == "text" else to_json(plain)


class ClassCall:
    """The input is two lists: the names of the calls, and their arguments."""

    def __init__(self, signature: Any, new: Any, args: list[Any], tables: Tables) -> None:
        self.new, (self.names, self.args), self.tables = new, args, tables
        self.methods = [signature] + [signature["methods"][name] for name in self.names[1:]]
        self.live = [live_arguments(*call, tables) for call in zip(self.methods, self.args)]
        self.results: list[Any] = [None]
        self.complaint: Optional[str] = None

    def run(self, watch: Stopwatch) -> None:
        instance, flattener = watch.call(self.new, self.live[0]), Flattener(self.tables)
        for i in range(1, len(self.names)):
            returned = watch.call(getattr(instance, self.names[i]), self.live[i])
            try:
                # At once, since a later call may change what this one returned.
                self.results.append(flattener.plain(self.methods[i]["result"], returned))
            except InvalidAnswer as error:
                shown = ", ".join(map(to_json, self.args[i]))
                shown = shown if len(shown) <= 60 else f"{shown[:59]}…"
                self.complaint = f"call {i}, {self.names[i]}({shown}), gave {error}"
                return

    def answer(self) -> str:
        return self.complaint or to_json(self.results)


def prepare_call(signature: Any, entry: Any, args: list[Any]) -> Any:
    call_class = ClassCall if signature.get("methods") else FunctionCall
    return call_class(signature, entry, args, Tables())
