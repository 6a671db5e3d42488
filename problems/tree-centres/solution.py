class Solution:
    # Remove all the leaves, layer by layer. The last layer is the centre. O(n) time and space.
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        neighbours: list[set[int]] = [set() for _ in range(n)]
        for a, b in edges:
            neighbours[a].add(b)
            neighbours[b].add(a)
        leaves = [node for node in range(n) if len(neighbours[node]) <= 1]
        while n > 2:
            n -= len(leaves)
            next_leaves = []
            for leaf in leaves:
                node = neighbours[leaf].pop()
                neighbours[node].remove(leaf)
                if len(neighbours[node]) == 1:
                    next_leaves.append(node)
            leaves = next_leaves
        return leaves
