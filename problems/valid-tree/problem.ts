import { distinctIn } from "@shared/authoring/promises.ts";
import { bool, calc, defineProblem, int, list, size } from "@shared/authoring/schema.ts";

const n = size(1, 2000);
const hose = list(int(0, n.minus(1)), 2, { distinct: true });
const hoses = list(hose, [0, calc([n], (n) => Math.min(5000, n * (n - 1) / 2))]);

export const problem = defineProblem({
  id: "valid-tree",
  title: "Valid Tree",
  entry: "validTree",
  doc:
    "Whether the nodes from 0 to `n - 1` are all connected, with no cycle. An edge goes both ways.",
  input: { n, edges: distinctIn(hoses, [0, 1], { anyOrder: true }) },
  output: bool(),
  time: { accepted: "O(V + E)", steps: ({ n, edges }) => n + edges.length },
});
