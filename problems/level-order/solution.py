from collections import deque
from typing import Optional


class Solution:
    """Breadth-first search. When a round begins, the queue holds exactly one level, from left to
    right. O(n) time and space.
    """

    def levelOrder(self, root: Optional[TreeNode]) -> list[list[int]]:
        levels = []
        queue = deque([root] if root else [])
        while queue:
            level = []
            for _ in range(len(queue)):
                node = queue.popleft()
                level.append(node.val)
                if node.left:
                    queue.append(node.left)
                if node.right:
                    queue.append(node.right)
            levels.append(level)
        return levels
