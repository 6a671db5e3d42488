const sorted = (text: string): string => [...text].sort().join("");

/** Sorts the letters of every substring as long as `p`. O(n·m log m) time. */
export function findAnagrams(s: string, p: string): number[] {
  if (s.length * p.length > 100_000) throw new RangeError("Too large for the brute force");
  const wanted = sorted(p), starts: number[] = [];
  for (let start = 0; start + p.length <= s.length; start++) {
    if (sorted(s.slice(start, start + p.length)) === wanted) starts.push(start);
  }
  return starts;
}
