import { defineCodec, int, tree } from "@shared/authoring/schema.ts";

export const problem = defineCodec({
  id: "serialize-tree",
  title: "Serialize a Tree",
  entry: "serialize",
  decoder: "deserialize",
  doc: "Any string from which `deserialize` can build the same tree again.",
  input: { root: tree(int(-1000, 1000), [0, 10_000]) },
  time: { accepted: "O(n)", steps: ({ root }) => root.length },
});
