import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    // Most columns add up to 9, so a carry runs a long way.
    "long-carries": (random, size) => {
      const first = [
        ...times(random.scaled(size, 2, 99), () => random.pick([9, random.int(0, 9)])),
        9,
      ];
      const second = first.slice(0, random.int(0, first.length - 1)).map((digit) =>
        random.chance(0.9) ? 9 - digit : random.int(0, 9)
      );
      return random.shuffled([first, [...second, 1]]);
    },
  },
  extremes: { "nines-plus-one": () => [times(100, () => 9), [1]] },
});
