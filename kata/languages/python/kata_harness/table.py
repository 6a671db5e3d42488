"""Builds nodes from tables, and writes them as one. See `Table` in kata/runners/node_table.ts."""

from typing import Any

from .nodes import GraphNode, InvalidAnswer, ListNode, NaryNode, RandomListNode, TreeNode
from .values import misfit, plain_number

# Each shape's class, and the names of its links.
KINDS: dict[str, tuple[type, list[str]]] = {
    "linked": (ListNode, ["next"]),
    "list-node": (ListNode, ["next"]),
    "random-linked": (RandomListNode, ["next", "random"]),
    "tree": (TreeNode, ["left", "right"]),
    "tree-node": (TreeNode, ["left", "right"]),
    "graph": (GraphNode, ["neighbors"]),
    "n-ary": (NaryNode, ["children"]),
}
LISTS = ("neighbors", "children")


class Tables:
    """One instance serves one case."""

    def __init__(self) -> None:
        self.given: list[Any] = []
        self.kept: list[Any] = []

    def build(self, shape: str, table: Any) -> Any:
        if table is None:
            return None
        (node_class, names), given = KINDS[shape], self.given
        made = list(map(node_class, table["values"]))
        given += made
        self.kept += made if table["kept"] else []
        for name, pairs in zip(names, table["links"]):
            for start, end in zip(pairs[::2], pairs[1::2]):
                if name in LISTS:
                    getattr(given[start], name).append(given[end])
                else:
                    setattr(given[start], name, given[end])
        return given[table["first"]]

    def write(self, shape: str, first: Any) -> Any:
        """Raises `InvalidAnswer`."""
        node_class, names = KINDS[shape]
        wanted = node_class.__name__
        if first is None:
            return None
        if not hasattr(first, "val"):
            raise misfit(first, wanted)
        nodes = list({id(node): node for node in [*self.kept, first]}.values())
        numbers = {id(node): i for i, node in enumerate(nodes)}
        links: dict[str, list[int]] = {name: [] for name in names}
        try:
            for i, node in enumerate(nodes):
                for name, pairs in links.items():
                    link = getattr(node, name)
                    for end in () if link is None else link if name in LISTS else (link,):
                        pairs += i, numbers.setdefault(id(end), len(nodes))
                        if len(numbers) > len(nodes):
                            nodes.append(end)
            values = [n.val if type(n.val) is int else plain_number(n.val) for n in nodes]
        except (AttributeError, TypeError):
            raise InvalidAnswer(f"a link to something that is not a {wanted}") from None
        return {"first": numbers[id(first)], "values": values, "links": list(links.values())}
