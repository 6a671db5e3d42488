// An inorder traversal meets the values in rising order, so stop at the kth. The stack holds the
// nodes whose left subtree is being visited. O(height + k) time, O(height) space.
class Solution {
    public int kthSmallest(TreeNode root, int k) {
        Deque<TreeNode> stack = new ArrayDeque<>();
        TreeNode node = root;
        while (true) {
            for (; node != null; node = node.left) stack.push(node);
            node = stack.pop();
            if (--k == 0) return node.val;
            node = node.right;
        }
    }
}
