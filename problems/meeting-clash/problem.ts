import { bool, defineProblem, int, interval, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "meeting-clash",
  title: "Meeting Clash",
  entry: "canAttendMeetings",
  doc: "Whether no two meetings overlap. One may start just as another ends.",
  input: { intervals: list(interval(int(0, 1e6), { distinct: true }), [0, 10_000]) },
  output: bool(),
  time: { accepted: "O(n log n)", steps: ({ intervals }) => intervals.length },
});
