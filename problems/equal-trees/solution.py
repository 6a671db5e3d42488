from typing import Optional


class Solution:
    """Two trees are equal if their roots are, and their left subtrees, and their right subtrees.
    O(n) time, O(height) space.
    """

    def isSameTree(self, p: Optional[TreeNode], q: Optional[TreeNode]) -> bool:
        if p is None or q is None:
            return p is q
        return (
            p.val == q.val and self.isSameTree(p.left, q.left) and self.isSameTree(p.right, q.right)
        )
