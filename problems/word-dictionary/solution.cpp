// A trie, searched depth first: a letter follows one child, and a dot tries each. For k letters,
// adding takes O(k) time, and a search with d dots O(26^d × k).
class WordDictionary {
public:
    void addWord(string word) {
        TrieNode* node = &root;
        for (char c : word) {
            auto& child = node->children[c - 'a'];
            if (!child) child = make_unique<TrieNode>();
            node = child.get();
        }
        node->isWord = true;
    }

    bool search(string word) {
        return matches(&root, word, 0);
    }

private:
    struct TrieNode {
        array<unique_ptr<TrieNode>, 26> children;
        bool isWord = false;
    };

    TrieNode root;

    bool matches(TrieNode* node, const string& pattern, size_t i) {
        if (!node) return false;
        if (i == pattern.size()) return node->isWord;
        if (pattern[i] != '.')
            return matches(node->children[pattern[i] - 'a'].get(), pattern, i + 1);
        for (auto& child : node->children) {
            if (matches(child.get(), pattern, i + 1)) return true;
        }
        return false;
    }
};
