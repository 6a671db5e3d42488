/** Adds column by column from the right, and reverses the bits at the end. O(m + n) time. */
export function addBinary(a: string, b: string): string {
  const bits: number[] = [];
  let i = a.length - 1, j = b.length - 1, carry = 0;
  while (i >= 0 || j >= 0 || carry > 0) {
    let sum = carry;
    if (i >= 0) sum += Number(a[i--]);
    if (j >= 0) sum += Number(b[j--]);
    bits.push(sum % 2);
    carry = Math.floor(sum / 2);
  }
  return bits.reverse().join("");
}
