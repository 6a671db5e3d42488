import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { isCycle, listed, orderOrCycle } from "@shared/authoring/witness_parts.ts";

/** For each two words in a row, the first letters in which they differ. */
function rules(words: string[]): string[][] {
  return words.slice(1).flatMap((word, i) => {
    const at = [...word].findIndex((letter, at) => letter !== words[i][at]);
    return at >= 0 && at < words[i].length ? [[words[i][at], word[at]]] : [];
  });
}

const endsEarly = (words: string[], i: number): boolean =>
  i > 0 && words[i - 1] !== words[i] && words[i - 1].startsWith(words[i]);

/** Where there is no order: a word that comes after a longer form of itself, or a cycle of letters. */
export const witness: Witness<[words: string[]], { cycle: string[] } | { prefixAt: number }> = {
  find(words) {
    const prefixAt = words.findIndex((_, i) => endsEarly(words, i));
    if (prefixAt >= 0) return { prefixAt };
    const { cycle } = orderOrCycle([...new Set(words.join(""))], rules(words));
    return cycle && { cycle };
  },
  hasNone: (answer) => answer !== "",
  proves(found, words) {
    const holds = "cycle" in found
      ? isCycle(found.cycle, rules(words))
      : endsEarly(words, found.prefixAt);
    ensure(holds, "the words contradict each other");
    return "";
  },
  show: (found, words) => ({
    says: "cycle" in found
      ? `the words need ${listed(found.cycle, " before ")}`
      : `"${words[found.prefixAt - 1]}" comes before its own start, "${words[found.prefixAt]}"`,
  }),
};
