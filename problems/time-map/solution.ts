/** A key's entries arrive in order of time, so `get` can binary search them. O(log n) a call. */
export class TimeMap {
  readonly #history = new Map<string, { timestamp: number; value: string }[]>();

  set(key: string, value: string, timestamp: number): void {
    if (!this.#history.has(key)) this.#history.set(key, []);
    this.#history.get(key)!.push({ timestamp, value });
  }

  get(key: string, timestamp: number): string {
    const entries = this.#history.get(key) ?? [];
    let low = 0, high = entries.length;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (entries[middle].timestamp <= timestamp) low = middle + 1;
      else high = middle;
    }
    return low === 0 ? "" : entries[low - 1].value;
  }
}
