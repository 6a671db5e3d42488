import { bool, defineProblem, int, list, size } from "@shared/authoring/schema.ts";

const n = size(1, 10_000);

export const problem = defineProblem({
  id: "hand-of-straights",
  title: "Hand of Straights",
  entry: "isNStraightHand",
  doc: "Whether the cards can be split into runs of `groupSize` consecutive numbers.",
  input: { hand: list(int(0, 1_000_000_000), n), groupSize: int(1, n) },
  output: bool(),
  time: { accepted: "O(n log n)", steps: ({ hand }) => hand.length },
});
