/** Writes the number in binary, and counts the characters. */
export function hammingWeight(n: number): number {
  return [...n.toString(2)].filter((digit) => digit === "1").length;
}
