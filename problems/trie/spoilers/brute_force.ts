/** Keeps a list of the words, and reads through it for each question. */
export class Trie {
  readonly #words: string[] = [];

  insert(word: string): void {
    if (this.#words.length > 2000) throw new RangeError("Too many words for brute force");
    this.#words.push(word);
  }

  search(word: string): boolean {
    return this.#words.includes(word);
  }

  startsWith(prefix: string): boolean {
    return this.#words.some((word) => word.startsWith(prefix));
  }
}
