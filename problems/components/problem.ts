import { distinctIn } from "@shared/authoring/promises.ts";
import { calc, defineProblem, int, list, size } from "@shared/authoring/schema.ts";

const n = size(2, 2000);
const track = list(int(0, n.minus(1)), 2, { distinct: true });
const tracks = list(track, [1, calc([n], (n) => Math.min(5000, n * (n - 1) / 2))]);

export const problem = defineProblem({
  id: "components",
  title: "Components",
  entry: "countComponents",
  doc: "How many connected groups the nodes from 0 to `n - 1` form. An edge goes both ways.",
  input: { n, edges: distinctIn(tracks, [0, 1], { anyOrder: true }) },
  output: int(),
  time: { accepted: "O(V + E)", steps: ({ n, edges }) => n + edges.length },
});
