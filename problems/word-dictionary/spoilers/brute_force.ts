/** Keeps a list of the words, and tries each against the slot. */
export class WordDictionary {
  readonly #words: string[] = [];

  addWord(word: string): void {
    if (this.#words.length > 1000) throw new RangeError("Too many words for brute force");
    this.#words.push(word);
  }

  search(word: string): boolean {
    const slot = new RegExp(`^${word}$`);
    return this.#words.some((known) => slot.test(known));
  }
}
