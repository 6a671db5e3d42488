class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.is_word = False


class WordDictionary:
    """A trie, searched depth first: a letter follows one child, and a dot tries each. For k
    letters, adding takes O(k) time, and a search with d dots O(26^d × k).
    """

    def __init__(self) -> None:
        self.root = TrieNode()

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = TrieNode()
            node = node.children[letter]
        node.is_word = True

    def search(self, word: str) -> bool:
        def matches(node: TrieNode, i: int) -> bool:
            if i == len(word):
                return node.is_word
            if word[i] != ".":
                return word[i] in node.children and matches(node.children[word[i]], i + 1)
            for child in node.children.values():
                if matches(child, i + 1):
                    return True
            return False

        return matches(self.root, 0)
