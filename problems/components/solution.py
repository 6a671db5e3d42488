class Solution:
    """Union-find: each node starts as a component, and an edge between two different ones joins
    them. Very nearly O(V + E) time, O(V) space.
    """

    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        parent = list(range(n))
        size = [1] * n

        def find(node: int) -> int:
            if parent[node] != node:
                parent[node] = find(parent[node])
            return parent[node]

        components = n
        for a, b in edges:
            large, small = find(a), find(b)
            if large == small:
                continue
            if size[large] < size[small]:
                large, small = small, large
            parent[small] = large
            size[large] += size[small]
            components -= 1
        return components
