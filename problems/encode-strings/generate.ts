import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { CHARACTERS, problem } from "./problem.ts";

const MARKS = ",;:#|/\\$%&@*~^_-+=!?.'\"<>[] \n\r\t\0\x01\x1f\xff";

/** Messages of a few marks and digits, which look like the separators and lengths of a format. */
function likeAFormat(random: Random, count: number, longest: number): unknown[] {
  const strs = times(count, () => {
    const characters = random.word(random.int(1, 2), MARKS) + random.word(random.int(0, 1), "0129");
    return random.word(random.int(0, longest), characters);
  });
  return problem.args({ strs });
}

/** For each of these first characters, every pair that starts with it. */
function pairs(firsts: string): unknown[] {
  const strs = [...firsts].flatMap((first) =>
    times(3, (part) => [...CHARACTERS.slice(86 * part, 86 * (part + 1))].join(first))
      .map((text) => first + text)
  );
  return problem.args({ strs });
}

export const generator = generatorFor(problem, {
  families: {
    "like-a-format": (random, size) =>
      likeAFormat(random, random.scaled(size, 1, 200), random.scaled(size, 3, 30)),
  },
  extremes: {
    "every-length": (random) =>
      problem.args({ strs: times(200, (i) => random.word(i + 1, CHARACTERS)) }),
    "all-empty": () => problem.args({ strs: times(200, () => "") }),
    "many-marks": (random) => likeAFormat(random, 200, 200),
    // No separator of two characters is safe.
    ...Object.fromEntries(
      times(4, (i) => [`all-pairs-${i + 1}`, () => pairs(CHARACTERS.slice(64 * i, 64 * (i + 1)))]),
    ),
  },
});
