class Solution {
public:
    // The longest path that turns at a node has its two subtrees' heights as length. O(n) time.
    int diameterOfBinaryTree(TreeNode* root) {
        int diameter = 0;
        height(root, diameter);
        return diameter;
    }

private:
    int height(TreeNode* node, int& diameter) {
        if (!node) return 0;
        int left = height(node->left, diameter), right = height(node->right, diameter);
        diameter = max(diameter, left + right);
        return 1 + max(left, right);
    }
};
