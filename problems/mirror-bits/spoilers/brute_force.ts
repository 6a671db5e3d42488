/** Writes the 32 digits as text, and reads them backwards. */
export function reverseBits(n: number): number {
  return parseInt([...n.toString(2).padStart(32, "0")].reverse().join(""), 2);
}
