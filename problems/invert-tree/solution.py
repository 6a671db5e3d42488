from typing import Optional


class Solution:
    """Each subtree becomes the mirror image of the other. O(n) time, O(height) space."""

    def invertTree(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        if root:
            root.left, root.right = self.invertTree(root.right), self.invertTree(root.left)
        return root
