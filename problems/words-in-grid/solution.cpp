// Backtrack over the board and a trie of the words together, so that a path ends as soon as no word
// starts that way. Used-up branches are pruned. O(total length + cells × 3^longest) time.
class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        TrieNode root;
        for (const string& word : words) {
            TrieNode* node = &root;
            for (char c : word) {
                auto& child = node->children[c];
                if (!child) child = make_unique<TrieNode>();
                node = child.get();
            }
            node->word = word;
        }
        for (int row = 0; row < ssize(board); row++) {
            for (int col = 0; col < ssize(board[0]); col++) dfs(board, row, col, root);
        }
        return found;
    }

private:
    struct TrieNode {
        map<char, unique_ptr<TrieNode>> children;
        string word;
    };

    vector<string> found;

    void dfs(vector<vector<char>>& board, int row, int col, TrieNode& parent) {
        if (row < 0 || row >= ssize(board) || col < 0 || col >= ssize(board[0])) return;
        char letter = board[row][col];
        auto child = parent.children.find(letter);
        if (child == parent.children.end()) return;
        TrieNode& node = *child->second;
        if (!node.word.empty()) {
            found.push_back(node.word);
            node.word.clear();
        }
        board[row][col] = '#';
        dfs(board, row - 1, col, node);
        dfs(board, row + 1, col, node);
        dfs(board, row, col - 1, node);
        dfs(board, row, col + 1, node);
        board[row][col] = letter;
        if (node.children.empty()) parent.children.erase(child);
    }
};
