import { bool, defineClass, int } from "@shared/authoring/schema.ts";
import { whileFilled } from "@shared/authoring/promises.ts";

const QUEUE = { adding: ["push"], removing: ["pop"], needing: ["pop", "peek"] };

export const problem = defineClass({
  id: "queue-from-stacks",
  title: "Queue from Stacks",
  entry: "MyQueue",
  doc: "A first-in, first-out queue that is made of two stacks.",
  input: {},
  calls: [0, 100],
  methods: {
    push: { input: { x: int(1, 9) } },
    pop: { input: {}, output: int() },
    peek: { input: {}, output: int() },
    empty: { input: {}, output: bool() },
  },
  promise: "pop and peek are never called on an empty queue",
  where: ({ calls }) => whileFilled(calls, QUEUE).length === calls.length,
  repair: ({ calls }) => ({ calls: whileFilled(calls, QUEUE) }),
  time: {
    accepted: "O(n) a call",
    followUp: "O(1) a call on average",
    steps: ({ calls }) => calls.length ** 2,
  },
});
