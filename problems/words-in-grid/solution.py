from typing import Optional


class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.word: Optional[str] = None


class Solution:
    """Backtrack over the board and a trie of the words together, so that a path ends as soon as no
    word starts that way. Used-up branches are pruned. O(total length + cells × 3^longest) time.
    """

    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root = TrieNode()
        for word in words:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = TrieNode()
                node = node.children[letter]
            node.word = word

        rows, cols = len(board), len(board[0])
        found = []

        def dfs(row: int, col: int, parent: TrieNode) -> None:
            letter = board[row][col]
            node = parent.children[letter]
            if node.word:
                found.append(node.word)
                node.word = None
            board[row][col] = "#"
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < cols and board[r][c] in node.children:
                    dfs(r, c, node)
            board[row][col] = letter
            if not node.children:
                del parent.children[letter]

        for row in range(rows):
            for col in range(cols):
                if board[row][col] in root.children:
                    dfs(row, col, root)
        return found
