import { times } from "@shared/authoring/lists.ts";
import { bool, defineProblem, LOWERCASE, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "palindrome",
    title: "Whether the letters and digits read the same backwards",
    entry: "solve",
    input: { s: word(LOWERCASE + LOWERCASE.toUpperCase() + "0123456789 ,.:_", [1, 200_000]) },
    output: bool(),
  }),
  examples: [["Top spot."], ["race a car"]],
  right: [(s: string) => {
    const kept = s.toLowerCase().replace(/[^a-z0-9]/g, "");
    return kept === [...kept].reverse().join("");
  }],
  wrong: {
    "a hash that wraps at 32 bits": {
      solution: (s: string) => {
        const kept = s.toLowerCase().replace(/[^a-z0-9]/g, "");
        const hash = (all: string[]) =>
          all.reduce((sum, c) => Math.imul(sum, 1_000_003) + c.charCodeAt(0) | 0, 0);
        return hash([...kept]) === hash([...kept].reverse());
      },
      witness:
        () => [times(2048, (i) => "ab"[i.toString(2).replaceAll("0", "").length % 2]).join("")],
    },
    "a difference of 32 is a change of case": {
      solution: (s: string) => {
        const kept = s.replace(/[^a-z0-9]/gi, "");
        return [...kept].every((c, i) =>
          Math.abs(c.charCodeAt(0) - kept.charCodeAt(kept.length - 1 - i)) % 32 === 0
        );
      },
      witness: () => ["0P"],
    },
    "checks only the outer letters": {
      solution: (s: string) => {
        const kept = s.toLowerCase().replace(/[^a-z0-9]/g, "");
        return [...kept.slice(0, 500)].every((c, i) => c === kept.at(-1 - i));
      },
      witness: () => ["a".repeat(600) + "bc" + "a".repeat(600)],
    },
  },
};
