import { defineProblem, int, linkedList, only } from "@shared/authoring/schema.ts";

const number = only(
  linkedList(int(0, 9), [1, 100]),
  "digits that do not end in a needless 0",
  (digits) => digits.length < 2 || digits.at(-1) !== 0,
  (digits) => digits.with(-1, 1),
);

export const problem = defineProblem({
  id: "add-two-numbers",
  title: "Add Two Numbers",
  entry: "addTwoNumbers",
  doc: "The sum of two numbers. Each is a list of its digits, with the ones first.",
  input: { l1: number, l2: number },
  output: linkedList(int()),
  time: { accepted: "O(m + n)", steps: ({ l1, l2 }) => l1.length + l2.length },
});
