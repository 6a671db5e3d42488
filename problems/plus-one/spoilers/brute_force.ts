/** Turns the digits into a big integer, and back. */
export function plusOne(digits: number[]): number[] {
  return [...String(BigInt(digits.join("")) + 1n)].map(Number);
}
