import { generatorFor } from "@shared/authoring/derived.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Something like a number, with a stray character now and then. */
function numberLike(random: Random): unknown[] {
  const digits = random.pick([
    random.word(random.int(0, 11), "0123456789"),
    random.word(random.int(12, 150), "0123456789"),
    String(2 ** random.int(31, 32) + random.int(-12, 12)),
  ]);
  const parts = [
    " ".repeat(random.int(0, 2)),
    random.pick(["", "+", "-", "-"]),
    "0".repeat(random.pick([0, 0, 1, 20])),
    digits,
    random.word(random.int(0, 3), " +-.e5"),
  ];
  const text = parts.map((part) => (random.chance(0.1) ? random.pick(" +-.aZ") : "") + part);
  return [text.join("")];
}

// A random string nearly always starts with a letter.
export const generator = generatorFor(problem, {
  families: { "number-like": numberLike },
  extremes: { "digit-last": () => ["-7".padStart(200)], zeros: () => ["7".padStart(200, "0")] },
});
