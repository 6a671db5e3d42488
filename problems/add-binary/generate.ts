import { generatorFor } from "@shared/authoring/derived.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  extremes: { "longest-carry": () => ["1".repeat(10_000), "1"] },
});
