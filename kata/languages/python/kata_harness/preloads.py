"""The names that LeetCode has imported before a solution's first line."""

import builtins
import importlib

from . import nodes
from .entry import Unloadable

# The site imports * from each, so a later one wins. Then come the built-ins, so that `pow` is not
# `math.pow`, and last the modules themselves, so that `bisect` and `random` are modules.
MODULES = (
    "typing string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json"
).split()
SORTED_NAMES = ("SortedList", "SortedKeyList", "SortedDict", "SortedSet")


def preload():
    """The names become built-ins, so that a solution's tests and helper modules have them too."""
    modules = {name: importlib.import_module(name) for name in MODULES}
    names = {"ListNode": nodes.ListNode, "TreeNode": nodes.TreeNode}
    for module in modules.values():
        for name in getattr(module, "__all__", vars(module)):
            if not name.startswith("_"):
                names[name] = getattr(module, name)
    for name, value in {**names, **modules}.items():
        vars(builtins).setdefault(name, value)


def preload_node_class(name):
    """The site has one name for three classes."""
    if name:
        builtins.Node = getattr(nodes, name)


def missing_package(name):
    return f"It needs the package {name}. Install it with:\npython3 -m pip install {name}"


def preload_sorted_containers(source, file):
    """Raises `Unloadable` if the source uses one that it does not define, and the package is missing."""
    if not any(name in source for name in SORTED_NAMES):
        return
    try:
        import sortedcontainers
    except ImportError:
        import ast

        parts = list(ast.walk(ast.parse(source, file)))
        names = [part for part in parts if isinstance(part, ast.Name)]
        bound = {getattr(part, "name", None) for part in parts}
        bound |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
        lines = [name.lineno for name in names if name.id in SORTED_NAMES and name.id not in bound]
        if lines:
            raise Unloadable(missing_package("sortedcontainers"), min(lines)) from None
    else:
        builtins.sortedcontainers = sortedcontainers
        for name in SORTED_NAMES:
            setattr(builtins, name, getattr(sortedcontainers, name))
