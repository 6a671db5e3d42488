/** Keeps or drops each letter of `text1`, and pairs a kept one as early as it can. Exponential. */
export function longestCommonSubsequence(text1: string, text2: string): number {
  let tries = 0;
  function longest(i: number, from: number): number {
    if (++tries > 20_000) throw new RangeError("Too many choices for brute force");
    if (i === text1.length) return 0;
    const at = text2.indexOf(text1[i], from);
    return Math.max(longest(i + 1, from), at < 0 ? 0 : 1 + longest(i + 1, at + 1));
  }
  return longest(0, 0);
}
