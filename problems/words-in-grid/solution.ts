import { Grid } from "@shared/grid.ts";

/** A node of a trie: the letters that can follow a prefix, and the word that it is, if any. */
interface TrieNode {
  children?: Map<string, TrieNode>;
  word?: string;
}

function buildTrie(words: string[]): TrieNode {
  const root: TrieNode = {};
  for (const word of words) {
    let node = root;
    for (const letter of word) {
      const children = node.children ??= new Map();
      if (!children.has(letter)) children.set(letter, {});
      node = children.get(letter);
    }
    node.word = word;
  }
  return root;
}

/**
 * Backtrack over the board and a trie of the words together, so that a path ends as soon as no word
 * starts that way. Used-up branches are pruned. O(total length + cells × 3^longest) time.
 */
export function findWords(board: string[][], words: string[]): string[] {
  const letters = Grid.from(board), root = buildTrie(words), found = new Set<string>();
  function dfs(cell: number, parent: TrieNode): void {
    const letter = letters.get(cell), node = parent.children?.get(letter);
    if (!node) return;
    if (node.word) found.add(node.word);
    letters.set(cell, "");
    for (const next of letters.neighbours4(cell)) dfs(next, node);
    letters.set(cell, letter);
    // Nothing more can be found through a prefix that has no letters left to follow it.
    if (!node.children?.size) parent.children!.delete(letter);
  }
  for (let cell = 0; cell < letters.size; cell++) dfs(cell, root);
  return [...found];
}
