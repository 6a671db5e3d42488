/** Words that are drawn apart have little in common. These are related, so the best edits shift. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { LETTERS, type Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

function reworded(random: Random, size: number): unknown[] {
  const letters = random.pick(["ab", "abcd", LETTERS]);
  const word1 = random.word(random.scaled(size, 2, 500), letters);
  let word2 = word1;
  for (let left = random.int(1, 5); left > 0; left--) {
    const at = random.int(0, word2.length), most = random.pick([1, 2, word1.length >> 1]);
    const added = random.word(random.int(0, most), letters);
    word2 = word2.slice(0, at) + added + word2.slice(at + random.int(0, most));
  }
  return problem.args({ word1, word2: word2.slice(0, 500) });
}

/** All that the words share lies at the end of one and the start of the other. */
function overlapping(random: Random): unknown[] {
  const shared = random.word(260, "abcdefgh");
  return ["x".repeat(240) + shared, shared + "y".repeat(240)];
}

/** The longest piece that they share is moved, and lining it up costs more than it saves. */
function decoy(random: Random): unknown[] {
  const piece = random.word(80), rest = random.word(340);
  const blurred = [...rest].map((letter, i) => i % 6 === 0 ? "z" : letter).join("");
  return [piece + rest + random.word(80), random.word(80) + blurred + piece];
}

export const generator = generatorFor(problem, {
  families: { reworded },
  extremes: {
    "shifted-left": overlapping,
    "shifted-right": (random) => overlapping(random).reverse(),
    decoy,
    "nothing-shared": (random) => [random.word(500, "abc"), random.word(500, "xyz")],
  },
  keep: ["random", "few-values", "all-equal", "last-differs"],
});
