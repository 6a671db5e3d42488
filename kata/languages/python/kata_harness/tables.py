"""Builds nodes from tables, and writes them as one. See `Table` in ../../calling/tables.ts."""

from collections import defaultdict
from itertools import islice
from typing import Any, Optional

from .nodes import GraphNode, ListNode, NaryNode, RandomListNode, TreeNode

# Each shape's class, and the names of its links.
KINDS: dict[str, tuple[type, list[str]]] = {
    **dict.fromkeys(["linked", "list-node"], (ListNode, ["next"])),
    **dict.fromkeys(["tree", "tree-node"], (TreeNode, ["left", "right"])),
    "random-linked": (RandomListNode, ["next", "random"]),
    "graph": (GraphNode, ["neighbors"]),
    "n-ary": (NaryNode, ["children"]),
}
WITH_LISTS = (GraphNode, NaryNode)


class Tables:
    """The nodes that have got numbers so far."""

    def __init__(self) -> None:
        self.nodes: dict[type, list[Any]] = defaultdict(lambda: [None])

    def read(self, shape: str, table: Any) -> Any:
        """Returns the first node. Those that it knows already get their new values and links."""
        node_class, names = KINDS[shape]
        nodes, start, values = self.nodes[node_class], table["start"], table["values"]
        for node, value in zip(nodes[start:], values):
            node.val = value
        nodes += map(node_class, values[len(nodes) - start :])
        has_list = node_class in WITH_LISTS
        for i, name in enumerate(names):
            for node, link in zip(nodes[start:], table["links"][i :: len(names)]):
                setattr(node, name, [nodes[to] for to in link] if has_list else nodes[link])
        return nodes[table["first"]]

    def write(self, shape: str, first: Any, start: Optional[int] = None) -> dict[str, Any]:
        """The table has the nodes that are new, or else all from `start` on."""
        node_class, names = KINDS[shape]
        nodes, has_list = self.nodes[node_class], node_class in WITH_LISTS
        start, numbers = start or len(nodes), {id(node): i for i, node in enumerate(nodes)}

        def number(node: Any) -> int:
            if id(node) not in numbers:
                numbers[id(node)] = len(nodes)
                nodes.append(node)
            return numbers[id(node)]

        table = {"first": number(first), "start": start}
        links = [
            list(map(number, getattr(node, name) or ()))
            if has_list
            else number(getattr(node, name))
            for node in islice(nodes, start, None)  # The list grows meanwhile.
            for name in names
        ]
        return {**table, "values": [node.val for node in nodes[start:]], "links": links}
