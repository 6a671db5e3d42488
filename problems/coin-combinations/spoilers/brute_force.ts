/** Tries every number of coins of each value. Exponential time. */
export function change(amount: number, coins: number[]): number {
  let calls = 0;

  function count(i: number, left: number): number {
    if (++calls > 200_000) throw new RangeError("Too large for the brute force");
    if (i === coins.length) return Number(left === 0);
    let ways = 0;
    for (let paid = 0; paid <= left; paid += coins[i]) ways += count(i + 1, left - paid);
    return ways;
  }

  return count(0, amount);
}
