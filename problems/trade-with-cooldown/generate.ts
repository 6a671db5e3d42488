import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  extremes: { "most-profit": () => [times(5000, (day) => day % 3 === 0 ? 0 : 1000)] },
});
