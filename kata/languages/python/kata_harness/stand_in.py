"""The module `solution` while tests are graded. Each call goes to a TypeScript solution."""

import importlib
import sys
from contextlib import suppress
from types import ModuleType
from typing import Any, Callable

from .bridge import bridge
from .tables import Tables
from .values import to_json, to_live


def forwarding(index: int) -> Callable[..., Any]:
    """A method of the plan. It leaves its answer where a Python solution would."""
    plan = bridge.settings["plan"]
    method, changes = plan["methods"][index], plan["changes"]
    names, types = method["names"], method["types"]

    def call(self: object, /, *args: Any, **named: Any) -> Any:
        if len(args) > len(names) or set(named) != set(names[len(args) :]):
            raise TypeError(f"The arguments are ({', '.join(names)})")
        live, tables = [*args, *(named[name] for name in names[len(args) :])], Tables()
        texts = [to_json(*one, tables.write) for one in zip(types["params"], live)]
        answer = bridge.ask("call", id(self), index, texts)
        if changes < 0:
            return to_live(types["result"], answer, tables)
        # Nodes are changed as their table is read.
        changed = to_live(types["params"][changes], answer, tables)
        if isinstance(changed, list):
            live[changes][:] = changed

    return call


def install_stand_in() -> None:
    """The attempt's other names stay, if it loads, since tests may use its helpers."""
    module, plan = ModuleType("solution"), bridge.settings["plan"]
    with suppress(BaseException):
        module = importlib.import_module("solution")
    first, *names = [method["name"] for method in plan["methods"]]
    methods = {name: forwarding(index) for index, name in enumerate(names, 1)}
    if plan["kind"] == "class":
        methods["__init__"] = forwarding(0)
    own = getattr(module, first, None) if plan["kind"] == "function" else None
    played = type(first, (own,) if isinstance(own, type) else (), methods)
    setattr(module, first, played)
    if plan["kind"] == "function":
        # For tests of a solution that is a bare function.
        setattr(module, names[0], methods[names[0]].__get__(played))
    sys.modules["solution"] = module
