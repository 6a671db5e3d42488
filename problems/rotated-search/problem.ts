import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import { rotated } from "@shared/authoring/promises.ts";

const ticket = int(-10_000, 10_000);

export const problem = defineProblem({
  id: "rotated-search",
  title: "Rotated Search",
  entry: "search",
  doc: "The index of `target` in a rising list that has been rotated, or -1. Take O(log n) time.",
  input: {
    nums: rotated(list(ticket, [1, 5000], { sorted: true, distinct: true })),
    target: ticket,
  },
  output: int(),
  time: { accepted: "O(log n)", steps: () => 1 },
});
