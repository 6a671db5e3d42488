import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  extremes: { "odd-length": (random) => [times(49_999, () => random.int(1, 1000))] },
  keep: ["random", "rising"],
});
