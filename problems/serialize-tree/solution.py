from typing import Optional


class Codec:
    """Write the values in preorder, with a mark for each missing child. Reading in the same order
    then rebuilds the tree. O(n) time and space.
    """

    def serialize(self, root: Optional[TreeNode]) -> str:
        tokens = []

        def write(node: Optional[TreeNode]) -> None:
            if node is None:
                tokens.append("#")
                return
            tokens.append(str(node.val))
            write(node.left)
            write(node.right)

        write(root)
        return ",".join(tokens)

    def deserialize(self, data: str) -> Optional[TreeNode]:
        tokens = iter(data.split(","))

        def read() -> Optional[TreeNode]:
            token = next(tokens)
            if token == "#":
                return None
            node = TreeNode(int(token))
            node.left = read()
            node.right = read()
            return node

        return read()
