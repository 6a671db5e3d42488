/** `ways[j]` counts the ways to spell j letters of `t` from the letters so far. O(m × n) time. */
export function numDistinct(s: string, t: string): number {
  const ways = new Array<number>(t.length + 1).fill(0);
  ways[0] = 1;
  for (const letter of s) {
    for (let j = t.length; j > 0; j--) {
      if (t[j - 1] === letter) ways[j] += ways[j - 1];
    }
  }
  return ways[t.length];
}
