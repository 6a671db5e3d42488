/** Writes each number in binary, and counts the characters. O(n log n). */
export function countBits(n: number): number[] {
  return Array.from({ length: n + 1 }, (_, i) => i.toString(2).replaceAll("0", "").length);
}
