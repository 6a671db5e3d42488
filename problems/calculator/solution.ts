/** Keeps a running sum. A bracket puts it and the sign on a stack, and starts afresh. O(n) time. */
export function calculate(s: string): number {
  const stack: { sum: number; sign: number }[] = [];
  let sum = 0, sign = 1, number = 0;
  for (const char of s) {
    if (char >= "0" && char <= "9") {
      number = number * 10 + Number(char);
    } else if (char === "+" || char === "-") {
      sum += sign * number;
      sign = char === "+" ? 1 : -1;
      number = 0;
    } else if (char === "(") {
      stack.push({ sum, sign });
      sum = 0;
      sign = 1;
    } else if (char === ")") {
      number = sum + sign * number;
      ({ sum, sign } = stack.pop()!);
    }
  }
  return sum + sign * number;
}
