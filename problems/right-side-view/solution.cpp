class Solution {
public:
    // Goes through the tree level by level, and takes the last node of each. O(n) time.
    vector<int> rightSideView(TreeNode* root) {
        vector<int> view;
        queue<TreeNode*> level;
        if (root) level.push(root);
        while (!level.empty()) {
            view.push_back(level.back()->val);
            for (int count = level.size(); count > 0; count--) {
                TreeNode* node = level.front();
                level.pop();
                if (node->left) level.push(node->left);
                if (node->right) level.push(node->right);
            }
        }
        return view;
    }
};
