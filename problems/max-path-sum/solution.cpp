// A path has one highest node. Try each node as that, with the best downward path on each side, but
// return only one side to the parent. O(n) time, O(height) space.
class Solution {
public:
    int maxPathSum(TreeNode* root) {
        int best = INT_MIN;
        gain(root, best);
        return best;
    }

private:
    int gain(TreeNode* node, int& best) {
        if (!node) return 0;
        int left = gain(node->left, best), right = gain(node->right, best);
        best = max(best, left + node->val + right);
        return max(0, node->val + max(left, right));
    }
};
