/** Random words share nothing. Here each is an earlier one, cut short, grown or changed a little. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import type { Calls, MethodCall } from "@shared/authoring/declaration/define_class.ts";
import { problem } from "./problem.ts";

function typing(random: Random, count: number, longest: number): Calls {
  const letters = random.alphabet(random.pick([2, 3, 26])), words = [random.word(longest, letters)];
  const calls = times(count, (): MethodCall => {
    const old = random.pick(words),
      at = random.pick([0, old.length - 1, random.int(0, old.length - 1)]);
    const word = random.pick([
      old,
      old.slice(0, at + 1),
      old.slice(at),
      old.slice(0, at) + random.pick(letters) + old.slice(at + 1),
      (old + random.word(random.int(1, 3), letters)).slice(0, 2000),
    ]);
    const method = random.pick(["insert", "search", "startsWith"]);
    if (method === "insert") words.push(word);
    return [method, [word]];
  });
  return problem.args({ calls });
}

/** Many words with one beginning, and then questions of which most fail late. */
function crowded(random: Random, count: number): Calls {
  const words = times(count >> 1, () => `internationalis${random.word(5)}`);
  const questions = words.map((word, i): MethodCall => [
    i % 8 < 2 ? "search" : "startsWith",
    [i % 7 === 0 ? word : word.slice(0, -4) + random.word(4)],
  ]);
  return problem.args({
    calls: [...words.map((word): MethodCall => ["insert", [word]]), ...questions],
  });
}

/** Learns the first list, and then asks about both. */
function quiz(learnt: string[], others: string[]): Calls {
  const calls = (method: string, words: string[]): MethodCall[] =>
    words.map((word) => [method, [word]]);
  return problem.args({
    calls: [
      ...calls("insert", learnt),
      ...calls("search", [...learnt, ...others]),
      ...calls("startsWith", others),
    ],
  });
}

/** In two letters, and with them swapped, it has the same hash modulo 2⁶⁴ in every odd base. */
const thueMorse = (letters: string): string =>
  times(1024, (i) => letters[i.toString(2).replaceAll("0", "").length % 2]).join("");

const derived = generatorFor(problem, {
  families: {
    typing: (random, size) =>
      typing(random, random.scaled(size, 5, 300), random.scaled(size, 2, 40)),
  },
});

/** The derived full-size inputs are left out: most call only one of the methods. */
export const generator: typeof derived = {
  ...derived,
  extremes: {
    "long-words": (random) => typing(random, 150, 2000),
    "nothing-shared": (random) => quiz(times(70, () => random.word(2000)), [random.word(2000)]),
    "thue-morse": () => quiz([thueMorse("ab")], [thueMorse("ba")]),
    "short-words": (random) => typing(random, 10_000, 4),
  },
  hard: { crowded },
};
