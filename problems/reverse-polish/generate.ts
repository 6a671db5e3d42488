import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** A random expression with so many operators. Its divisors are small, so fractions matter. */
function expression(random: Random, operators: number): { tokens: string[]; value: number } {
  if (operators === 0) {
    const value = random.pick([random.int(-9, 9), random.int(-200, 200)]);
    return { tokens: [String(value)], value };
  }
  const onLeft = random.pick([operators - 1, random.int(0, operators - 1)]);
  const left = expression(random, onLeft), right = expression(random, operators - 1 - onLeft);
  const a = left.value, b = right.value;
  const results = Object.entries({ "+": a + b, "-": a - b, "*": a * b, "/": Math.trunc(a / b) });
  const [operator, value] = random.pick(results.filter(([, result]) => Math.abs(result) < 2 ** 31));
  return { tokens: [...left.tokens, ...right.tokens, operator], value };
}

const number = (random: Random): string => String(random.int(-200, 200));

export const generator = generatorFor(problem, {
  families: { mixed: (random, size) => [expression(random, random.scaled(size, 1, 300)).tokens] },
  scale: { unit: "tokens", sizes: [1249, 2499, 4999, 9999], cap: 9999 },
  hard: {
    "numbers-first": (random, n) => {
      const operators = (n - 1) >> 1;
      return [times(2 * operators + 1, (i) => i <= operators ? number(random) : random.pick("+-"))];
    },
    "in-turn": (
      random,
      n,
    ) => [times(n - 1 + n % 2, (i) => i > 0 && i % 2 === 0 ? random.pick("+-") : number(random))],
  },
});
