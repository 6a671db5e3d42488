import { defineProblem, int, list, LOWERCASE, size, word } from "@shared/authoring/schema.ts";

const text = word(LOWERCASE, size(1, 10));

export const problem = defineProblem({
  id: "word-ladder",
  title: "Word Ladder",
  entry: "ladderLength",
  doc: "The number of words in the shortest ladder of one-letter changes through `wordList`, or 0.",
  input: { beginWord: text, endWord: text, wordList: list(text, [1, 5000], { distinct: true }) },
  output: int(),
  javaLists: ["wordList"],
  promise: "beginWord and endWord differ",
  where: ({ beginWord, endWord }) => beginWord !== endWord,
  repair: (input) => ({
    ...input,
    beginWord: (input.endWord[0] === "a" ? "b" : "a") + input.endWord.slice(1),
  }),
  time: {
    accepted: "O(n × L²)",
    steps: ({ beginWord, wordList }) => wordList.length * beginWord.length ** 2,
  },
});
