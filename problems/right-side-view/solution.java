class Solution {
    // Goes through the tree level by level, and takes the last node of each. O(n) time.
    public List<Integer> rightSideView(TreeNode root) {
        List<Integer> view = new ArrayList<>();
        Deque<TreeNode> level = new ArrayDeque<>();
        if (root != null) level.add(root);
        while (!level.isEmpty()) {
            view.add(level.getLast().val);
            for (int count = level.size(); count > 0; count--) {
                TreeNode node = level.remove();
                if (node.left != null) level.add(node.left);
                if (node.right != null) level.add(node.right);
            }
        }
        return view;
    }
}
