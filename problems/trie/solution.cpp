// A tree with one node for each prefix of a stored word, and a flag where a word ends. A call takes
// O(its letters) time.
class Trie {
public:
    void insert(string word) {
        TrieNode* node = &root;
        for (char c : word) {
            auto& child = node->children[c - 'a'];
            if (!child) child = make_unique<TrieNode>();
            node = child.get();
        }
        node->isWord = true;
    }

    bool search(string word) {
        TrieNode* node = find(word);
        return node && node->isWord;
    }

    bool startsWith(string prefix) {
        return find(prefix) != nullptr;
    }

private:
    struct TrieNode {
        array<unique_ptr<TrieNode>, 26> children;
        bool isWord = false;
    };

    TrieNode root;

    TrieNode* find(const string& prefix) {
        TrieNode* node = &root;
        for (char c : prefix) {
            node = node->children[c - 'a'].get();
            if (!node) return nullptr;
        }
        return node;
    }
};
