import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** Random choices that repeat: the same seed gives the same ones on every machine. */
export class Random {
  readonly #source: { next(): number };

  constructor(seed: string) {
    let hash = 0x811c9dc5; // FNV-1a
    for (let i = 0; i < seed.length; i++) hash = Math.imul(hash ^ seed.charCodeAt(i), 0x1000193);
    this.#source = xoroshiro128plus(hash);
    // The generator's first outputs still resemble its seed.
    for (let i = 0; i < 6; i++) this.#source.next();
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.#source.next() >>> 0) / 2 ** 32;
  }

  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** One item of a list, or one character of a string. */
  pick<T>(items: ArrayLike<T>): T {
    return items[this.int(0, items.length - 1)];
  }

  shuffled<T>(items: Iterable<T>): T[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const other = this.int(0, i), item = result[i];
      result[i] = result[other];
      result[other] = item;
    }
    return result;
  }

  word(length: number, alphabet: string = LETTERS): string {
    let word = "";
    while (word.length < length) word += this.pick(alphabet);
    return word;
  }

  /** Some different letters, from anywhere in a-z. */
  alphabet(length: number): string {
    let letters = "";
    while (letters.length < length) {
      const letter = this.pick(LETTERS);
      if (!letters.includes(letter)) letters += letter;
    }
    return letters;
  }

  /** A length for a family's `size`: near `min` at 0, near `max` at 1, by equal factors between. */
  scaled(size: number, min: number, max: number): number {
    if (min < 1) return this.scaled(size, 1, max - min + 1) + min - 1;
    const top = Math.round(min * (max / min) ** size);
    return this.int(Math.max(min, Math.ceil(top * 0.6)), top);
  }
}
