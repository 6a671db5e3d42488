// A trie, searched depth first: a letter follows one child, and a dot tries each. For k letters,
// adding takes O(k) time, and a search with d dots O(26^d × k).
class WordDictionary {
    private static class TrieNode {
        final TrieNode[] children = new TrieNode[26];
        boolean isWord;
    }

    private final TrieNode root = new TrieNode();

    public void addWord(String word) {
        TrieNode node = root;
        for (char c : word.toCharArray()) {
            if (node.children[c - 'a'] == null) node.children[c - 'a'] = new TrieNode();
            node = node.children[c - 'a'];
        }
        node.isWord = true;
    }

    public boolean search(String word) {
        return matches(root, word, 0);
    }

    private boolean matches(TrieNode node, String pattern, int i) {
        if (node == null) return false;
        if (i == pattern.length()) return node.isWord;
        char c = pattern.charAt(i);
        if (c != '.') return matches(node.children[c - 'a'], pattern, i + 1);
        for (TrieNode child : node.children) {
            if (matches(child, pattern, i + 1)) return true;
        }
        return false;
    }
}
