import { defineClass, int } from "@shared/authoring/schema.ts";
import { whileFilled } from "@shared/authoring/promises.ts";

const STACK = { adding: ["push"], removing: ["pop"], needing: ["pop", "top", "getMin"] };

export const problem = defineClass({
  id: "min-stack",
  title: "Min Stack",
  entry: "MinStack",
  doc: "A stack that also gives its smallest number. Every call takes O(1) time.",
  input: {},
  calls: [0, 30_000],
  methods: {
    push: { input: { val: int(-(2 ** 31), 2 ** 31 - 1) } },
    pop: { input: {} },
    top: { input: {}, output: int() },
    getMin: { input: {}, output: int() },
  },
  promise: "only push is called on an empty stack",
  where: ({ calls }) => whileFilled(calls, STACK).length === calls.length,
  repair: ({ calls }) => ({ calls: whileFilled(calls, STACK) }),
  time: { accepted: "O(1) a call", steps: ({ calls }) => calls.length },
});
