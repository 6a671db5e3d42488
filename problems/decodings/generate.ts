/** Long random digits nearly always hold a stray 0. These are real notes, or have one slip. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

function note(random: Random, length: number): unknown[] {
  const codes = random.pick([times(26, (i) => i + 1), [1, 2, 10, 20, 6, 7], [
    1,
    2,
    11,
    12,
    21,
    26,
  ]]);
  let s = times(length, () => random.pick(codes)).join("").slice(0, length);
  if (random.chance(0.2)) s = [...s].with(random.int(0, length - 1), "0").join("");
  // Tens at the front add length, but no readings.
  for (let at = 2; problem.breach([s]); at += 2) s = "10".repeat(at / 2) + s.slice(at);
  return [s];
}

export const generator = generatorFor(problem, {
  families: { note: (random, size) => note(random, random.scaled(Math.min(1, 2 * size), 2, 100)) },
  traps: { rounds: 60, families: { long: (random) => note(random, random.int(95, 100)) } },
  hard: {
    // With more than 43 ones, the readings would not fit in 32 bits.
    ones: (_, n) => ["1".repeat(Math.min(n, 43)).padEnd(n, "7")],
    // A memo that takes 0 for "not known yet" remembers nothing here.
    "dead-end": (_, n) => ["1".repeat(Math.min(n - 2, 43)).padEnd(n - 1, "7") + "0"],
    tens: (_, n) => ["".padEnd(n, "10")],
  },
  keep: ["random", "few-values", "rising"],
});
