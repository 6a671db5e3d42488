import { calc, defineProblem, int, list, size, tuple } from "@shared/authoring/schema.ts";
import { comparing, distinctIn } from "@shared/authoring/promises.ts";

const n = size(2, 100), node = int(1, n);
const link = comparing(tuple(node, node, int(0, 100)), 0, "!=", 1);
const links = list(link, [1, calc([n], (count) => Math.min(6000, count * (count - 1)))]);

export const problem = defineProblem({
  id: "network-delay",
  title: "Network Delay",
  entry: "networkDelayTime",
  doc: "The time until a signal from `k` has reached all the nodes from 1 to `n`, or -1.",
  input: { times: distinctIn(links, [0, 1]), n, k: node },
  output: int(),
  time: { accepted: "O(n³)", followUp: "O(E log n)", steps: ({ n }) => n ** 3 },
});
