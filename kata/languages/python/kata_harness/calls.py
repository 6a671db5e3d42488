"""Calls a solution on an input, and writes down its answer, as shared/authoring/call.ts does.

A signature here is the JSON of a `TypedSignature`.
"""

from .nodes import Misfit, nodes_from, to_list
from .values import Flattener, misfit, to_json, to_live


def live_arguments(method, args):
    """A "cycle-at" closes its list, and is left out."""
    types = method["types"]["params"]
    live = [to_live(value_type, value) for value_type, value in zip(types, args)]
    if "tree-node" in types:
        nodes = nodes_from(live[types.index("tree")]).values()
        for i, value_type in enumerate(types):
            if value_type == "tree-node":
                live[i] = next((node for node in nodes if node.val == args[i]), None)
    if "cycle-at" in types:
        first = types.index("linked")
        live[first] = to_list(args[first], live.pop())
    return live


def node_reader(shape, first):
    """For a result that is one of the input's nodes: a tree's by its value, a list's by its index."""
    in_tree, nodes = shape == "tree-node", nodes_from(first)
    names = {key: node.val if in_tree else i for i, (key, node) in enumerate(nodes.items())}

    def read(result):
        if result is None:
            return None if in_tree else -1
        if id(result) in nodes:
            return names[id(result)]
        if not hasattr(result, "val"):
            raise misfit(result, "TreeNode" if in_tree else "ListNode")
        raise Misfit(f"a node that is not in the {'tree' if in_tree else 'list'}")

    return read


def copy_reader(shape, original):
    nodes, before = nodes_from(original), Flattener().plain(shape, original)

    def is_unchanged():
        try:
            now = Flattener().plain(shape, original)
        except Misfit:
            return False
        return now == before and nodes_from(original).keys() <= nodes.keys()

    def read(result):
        if not nodes.keys().isdisjoint(nodes_from(result)):
            raise Misfit("a node of the input, not a copy")
        plain = Flattener().plain(shape, result)
        if not is_unchanged():
            raise Misfit("a copy, but the input was changed")
        return plain

    return read


def result_reader(signature, live):
    """Call it before the solution runs, since it notes the input's nodes as they are then."""
    params, result, changes = signature["params"], signature["result"], signature.get("changes")
    if changes is not None:
        return lambda _: Flattener().plain(params[changes], live[changes])
    if signature.get("copies"):
        return copy_reader(result, live[params.index(result)])
    if result in ("tree-node", "list-node"):
        return node_reader(result, live[params.index("tree" if result == "tree-node" else "linked")])
    return lambda value: Flattener().plain(result, value)


class FunctionCall:
    """In two steps, so that only the solution's own work is timed."""

    def __init__(self, signature, solve, args):
        self.solve, self.is_text = solve, signature["result"] == "text"
        self.live = live_arguments(signature, args)
        self.read = result_reader(signature, self.live)

    def run(self, watch):
        self.returned = watch.call(self.solve, self.live)

    def answer(self):
        """One of the wrong type never looks right. Raises `Oversized`."""
        try:
            plain = self.read(self.returned)
        except Misfit as error:
            return str(error)
        return plain if self.is_text else to_json(plain)


class ClassCall:
    """The input is two lists: the names of the calls, and their arguments."""

    def __init__(self, signature, new, args):
        self.new, (self.names, self.args) = new, args
        self.methods = [signature] + [signature["methods"][name] for name in self.names[1:]]
        self.live = [live_arguments(*call) for call in zip(self.methods, self.args)]
        self.results, self.complaint = [None], None

    def run(self, watch):
        instance, flattener = watch.call(self.new, self.live[0]), Flattener()
        for i in range(1, len(self.names)):
            returned = watch.call(getattr(instance, self.names[i]), self.live[i])
            try:
                # At once, since a later call may change what this one returned.
                self.results.append(flattener.plain(self.methods[i]["result"], returned))
            except Misfit as error:
                shown = ", ".join(map(to_json, self.args[i]))
                shown = shown if len(shown) <= 60 else f"{shown[:59]}…"
                self.complaint = f"call {i}, {self.names[i]}({shown}), gave {error}"
                return

    def answer(self):
        return self.complaint or to_json(self.results)


def prepare_call(signature, entry, args):
    return (ClassCall if signature.get("methods") else FunctionCall)(signature, entry, args)
