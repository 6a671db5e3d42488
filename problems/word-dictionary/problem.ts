import { bool, defineClass, LOWERCASE, only, word } from "@shared/authoring/schema.ts";

const slot = only(
  word(`${LOWERCASE}.`, [1, 25]),
  "at most 2 dots",
  (text) => text.split(".").length <= 3,
  (text) => text.replace(/(?<=\..*\..*)\./g, "a"),
);

export const problem = defineClass({
  id: "word-dictionary",
  title: "Word Dictionary",
  entry: "WordDictionary",
  doc: "Holds words. In `search`, a dot stands for any one letter.",
  input: {},
  calls: [0, 10_000],
  methods: {
    addWord: { input: { word: word(LOWERCASE, [1, 25]) } },
    search: { input: { word: slot }, output: bool() },
  },
  time: {
    accepted: "O(26^d × L) a call",
    steps: ({ calls }) =>
      calls.map(([, [word]]) => String(word)).reduce(
        (sum, word) =>
          sum + word.length * Math.min(calls.length, 26 ** (word.split(".").length - 1)),
        0,
      ),
  },
});
