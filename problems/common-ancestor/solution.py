class Solution:
    """Go down while both values are on the same side of the node. The first node that lies between
    them is where their paths split. O(height) time, O(1) space.
    """

    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        low, high = sorted((p.val, q.val))
        node = root
        while not low <= node.val <= high:
            node = node.right if node.val < low else node.left
        return node
