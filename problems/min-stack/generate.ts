import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import type { Calls, MethodCall } from "@shared/authoring/declaration/define_class.ts";
import { problem } from "./problem.ts";

/** A random walk of the stack's height, with values that often repeat. */
function wandering(random: Random, length: number): Calls {
  const values = times(
    random.int(2, 6),
    () => random.pick([random.int(-3, 3), random.int(-(2 ** 31), 2 ** 31 - 1)]),
  );
  let held = 0;
  const calls = times(length, (): MethodCall => {
    const name = held === 0
      ? "push"
      : random.pick(["push", "push", "push", "pop", "pop", "top", "getMin", "getMin"]);
    held += Number(name === "push") - Number(name === "pop");
    return [name, name === "push" ? [random.pick(values)] : []];
  });
  return problem.args({ calls });
}

/** The first half of the calls are pushes. The others repeat `round`. */
function tall(n: number, valueAt: (i: number) => number, round: MethodCall[]): Calls {
  const half = Math.ceil(n / 2);
  return problem.args({
    calls: times(n, (i) => i < half ? ["push", [valueAt(i)]] : round[(i - half) % round.length]),
  });
}

export const generator = generatorFor(problem, {
  families: { wandering: (random, size) => wandering(random, random.scaled(size, 8, 1000)) },
  scale: { unit: "calls", sizes: [3750, 7500, 15_000, 30_000], cap: 30_000 },
  hard: {
    "tall-stack": (random, n) => tall(n, () => random.int(-1e9, 1e9), [["getMin", []]]),
    "pops-the-smallest": (random, n) =>
      tall(n, (i) => random.int(0, 8) - 9 * i, [["getMin", []], ["pop", []]]),
  },
});
