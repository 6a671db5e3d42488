const OPERATIONS: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => Math.trunc(a / b),
};

/** Values wait on a stack, and an operator replaces the top two with its result. O(n) time. */
export function evalRPN(tokens: string[]): number {
  const stack: number[] = [];
  for (const token of tokens) {
    if (token in OPERATIONS) {
      const right = stack.pop()!, left = stack.pop()!;
      stack.push(OPERATIONS[token](left, right));
    } else {
      stack.push(Number(token));
    }
  }
  return stack[0];
}
