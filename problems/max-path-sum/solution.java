// A path has one highest node. Try each node as that, with the best downward path on each side, but
// return only one side to the parent. O(n) time, O(height) space.
class Solution {
    private int best = Integer.MIN_VALUE;

    public int maxPathSum(TreeNode root) {
        gain(root);
        return best;
    }

    private int gain(TreeNode node) {
        if (node == null) return 0;
        int left = gain(node.left), right = gain(node.right);
        best = Math.max(best, left + node.val + right);
        return Math.max(0, node.val + Math.max(left, right));
    }
}
