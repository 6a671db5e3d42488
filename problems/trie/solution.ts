/** Stands for the letters on the way to it from the root. */
class Prefix {
  readonly longer = new Map<string, Prefix>();
  isWord = false;
}

/** A tree with one node for each prefix of a learnt word. A call costs O(its letters). */
export class Trie {
  readonly #root = new Prefix();

  insert(word: string): void {
    let node = this.#root;
    for (const letter of word) {
      if (!node.longer.has(letter)) node.longer.set(letter, new Prefix());
      node = node.longer.get(letter)!;
    }
    node.isWord = true;
  }

  search(word: string): boolean {
    return this.#find(word)?.isWord ?? false;
  }

  startsWith(prefix: string): boolean {
    return this.#find(prefix) !== undefined;
  }

  #find(letters: string): Prefix | undefined {
    let node: Prefix | undefined = this.#root;
    for (const letter of letters) node = node?.longer.get(letter);
    return node;
  }
}
