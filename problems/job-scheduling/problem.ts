import { defineProblem, int, list, size } from "@shared/authoring/schema.ts";

const LATEST = 1_000_000_000, n = size(1, 50_000);

export const problem = defineProblem({
  id: "job-scheduling",
  title: "Job Scheduling",
  entry: "jobScheduling",
  doc: "The greatest total profit of jobs that do not overlap.",
  input: {
    startTime: list(int(1, LATEST - 1), n),
    endTime: list(int(2, LATEST), n),
    profit: list(int(1, 10_000), n),
  },
  where: ({ startTime, endTime }) => startTime.every((start, i) => start < endTime[i]),
  promise: "each job ends after it starts",
  repair: ({ startTime, endTime, profit }) => ({
    startTime: startTime.map((start, i) => Math.min(start, endTime[i])),
    endTime: endTime.map((end, i) => end === startTime[i] ? end + 1 : Math.max(end, startTime[i])),
    profit,
  }),
  output: int(),
  time: { accepted: "O(n log n)", steps: ({ profit }) => profit.length },
});
