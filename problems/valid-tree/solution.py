class Solution:
    """Union-find: an edge whose ends are connected already closes a cycle, and n - 1 edges with no
    cycle make a tree. O(V + E log V) time with path compression, O(V) space.
    """

    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        parent = list(range(n))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        for a, b in edges:
            root_a, root_b = find(a), find(b)
            if root_a == root_b:
                return False
            parent[root_a] = root_b
        return len(edges) == n - 1
