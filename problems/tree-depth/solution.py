from typing import Optional


class Solution:
    """A tree is one level deeper than its deeper subtree. O(n) time, O(height) space."""

    def maxDepth(self, root: Optional[TreeNode]) -> int:
        if root is None:
            return 0
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right))
