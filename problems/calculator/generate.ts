import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** So many numbers up to `most`, with brackets, leading minuses and spaces here and there. */
function expression(random: Random, numbers: number, most: number): string {
  const space = (): string => random.pick(["", "", " "]);
  let text = random.pick(["", "", "-"]);
  for (let left = numbers; left > 0;) {
    const inside = random.chance(0.4) ? random.int(1, left) : 0;
    text += space() + (inside > 0 ? `(${expression(random, inside, most)})` : random.int(0, most));
    left -= Math.max(1, inside);
    text += space() + (left > 0 ? random.pick("+--") : "");
  }
  return text;
}

/** Exactly `n` characters: as many steps of 10 characters as fit, round a single digit. */
function repeated(random: Random, n: number, before: () => string, after: string): unknown[] {
  const steps = Math.floor((n - 1) / 10);
  return [(times(steps, before).join("") + random.int(1, 9) + after.repeat(steps)).padEnd(n)];
}

const term = (random: Random): string => `${random.int(1000, 9999)} ${random.pick("+-")} `;

export const generator: Generator = {
  ...generatorFor(problem, {
    families: {
      nested: (random, size) => {
        const numbers = random.scaled(size, 2, 200);
        return [expression(random, numbers, random.pick([9, 99, Math.floor(2e9 / numbers)]))];
      },
    },
  }),
  extremes: { mixed: (random) => [expression(random, 10_000, 99_999)] },
  scale: { unit: "characters", sizes: [37_500, 75_000, 150_000, 300_000], cap: 300_000 },
  hard: {
    deep: (random, n) => repeated(random, n, () => `${term(random)}( `, ")"),
    flat: (random, n) => repeated(random, n, () => `${random.int(1, 9)} +${term(random)}`, ""),
    "many-brackets": (random, n) => repeated(random, n, () => `(${term(random).trim()}1)-`, ""),
  },
};
