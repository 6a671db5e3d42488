class Solution {
public:
    // Finds each height once, from the leaves up. -1 stands for "not balanced". O(n) time.
    bool isBalanced(TreeNode* root) {
        return height(root) >= 0;
    }

private:
    int height(TreeNode* node) {
        if (!node) return 0;
        int left = height(node->left), right = height(node->right);
        if (left < 0 || right < 0 || abs(left - right) > 1) return -1;
        return 1 + max(left, right);
    }
};
