import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import type { Calls, MethodCall } from "@shared/authoring/declaration/define_class.ts";
import { problem } from "./problem.ts";

/** Calls on a few keys. A get asks for a time at or just beside that of an earlier set. */
function history(random: Random, length: number, keyCount: number, step: number): Calls {
  const keys = times(keyCount, (i) => i.toString(36)), written = [1];
  const calls = times(length, (i): MethodCall => {
    const key = random.pick(keys);
    if (i % 2 === 1) return ["get", [key, Math.max(1, random.pick(written) + random.int(-1, 1))]];
    written.push(written.at(-1)! + random.int(1, step));
    return ["set", [key, random.word(random.int(1, 3)), written.at(-1)]];
  });
  return problem.args({ calls });
}

/** The derived full-size inputs are left out: they are huge, and seldom get a key that was set. */
export const generator: Generator<Calls> = {
  ...generatorFor(problem, {
    families: {
      "few-keys": (random, size) =>
        history(random, random.scaled(size, 6, 1000), random.int(1, 3), random.pick([1, 3, 9000])),
    },
  }),
  extremes: { "many-keys": (random) => history(random, 20_000, 2000, 900) },
  scale: { unit: "calls", sizes: [25_000, 50_000, 100_000, 200_000], cap: 200_000 },
  hard: { "one-key": (random, n) => history(random, n, 1, 99) },
};
