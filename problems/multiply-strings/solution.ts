/** Long multiplication: digits `i` and `j` land at `i + j + 1`, and carry left. O(m·n) time. */
export function multiply(num1: string, num2: string): string {
  if (num1 === "0" || num2 === "0") return "0";
  const digits = new Array<number>(num1.length + num2.length).fill(0);
  for (let i = num1.length - 1; i >= 0; i--) {
    for (let j = num2.length - 1; j >= 0; j--) {
      const sum = Number(num1[i]) * Number(num2[j]) + digits[i + j + 1];
      digits[i + j + 1] = sum % 10;
      digits[i + j] += Math.floor(sum / 10);
    }
  }
  return digits.join("").replace(/^0/, "");
}
