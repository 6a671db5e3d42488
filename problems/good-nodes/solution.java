class Solution {
    // Passes the largest value on the path so far down to each node. O(n) time.
    public int goodNodes(TreeNode root) {
        return count(root, root.val);
    }

    private int count(TreeNode node, int largest) {
        if (node == null) return 0;
        int good = node.val >= largest ? 1 : 0;
        largest = Math.max(largest, node.val);
        return good + count(node.left, largest) + count(node.right, largest);
    }
}
