import { defineClass, int, LOWERCASE, word } from "@shared/authoring/schema.ts";
import { risingCalls } from "@shared/authoring/promises.ts";

const text = word(LOWERCASE + "0123456789", [1, 100]), timestamp = int(1, 10_000_000);

export const problem = defineClass({
  id: "time-map",
  title: "Time Map",
  entry: "TimeMap",
  doc: "Remembers every value of each key. `get` gives the one at a time, or an empty string.",
  input: {},
  calls: [0, 200_000],
  methods: {
    set: { input: { key: text, value: text, timestamp } },
    get: { input: { key: text, timestamp }, output: text },
  },
  promise: "the timestamps of set rise strictly",
  where: ({ calls }) =>
    calls.filter(([name]) => name === "set").map(([, args]) => args[2] as number)
      .every((time, i, all) => i === 0 || all[i - 1] < time),
  repair: ({ calls }) => ({ calls: risingCalls(calls, { set: 2 }, 1) }),
  time: { accepted: "O(log n) a call", steps: ({ calls }) => calls.length },
});
