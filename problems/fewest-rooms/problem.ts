import { defineProblem, int, interval, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "fewest-rooms",
  title: "Fewest Rooms",
  entry: "minMeetingRooms",
  doc: "The fewest rooms that hold all the meetings. One may start just as another ends.",
  input: { intervals: list(interval(int(0, 1e6), { distinct: true }), [1, 10_000]) },
  output: int(),
  time: { accepted: "O(n log n)", steps: ({ intervals }) => intervals.length },
});
