import { defineProblem, int, list, LOWERCASE, oneOf } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "task-scheduler",
  title: "Task Scheduler",
  entry: "leastInterval",
  doc: "The least time to run all the tasks, with at least `n` units between two equal ones.",
  input: { tasks: list(oneOf(...LOWERCASE.toUpperCase()), [1, 10_000]), n: int(0, 100) },
  output: int(),
  time: { accepted: "O(m × n)", followUp: "O(m)", steps: ({ tasks, n }) => tasks.length * (n + 1) },
});
