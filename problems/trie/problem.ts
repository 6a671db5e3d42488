import { bool, defineClass, LOWERCASE, word } from "@shared/authoring/schema.ts";

const text = word(LOWERCASE, [1, 2000]);

export const problem = defineClass({
  id: "trie",
  title: "Trie",
  entry: "Trie",
  doc: "Holds words. `search` finds a whole word, and `startsWith` the beginning of one.",
  input: {},
  calls: [0, 30_000],
  methods: {
    insert: { input: { word: text } },
    search: { input: { word: text }, output: bool() },
    startsWith: { input: { prefix: text }, output: bool() },
  },
  time: {
    accepted: "O(L) a call",
    steps: ({ calls }) => calls.map(([, [word]]) => word).join().length,
  },
});
