/** Tries every place for the first cut, and then cuts the rest. Exponential. */
export function wordBreak(s: string, wordDict: string[]): boolean {
  const words = new Set(wordDict);
  let tries = 0;
  function splits(rest: string): boolean {
    if (++tries > 2000) throw new RangeError("Too many cuts for brute force");
    for (let cut = 1; cut <= rest.length; cut++) {
      if (words.has(rest.slice(0, cut)) && splits(rest.slice(cut))) return true;
    }
    return rest === "";
  }
  return splits(s);
}
