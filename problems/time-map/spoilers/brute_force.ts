/** Keeps one log of all the entries, and reads it backwards. O(n) a call. */
export class TimeMap {
  readonly #log: { key: string; value: string; timestamp: number }[] = [];

  set(key: string, value: string, timestamp: number): void {
    if (this.#log.length > 5000) throw new RangeError("Too large for the brute force");
    this.#log.push({ key, value, timestamp });
  }

  get(key: string, timestamp: number): string {
    const found = this.#log.findLast((entry) => entry.key === key && entry.timestamp <= timestamp);
    return found?.value ?? "";
  }
}
