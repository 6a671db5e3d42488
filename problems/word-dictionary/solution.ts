/** Stands for the letters on the way to it from the root. */
class Prefix {
  readonly longer = new Map<string, Prefix>();
  isWord = false;
}

/** Whether some word that goes on from this node fits the slot from `at` on. */
function fits(node: Prefix | undefined, slot: string, at: number): boolean {
  if (!node) return false;
  if (at === slot.length) return node.isWord;
  if (slot[at] !== ".") return fits(node.longer.get(slot[at]), slot, at + 1);
  return [...node.longer.values()].some((next) => fits(next, slot, at + 1));
}

/** A trie, in which a dot tries every branch. Adding costs O(letters), a search O(26^dots × letters). */
export class WordDictionary {
  readonly #root = new Prefix();

  addWord(word: string): void {
    let node = this.#root;
    for (const letter of word) {
      if (!node.longer.has(letter)) node.longer.set(letter, new Prefix());
      node = node.longer.get(letter)!;
    }
    node.isWord = true;
  }

  search(word: string): boolean {
    return fits(this.#root, word, 0);
  }
}
