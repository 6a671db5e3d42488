/**
 * XOR adds each column without its carry, and AND finds the carries, which belong one place to the
 * left. Repeat until there are none: at most 32 steps.
 */
export function getSum(a: number, b: number): number {
  let sum = a, carry = b;
  while (carry !== 0) [sum, carry] = [sum ^ carry, (sum & carry) << 1];
  return sum;
}
