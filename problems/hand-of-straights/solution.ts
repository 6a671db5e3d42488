/** The lowest card that is left must start a run. O(n log n) time. */
export function isNStraightHand(hand: number[], groupSize: number): boolean {
  const counts = new Map<number, number>();
  for (const card of hand) counts.set(card, (counts.get(card) ?? 0) + 1);
  for (const first of hand.toSorted((a, b) => a - b)) {
    if (!counts.get(first)) continue;
    for (let card = first; card < first + groupSize; card++) {
      const left = counts.get(card);
      if (!left) return false;
      counts.set(card, left - 1);
    }
  }
  return true;
}
