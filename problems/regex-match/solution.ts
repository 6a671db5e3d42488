/** Whether `s` from i matches `p` from j, with a memo. O(m × n) time. */
export function isMatch(s: string, p: string): boolean {
  const memo = new Map<string, boolean>();

  function matches(i: number, j: number): boolean {
    if (j === p.length) return i === s.length;
    const key = `${i},${j}`;
    if (memo.has(key)) return memo.get(key)!;
    const first = i < s.length && (p[j] === s[i] || p[j] === ".");
    const result = p[j + 1] === "*"
      ? matches(i, j + 2) || (first && matches(i + 1, j))
      : first && matches(i + 1, j + 1);
    memo.set(key, result);
    return result;
  }

  return matches(0, 0);
}
