/**
 * XOR adds each column without its carry, and AND finds the carries, which belong one place to the
 * left. The two always add up to the answer. Each turn leaves one more zero at the end of `carry`,
 * so there are at most 32.
 */
export function getSum(a: number, b: number): number {
  let sum = a, carry = b;
  while (carry !== 0) [sum, carry] = [sum ^ carry, (sum & carry) << 1];
  return sum;
}
