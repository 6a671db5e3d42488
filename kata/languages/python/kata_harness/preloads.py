"""The names that LeetCode has imported before a solution's first line."""

import builtins
import importlib
from contextlib import suppress

from . import nodes

# The site imports * from each, so a later one wins. Then come the built-ins, so that `pow` is not
# `math.pow`, and last the modules themselves, so that `bisect` and `random` are modules.
MODULES = (
    "typing string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json"
).split()
SORTED_NAMES = ("SortedList", "SortedKeyList", "SortedDict", "SortedSet")


def preload() -> None:
    """The names become built-ins, so that a solution's tests and helper modules have them too."""
    modules = {name: importlib.import_module(name) for name in MODULES}
    names = {"ListNode": nodes.ListNode, "TreeNode": nodes.TreeNode}
    for module in modules.values():
        for name in getattr(module, "__all__", vars(module)):
            if not name.startswith("_"):
                names[name] = getattr(module, name)
    for name, value in {**names, **modules}.items():
        vars(builtins).setdefault(name, value)


def preload_for(source: str, node_class: str) -> None:
    """What only some solutions get. The site has the one name `Node` for three classes."""
    if node_class:
        vars(builtins)["Node"] = getattr(nodes, node_class)
    if any(name in source for name in SORTED_NAMES):
        with suppress(ImportError):
            package = vars(builtins)["sortedcontainers"] = importlib.import_module(
                "sortedcontainers"
            )
            vars(builtins).update({name: getattr(package, name) for name in SORTED_NAMES})
