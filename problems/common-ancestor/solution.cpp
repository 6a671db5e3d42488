// Go down while both values are on the same side of the node. The first node that lies between them
// is where their paths split. O(height) time, O(1) space.
class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        int low = min(p->val, q->val), high = max(p->val, q->val);
        TreeNode* node = root;
        while (node->val < low || node->val > high) {
            node = node->val < low ? node->right : node->left;
        }
        return node;
    }
};
