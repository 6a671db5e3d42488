/** Random slots fit nothing. Here each is made from a word, which may be changed a little first. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { product, times } from "@shared/authoring/lists.ts";
import { LETTERS, type Random } from "@shared/authoring/random.ts";
import type { Calls, MethodCall } from "@shared/authoring/declaration/define_class.ts";
import { problem } from "./problem.ts";

function blanked(random: Random, word: string): string {
  const dots = times(random.int(0, 2), () => random.int(0, word.length - 1));
  return word.replace(/./g, (letter, at) => dots.includes(at) ? "." : letter);
}

function setting(random: Random, count: number, longest: number, letters: string): Calls {
  const words = [random.word(longest, letters)];
  const calls = times(count, (): MethodCall => {
    const old = random.pick(words), at = random.int(0, old.length - 1);
    const changed = old.slice(0, at) + random.pick(letters) + old.slice(at + 1);
    const word = random.pick([
      old,
      changed,
      changed,
      old.slice(0, at + 1),
      (old + random.pick(letters)).slice(-25),
    ]);
    if (random.chance(0.6)) return ["search", [blanked(random, word)]];
    words.push(word);
    return ["addWord", [word]];
  });
  return problem.args({ calls });
}

/** Both dots have 26 branches, and only one of the 676 ways leads to each ending. */
function everyBranch(random: Random): Calls {
  const words = [...product(LETTERS, 2)].map((start) => start.join("") + random.word(5));
  return problem.args({
    calls: [
      ...words.map((word): MethodCall => ["addWord", [word]]),
      ...words.map((
        word,
        i,
      ): MethodCall => ["search", [`..${word.slice(2, i % 9 === 4 ? -1 : 7)}`]]),
    ],
  });
}

/** Words of one length, which are all still wanted at the end. A slot has only one dot. */
function oneLength(random: Random, count: number): Calls {
  const words = times(count - (count >> 2), () => random.word(6));
  const slots = times(count >> 2, () => {
    const word = random.pick([random.pick(words), random.word(6)]);
    return [...word].with(random.int(0, 5), ".").join("");
  });
  return problem.args({
    calls: [
      ...words.map((word): MethodCall => ["addWord", [word]]),
      ...slots.map((slot): MethodCall => ["search", [slot]]),
    ],
  });
}

const derived = generatorFor(problem, {
  families: {
    setting: (random, size) =>
      setting(
        random,
        random.scaled(size, 5, 300),
        random.scaled(size, 2, 25),
        random.alphabet(random.pick([2, 3, 26])),
      ),
  },
});

/** The derived full-size inputs are left out: most call only one of the methods. */
export const generator: typeof derived = {
  ...derived,
  extremes: { "every-branch": everyBranch },
  hard: {
    "one-length": oneLength,
    "long-words": (random, n) => setting(random, n, 25, LETTERS),
    "short-words": (random, n) => setting(random, n, 4, LETTERS),
  },
};
