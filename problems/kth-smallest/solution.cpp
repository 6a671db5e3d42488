// An inorder traversal meets the values in rising order, so stop at the kth. The stack holds the
// nodes whose left subtree is being visited. O(height + k) time, O(height) space.
class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        stack<TreeNode*> path;
        TreeNode* node = root;
        while (true) {
            for (; node; node = node->left) path.push(node);
            node = path.top();
            path.pop();
            if (--k == 0) return node->val;
            node = node->right;
        }
    }
};
