from typing import Optional


class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        # Passes the largest value on the path so far down to each node. O(n) time.
        def count(node: Optional[TreeNode], largest: int) -> int:
            if not node:
                return 0
            good = 1 if node.val >= largest else 0
            largest = max(largest, node.val)
            return good + count(node.left, largest) + count(node.right, largest)

        return count(root, root.val)
