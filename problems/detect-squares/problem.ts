import { defineClass, int, list } from "@shared/authoring/schema.ts";

const point = list(int(0, 1000), 2);

export const problem = defineClass({
  id: "detect-squares",
  title: "Detect Squares",
  entry: "DetectSquares",
  doc: "Stores points, and counts the upright squares that three of them form with another.",
  input: {},
  calls: [0, 3000],
  methods: { add: { input: { point } }, count: { input: { point }, output: int() } },
  time: { accepted: "O(n) a call", steps: ({ calls }) => calls.length ** 2 },
});
