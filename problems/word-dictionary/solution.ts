/** Stands for the letters on the way to it from the root. */
class TrieNode {
  readonly children = new Map<string, TrieNode>();
  isWord = false;
}

/** Whether some word that goes on from this node matches the pattern from `i` on. */
function matches(node: TrieNode | undefined, pattern: string, i: number): boolean {
  if (!node) return false;
  if (i === pattern.length) return node.isWord;
  if (pattern[i] !== ".") return matches(node.children.get(pattern[i]), pattern, i + 1);
  return [...node.children.values()].some((child) => matches(child, pattern, i + 1));
}

/**
 * A trie, searched depth first: a letter follows one child, and a dot tries each. For k letters,
 * adding takes O(k) time, and a search with d dots O(26^d × k).
 */
export class WordDictionary {
  readonly #root = new TrieNode();

  addWord(word: string): void {
    let node = this.#root;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
      node = node.children.get(letter)!;
    }
    node.isWord = true;
  }

  search(word: string): boolean {
    return matches(this.#root, word, 0);
  }
}
