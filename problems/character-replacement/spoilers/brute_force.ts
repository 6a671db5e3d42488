/** For each colour and each start, paints on until the paint runs out. O(26 n²). */
export function characterReplacement(s: string, k: number): number {
  if (s.length > 500) throw new RangeError("Too long for brute force");
  let longest = 0;
  for (const colour of new Set(s)) {
    for (let start = 0; start < s.length; start++) {
      let end = start, paint = k;
      while (end < s.length && (s[end] === colour || paint-- > 0)) end++;
      longest = Math.max(longest, end - start);
    }
  }
  return longest;
}
