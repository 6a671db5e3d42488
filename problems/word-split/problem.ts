import { bool, defineProblem, list, LOWERCASE, word } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "word-split",
  title: "Word Split",
  entry: "wordBreak",
  doc: "Whether `s` is some words of `wordDict` in a row. A word may be used again and again.",
  input: {
    s: word(LOWERCASE, [1, 300]),
    wordDict: list(word(LOWERCASE, [1, 20]), [1, 1000], { distinct: true }),
  },
  javaLists: ["wordDict"],
  output: bool(),
  time: {
    accepted: "O(n³ + n × w)",
    followUp: "O(n × w)",
    steps: ({ s, wordDict }) => s.length ** 3 + s.length * wordDict.join().length,
  },
});
