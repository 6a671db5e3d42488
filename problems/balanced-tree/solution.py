from typing import Optional


class Solution:
    def isBalanced(self, root: Optional[TreeNode]) -> bool:
        # Finds each height once, from the leaves up. -1 stands for "not balanced". O(n) time.
        def height(node: Optional[TreeNode]) -> int:
            if not node:
                return 0
            left, right = height(node.left), height(node.right)
            if left < 0 or right < 0 or abs(left - right) > 1:
                return -1
            return 1 + max(left, right)

        return height(root) >= 0
