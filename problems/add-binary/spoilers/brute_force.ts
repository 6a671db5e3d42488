/** Turns both strings into big integers, and their sum back. */
export function addBinary(a: string, b: string): string {
  const sum = BigInt(`0b${a}`) + BigInt(`0b${b}`);
  return sum.toString(2);
}
