/** Tries each balloon as the first to burst, with a memo of the rows that are left. O(n × 2^n) time. */
export function maxCoins(nums: number[]): number {
  if (nums.length > 10) throw new RangeError("Too large for the brute force");
  const memo = new Map<string, number>();

  function most(row: number[]): number {
    const key = row.join();
    if (!memo.has(key)) {
      const totals = row.map((num, i) =>
        (row[i - 1] ?? 1) * num * (row[i + 1] ?? 1) + most(row.toSpliced(i, 1))
      );
      memo.set(key, Math.max(0, ...totals));
    }
    return memo.get(key)!;
  }

  return most(nums);
}
