import { defineClass, int, list, size } from "@shared/authoring/schema.ts";

const n = size(0, 10_000), value = int(-10_000, 10_000);

export const problem = defineClass({
  id: "kth-largest-stream",
  title: "Kth Largest in a Stream",
  entry: "KthLargest",
  doc: "Starts with `nums`. `add` takes one more number, and gives the `k`th largest so far.",
  input: { k: int(1, n.plus(1)), nums: list(value, n) },
  calls: [0, 10_000],
  methods: { add: { input: { val: value }, output: int() } },
  time: { accepted: "O(log n) a call", steps: ({ nums, calls }) => nums.length + calls.length },
});
