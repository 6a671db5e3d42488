import math
from typing import Optional


class Solution:
    """A node must lie strictly between the bounds that its ancestors set. Going left lowers the
    upper bound, and going right raises the lower. O(n) time, O(height) space.
    """

    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        def is_within(node: Optional[TreeNode], low: float, high: float) -> bool:
            if node is None:
                return True
            if not low < node.val < high:
                return False
            return is_within(node.left, low, node.val) and is_within(node.right, node.val, high)

        return is_within(root, -math.inf, math.inf)
