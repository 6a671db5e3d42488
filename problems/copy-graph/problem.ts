import { copyOf, defineProblem, graph } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "copy-graph",
  title: "Copy a Graph",
  entry: "cloneGraph",
  doc: "The copy of `node`, in a copy of its whole graph that shares no node with it.",
  input: { node: graph([0, 100]) },
  output: copyOf("node"),
  time: { accepted: "O(V + E)", steps: ({ node }) => node.length + node.flat().length },
});
