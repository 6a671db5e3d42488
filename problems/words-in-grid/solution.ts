import { Grid } from "@shared/grid.ts";

/** A node of a trie: the letters that can follow a prefix, and the word that it is, if any. */
interface Prefix {
  next?: Map<string, Prefix>;
  word?: string;
}

function trieOf(words: string[]): Prefix {
  const root: Prefix = {};
  for (const word of words) {
    let node = root;
    for (const letter of word) {
      const next = node.next ??= new Map();
      if (!next.has(letter)) next.set(letter, {});
      node = next.get(letter);
    }
    node.word = word;
  }
  return root;
}

/**
 * Walks the board and a trie of the words together, so one search serves them all, and a path ends
 * as soon as no word starts that way. O(total length + cells × 3^longest) time.
 */
export function findWords(board: string[][], words: string[]): string[] {
  const letters = Grid.from(board), root = trieOf(words), found = new Set<string>();
  function visit(cell: number, before: Prefix): void {
    const letter = letters.get(cell), node = before.next?.get(letter);
    if (!node) return;
    if (node.word) found.add(node.word);
    letters.set(cell, "");
    for (const next of letters.neighbours4(cell)) visit(next, node);
    letters.set(cell, letter);
    // Nothing more can be found through a prefix that has no letters left to follow it.
    if (!node.next?.size) before.next!.delete(letter);
  }
  for (let cell = 0; cell < letters.size; cell++) visit(cell, root);
  return [...found];
}
