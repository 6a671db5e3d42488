/** Searches the list for the highest card, and for each card below it in its run. O(n²) time. */
export function isNStraightHand(hand: number[], groupSize: number): boolean {
  const left = [...hand];
  while (left.length > 0) {
    const highest = left.reduce((a, b) => Math.max(a, b));
    for (let i = 0; i < groupSize; i++) {
      const index = left.indexOf(highest - i);
      if (index < 0) return false;
      left.splice(index, 1);
    }
  }
  return true;
}
