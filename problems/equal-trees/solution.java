// Two trees are equal if their roots are, and their left subtrees, and their right subtrees. O(n)
// time, O(height) space.
class Solution {
    public boolean isSameTree(TreeNode p, TreeNode q) {
        if (p == null || q == null) return p == q;
        return p.val == q.val && isSameTree(p.left, q.left) && isSameTree(p.right, q.right);
    }
}
