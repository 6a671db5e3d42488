"""LeetCode's node classes, and for a learner's tests, the lists that stand for them in text."""

# A tree may share a subtree, so only its size can show that it loops.
MOST_TREE_NODES = 1_000_000


class _Shown:
    def __repr__(self):
        return f"{type(self).__name__}({self.val!r})"


class ListNode(_Shown):
    def __init__(self, val=0, next=None):
        self.val = val
        self.next = next


class TreeNode(_Shown):
    def __init__(self, val=0, left=None, right=None):
        self.val = val
        self.left = left
        self.right = right


class GraphNode(_Shown):
    def __init__(self, val=0, neighbors=None):
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors


class RandomListNode(_Shown):
    def __init__(self, x=0, next=None, random=None, *, val=None):
        self.val = x if val is None else val
        self.next = next
        self.random = random


class NaryNode(_Shown):
    def __init__(self, val=None, children=None):
        self.val = val
        self.children = [] if children is None else children


# A solution knows each of these as `Node`, so errors and traces call it that.
GraphNode.__name__ = RandomListNode.__name__ = NaryNode.__name__ = "Node"


def _chain(head):
    nodes, seen = [], set()
    while head is not None:
        if id(head) in seen:
            raise ValueError("a list that loops")
        seen.add(id(head))
        nodes.append(head)
        head = head.next
    return nodes


def _without_last_gaps(values):
    while values and values[-1] is None:
        values.pop()
    return values


def to_list(values, cycle_at=-1):
    """With `cycle_at`, the tail points back to the node at that index."""
    nodes = [ListNode(value) for value in values]
    for node, following in zip(nodes, nodes[1:]):
        node.next = following
    if cycle_at >= 0:
        nodes[-1].next = nodes[cycle_at]
    return nodes[0] if nodes else None


def from_list(head):
    return [node.val for node in _chain(head)]


def to_tree(levels):
    """Builds a tree level by level. None is a missing child, which has no children of its own."""
    nodes = []
    for i, value in enumerate(levels):
        if value is not None:
            nodes.append(TreeNode(value))
            if i > 0:
                setattr(nodes[(i - 1) // 2], "left" if i % 2 else "right", nodes[-1])
    return nodes[0] if nodes else None


def from_tree(root):
    places = [root]
    for node in places:
        if node is not None:
            places += node.left, node.right
            if len(places) > 2 * MOST_TREE_NODES + 1:
                raise ValueError("a tree that loops, or has over a million nodes")
    return [None if node is None else node.val for node in _without_last_gaps(places)]


def to_graph(rows):
    """Row i has the neighbours of the node with value i + 1. Returns node 1."""
    nodes = [GraphNode(i + 1) for i in range(len(rows))]
    for node, row in zip(nodes, rows):
        node.neighbors = [nodes[val - 1] for val in row]
    return nodes[0] if nodes else None


def from_graph(first):
    nodes = [] if first is None else [first]
    for node in nodes:
        nodes += [other for other in dict.fromkeys(node.neighbors) if other not in nodes]
    nodes.sort(key=lambda node: node.val)
    return [[neighbor.val for neighbor in node.neighbors] for node in nodes]


def to_random_list(items):
    """An item is a node's value, and the index of the node that its `random` points to."""
    nodes = [RandomListNode(val) for val, _ in items]
    for node, following, (_, random) in zip(nodes, nodes[1:] + [None], items):
        node.next = following
        node.random = None if random is None else nodes[random]
    return nodes[0] if nodes else None


def from_random_list(head):
    nodes = _chain(head)
    indices = {id(None): None, **{id(node): i for i, node in enumerate(nodes)}}
    return [[node.val, indices[id(node.random)]] for node in nodes]


def to_nary_tree(levels):
    """The root, and then each node's children in level order, with None before each group."""
    nodes, parent = [], -1
    for value in levels:
        if value is None:
            parent += 1
            continue
        nodes.append(NaryNode(value))
        if parent >= 0:
            nodes[parent].children.append(nodes[-1])
    return nodes[0] if nodes else None


def from_nary_tree(root):
    nodes = [] if root is None else [root]
    levels = [node.val for node in nodes]
    for node in nodes:
        children = node.children or []
        nodes += children
        levels += [None] + [child.val for child in children]
        if len(nodes) > MOST_TREE_NODES:
            raise ValueError("a tree that loops, or has over a million nodes")
    return _without_last_gaps(levels)
