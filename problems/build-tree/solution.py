from typing import Optional


class Solution:
    """A subtree is a range of `inorder`. Its root is the next unused value of `preorder`, whose
    index splits the range into the two subtrees. O(n) time and space.
    """

    def buildTree(self, preorder: list[int], inorder: list[int]) -> Optional[TreeNode]:
        index_of = {value: i for i, value in enumerate(inorder)}
        values = iter(preorder)

        def build(start: int, end: int) -> Optional[TreeNode]:
            if start == end:
                return None
            root = TreeNode(next(values))
            mid = index_of[root.val]
            root.left = build(start, mid)
            root.right = build(mid + 1, end)
            return root

        return build(0, len(inorder))
