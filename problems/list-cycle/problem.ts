import { bool, cycleAt, defineProblem, int, linkedList, size } from "@shared/authoring/schema.ts";

const clues = size(0, 10_000);

export const problem = defineProblem({
  id: "list-cycle",
  title: "List Cycle",
  entry: "hasCycle",
  doc: "Whether following `next` from the head ever comes to a node a second time.",
  input: { head: linkedList(int(-100_000, 100_000), clues), pos: cycleAt(clues) },
  output: bool(),
  time: { accepted: "O(n)", steps: ({ head }) => head.length },
});
