// A subtree is a range of `inorder`. Its root is the next unused value of `preorder`, whose index
// splits the range into the two subtrees. O(n) time and space.
class Solution {
    private final Map<Integer, Integer> indexOf = new HashMap<>();
    private int next = 0;

    public TreeNode buildTree(int[] preorder, int[] inorder) {
        for (int i = 0; i < inorder.length; i++) indexOf.put(inorder[i], i);
        return build(preorder, 0, inorder.length);
    }

    private TreeNode build(int[] preorder, int from, int to) {
        if (from == to) return null;
        TreeNode root = new TreeNode(preorder[next++]);
        int mid = indexOf.get(root.val);
        root.left = build(preorder, from, mid);
        root.right = build(preorder, mid + 1, to);
        return root;
    }
}
