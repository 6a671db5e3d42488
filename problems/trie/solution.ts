/** Stands for the letters on the way to it from the root. */
class TrieNode {
  readonly children = new Map<string, TrieNode>();
  isWord = false;
}

/**
 * A tree with one node for each prefix of a stored word, and a flag where a word ends. A call takes
 * O(its letters) time.
 */
export class Trie {
  readonly #root = new TrieNode();

  insert(word: string): void {
    let node = this.#root;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
      node = node.children.get(letter)!;
    }
    node.isWord = true;
  }

  search(word: string): boolean {
    return this.#find(word)?.isWord ?? false;
  }

  startsWith(prefix: string): boolean {
    return this.#find(prefix) !== undefined;
  }

  #find(letters: string): TrieNode | undefined {
    let node: TrieNode | undefined = this.#root;
    for (const letter of letters) node = node?.children.get(letter);
    return node;
  }
}
