// Backtrack over the board and a trie of the words together, so that a path ends as soon as no word
// starts that way. Used-up branches are pruned. O(total length + cells × 3^longest) time.
class Solution {
    private static class TrieNode {
        final Map<Character, TrieNode> children = new HashMap<>();
        String word;
    }

    public List<String> findWords(char[][] board, String[] words) {
        TrieNode root = new TrieNode();
        for (String word : words) {
            TrieNode node = root;
            for (char c : word.toCharArray()) {
                node = node.children.computeIfAbsent(c, absent -> new TrieNode());
            }
            node.word = word;
        }
        List<String> found = new ArrayList<>();
        for (int row = 0; row < board.length; row++) {
            for (int col = 0; col < board[0].length; col++) dfs(board, row, col, root, found);
        }
        return found;
    }

    private void dfs(char[][] board, int row, int col, TrieNode parent, List<String> found) {
        if (row < 0 || row >= board.length || col < 0 || col >= board[0].length) return;
        char letter = board[row][col];
        TrieNode node = parent.children.get(letter);
        if (node == null) return;
        if (node.word != null) {
            found.add(node.word);
            node.word = null;
        }
        board[row][col] = '#';
        dfs(board, row - 1, col, node, found);
        dfs(board, row + 1, col, node, found);
        dfs(board, row, col - 1, node, found);
        dfs(board, row, col + 1, node, found);
        board[row][col] = letter;
        if (node.children.isEmpty()) parent.children.remove(letter);
    }
}
