// Breadth-first search. When a round begins, the queue holds exactly one level, from left to right.
// O(n) time and space.
class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> levels;
        queue<TreeNode*> pending;
        if (root) pending.push(root);
        while (!pending.empty()) {
            levels.emplace_back();
            for (int width = pending.size(); width > 0; width--) {
                TreeNode* node = pending.front();
                pending.pop();
                levels.back().push_back(node->val);
                if (node->left) pending.push(node->left);
                if (node->right) pending.push(node->right);
            }
        }
        return levels;
    }
};
