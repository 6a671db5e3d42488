from typing import Optional


class Solution:
    """An inorder traversal meets the values in rising order, so stop at the kth. The stack holds
    the nodes whose left subtree is being visited. O(height + k) time, O(height) space.
    """

    def kthSmallest(self, root: Optional[TreeNode], k: int) -> int:
        stack = []
        node = root
        while True:
            while node:
                stack.append(node)
                node = node.left
            top = stack.pop()
            k -= 1
            if k == 0:
                return top.val
            node = top.right
