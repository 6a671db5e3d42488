from typing import Optional


class Solution:
    """Compare `subRoot` with the subtree at each node. O(m n) time, O(height) space."""

    def isSubtree(self, root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
        def is_same(a: Optional[TreeNode], b: Optional[TreeNode]) -> bool:
            if a is None or b is None:
                return a is b
            return a.val == b.val and is_same(a.left, b.left) and is_same(a.right, b.right)

        def search(node: Optional[TreeNode]) -> bool:
            if node is None:
                return False
            return is_same(node, subRoot) or search(node.left) or search(node.right)

        return search(root)
