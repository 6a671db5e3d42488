import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import type { Calls, MethodCall } from "@shared/authoring/declaration/define_class.ts";
import { problem } from "./problem.ts";

/** Mostly pushes at first and mostly pops later, so that the queue grows long and then drains. */
function tide(random: Random, length: number): Calls {
  let held = 0;
  const calls = times(length, (i): MethodCall => {
    const name = random.pick([
      "empty",
      "peek",
      "pop",
      "push",
      ...times(4, () => 2 * i < length ? "push" : "pop"),
    ]);
    if (name === "push" || (held === 0 && name !== "empty")) {
      held++;
      return ["push", [random.int(1, 9)]];
    }
    if (name === "pop") held--;
    return [name, []];
  });
  return problem.args({ calls });
}

export const generator = generatorFor(problem, {
  families: { tide: (random, size) => tide(random, random.scaled(size, 6, 100)) },
  hard: { tide },
});
