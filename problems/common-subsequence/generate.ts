/** Strings that are drawn apart line up near the diagonal. In these, what they share is shifted. */
import { generatorFor } from "@shared/authoring/derived.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

function recopied(random: Random, size: number): unknown[] {
  const letters = random.alphabet(random.pick([2, 4, 26]));
  const text1 = random.word(random.scaled(size, 3, 300), letters);
  let text2 = text1;
  for (let left = random.int(1, 5); left > 0; left--) {
    const at = random.int(0, text2.length), most = random.pick([1, 2, text1.length >> 1]);
    text2 = text2.slice(0, at) + random.word(random.int(1, most), letters) +
      text2.slice(at + random.int(0, most));
  }
  return random.shuffled([text1, text2.slice(0, 1000)]);
}

/** All that they share lies at the end of one and the start of the other. */
function farApart(shared: string): unknown[] {
  return [shared.padStart(1000, "x"), shared.padEnd(1000, "y")];
}

export const generator = generatorFor(problem, {
  families: { recopied },
  extremes: {
    "shifted-left": () => farApart("a"),
    "shifted-right": () => farApart("a").reverse(),
    "shifted-word": (random) => farApart(random.word(100, "abc")),
    "nothing-shared": (random) => [random.word(1000, "abc"), random.word(1000, "xyz")],
    "two-letters": (random) => [random.word(1000, "ab"), random.word(1000, "ab")],
    "swapped-halves": (random) => {
      const first = random.word(499, "abcdefgh"), second = random.word(501, "stuvwxyz");
      return [first + second, second + first];
    },
  },
  keep: ["random", "all-equal", "alternating"],
});
