/** Replaces the first operator and its operands with their value, again and again. O(n²) time. */
export function evalRPN(tokens: string[]): number {
  if (tokens.length > 2000) throw new RangeError("Too large for the brute force");
  while (tokens.length > 1) {
    const at = tokens.findIndex((token) => Number.isNaN(Number(token))), operator = tokens[at];
    const a = BigInt(tokens[at - 2]), b = BigInt(tokens[at - 1]);
    const value = operator === "/"
      ? a / b
      : operator === "*"
      ? a * b
      : operator === "+"
      ? a + b
      : a - b;
    tokens = tokens.toSpliced(at - 2, 3, String(value));
  }
  return Number(tokens[0]);
}
