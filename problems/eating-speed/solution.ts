/**
 * A higher speed never takes longer, so binary search for the first speed that is in time. The
 * answer stays between `low` and `high`. O(n log m) time for a largest pile m, O(1) space.
 */
export function minEatingSpeed(piles: number[], h: number): number {
  let low = 1, high = Math.max(...piles);
  while (low < high) {
    const speed = Math.floor((low + high) / 2);
    if (hoursAt(speed, piles) <= h) high = speed;
    else low = speed + 1;
  }
  return low;
}

function hoursAt(speed: number, piles: number[]): number {
  let hours = 0;
  for (const pile of piles) hours += Math.ceil(pile / speed);
  return hours;
}
