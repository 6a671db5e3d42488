from typing import Optional


class Solution:
    """A path has one highest node. Try each node as that, with the best downward path on each side,
    but return only one side to the parent. O(n) time, O(height) space.
    """

    def maxPathSum(self, root: TreeNode) -> int:
        best = root.val

        def gain(node: Optional[TreeNode]) -> int:
            nonlocal best
            if node is None:
                return 0
            left, right = gain(node.left), gain(node.right)
            best = max(best, left + node.val + right)
            return max(0, node.val + max(left, right))

        gain(root)
        return best
