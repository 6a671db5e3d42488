"""The module `solution` while tests are graded. Each call goes to a TypeScript solution."""

import importlib
import json
import sys
from contextlib import suppress
from types import ModuleType

from .nodes import STRUCTURES, nodes_from
from .values import Flattener, to_live


class PlainNodes:
    """A stand-in takes and gives lists, trees and graphs as a statement writes them."""

    @staticmethod
    def build(shape: str, value: list) -> object:
        return STRUCTURES[shape][0](value)

    @staticmethod
    def write(shape: str, node: object) -> list:
        return STRUCTURES[shape][1](node)


def in_order(method, args, named):
    """The arguments of a call, some of which may have come by name."""
    names = [name for name, shape in zip(method["names"], method["params"]) if shape != "cycle-at"]
    if len(args) > len(names) or set(named) != set(names[len(args) :]):
        raise TypeError(f"The arguments are ({', '.join(names)})")
    return [*args, *(named[name] for name in names[len(args) :])]


def plain_arguments(method, live):
    """The arguments as the judge has them."""
    params = method["params"]
    if "cycle-at" in params:
        at = params.index("linked")
        nodes = list(nodes_from(live[at]).values())
        position = nodes.index(nodes[-1].next) if nodes and nodes[-1].next else -1
        params = [*params[:at], {"list": "number"}, *params[at + 1 : -1], "number"]
        live = [*live[:at], [node.val for node in nodes], *live[at + 1 :], position]
    return [
        value.val if shape == "tree-node" else Flattener(PlainNodes).plain(shape, value)
        for shape, value in zip(params, live)
    ]


def live_result(signature, live, answer):
    """Gives an answer as a Python solution would have: returned, or left in an argument."""
    params, result, changes = signature["params"], signature["result"], signature.get("changes")
    try:
        value = answer if result == "text" else json.loads(answer)
    except ValueError:
        # A complaint, which equals nothing that a test expects.
        is_original = answer.endswith("not a copy")
        return live[params.index(result)] if is_original else answer
    if changes is not None:
        changed = to_live(signature["types"]["params"][changes], value, PlainNodes)
        if isinstance(changed, list):
            live[changes][:] = changed
        elif changed:
            vars(live[changes]).update(vars(changed))
        return None
    if result == "tree-node":
        nodes = nodes_from(live[params.index("tree")]).values()
        return next((node for node in nodes if node.val == value), None)
    if result == "list-node":
        return [*nodes_from(live[params.index("linked")]).values(), None][value]
    return to_live(signature["types"]["result"], value, PlainNodes)


def members(bridge):
    """The name of the class that tests import, and its methods."""
    signature, steps = bridge.settings["signature"], bridge.settings.get("steps")

    def function(signature, step=None):
        def call(_, /, *args, **named):
            live = in_order(signature, args, named)
            answer = bridge.ask("call", plain_arguments(signature, live), step)
            return live_result(signature, live, answer)

        return call

    def construct(self, /, *args, **named):
        live = in_order(signature, args, named)
        self._number = bridge.ask("construct", plain_arguments(signature, live))

    def method(name, typed):
        def call(self, /, *args, **named):
            plain = plain_arguments(typed, in_order(typed, args, named))
            return to_live(
                typed["types"]["result"],
                bridge.ask("method", self._number, name, plain),
                PlainNodes,
            )

        return call

    if steps:
        return "Codec", {half["entry"]: function(half, step) for step, half in steps.items()}
    if signature.get("methods"):
        methods = {name: method(name, typed) for name, typed in signature["methods"].items()}
        return signature["entry"], {**methods, "__init__": construct}
    return "Solution", {signature["entry"]: function(signature)}


def install_stand_in(bridge):
    """The attempt's other names stay, if it loads, since tests may use its helpers."""
    module = ModuleType("solution")
    with suppress(BaseException):
        module = importlib.import_module("solution")
    name, methods = members(bridge)
    own = getattr(module, name, None) if name == "Solution" else None
    played = type(name, (own,) if isinstance(own, type) else (), methods)
    setattr(module, name, played)
    if name == "Solution":
        # For tests of a solution that is a bare function.
        vars(module).update({entry: call.__get__(played) for entry, call in methods.items()})
    sys.modules["solution"] = module
