from typing import Optional


class Solution:
    """Depth-first search, with a map from each node to its copy. A copy is recorded before its
    neighbours are made, so an edge that leads back finds it. O(V + E) time, O(V) space.
    """

    def cloneGraph(self, node: Optional[Node]) -> Optional[Node]:
        copies: dict[Node, Node] = {}

        def clone(original: Node) -> Node:
            if original not in copies:
                copy = copies[original] = Node(original.val)
                copy.neighbors = [clone(neighbor) for neighbor in original.neighbors]
            return copies[original]

        return clone(node) if node else None
