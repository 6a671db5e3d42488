import { defineClass, int } from "@shared/authoring/schema.ts";

const key = int(0, 10_000);

export const problem = defineClass({
  id: "lru-cache",
  title: "LRU Cache",
  entry: "LRUCache",
  doc: "Holds up to `capacity` keys, and drops the least recently used. A missing key gives -1.",
  input: { capacity: int(1, 3000) },
  calls: [0, 200_000],
  methods: {
    get: { input: { key }, output: int() },
    put: { input: { key, value: int(0, 100_000) } },
  },
  time: {
    accepted: "O(1) a call",
    // Slack for a plain Map or dict, which skips over deleted entries to find its oldest key.
    steps({ calls, capacity }): number {
      const mostDropped = Math.max(
        0,
        calls.filter(([method]) => method === "put").length - capacity,
      );
      return calls.length + mostDropped * capacity / 1000;
    },
  },
});
