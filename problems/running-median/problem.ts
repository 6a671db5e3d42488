import { defineClass, int, real, within } from "@shared/authoring/schema.ts";

export const problem = defineClass({
  id: "running-median",
  title: "Running Median",
  entry: "MedianFinder",
  doc: "Takes numbers one by one, and gives the median of those so far.",
  input: {},
  calls: [0, 50_000],
  methods: {
    addNum: { input: { num: int(-100_000, 100_000) } },
    findMedian: { input: {}, output: within(1e-5, real(), "absolute") },
  },
  promise: "addNum is called before findMedian",
  where: ({ calls }) => calls[0]?.[0] !== "findMedian",
  repair: ({ calls }, random) => ({ calls: calls.with(0, ["addNum", [random.int(-9, 9)]]) }),
  time: { accepted: "O(log n) a call", steps: ({ calls }) => calls.length },
});
