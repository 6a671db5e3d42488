// A subtree is a range of `inorder`. Its root is the next unused value of `preorder`, whose index
// splits the range into the two subtrees. O(n) time and space.
class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        for (int i = 0; i < ssize(inorder); i++) indexOf[inorder[i]] = i;
        return build(preorder, 0, inorder.size());
    }

private:
    unordered_map<int, int> indexOf;
    int next = 0;

    TreeNode* build(const vector<int>& preorder, int from, int to) {
        if (from == to) return nullptr;
        TreeNode* root = new TreeNode(preorder[next++]);
        int mid = indexOf[root->val];
        root->left = build(preorder, from, mid);
        root->right = build(preorder, mid + 1, to);
        return root;
    }
};
