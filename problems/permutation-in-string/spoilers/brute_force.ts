const sorted = (text: string): string => [...text].sort().join("");

/** Sorts the letters of every substring as long as `s1`. O(n·m log m) time. */
export function checkInclusion(s1: string, s2: string): boolean {
  if (s1.length * s2.length > 100_000) throw new RangeError("Too large for the brute force");
  const wanted = sorted(s1);
  for (let start = 0; start + s1.length <= s2.length; start++) {
    if (sorted(s2.slice(start, start + s1.length)) === wanted) return true;
  }
  return false;
}
