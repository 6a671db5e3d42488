import { times } from "@shared/authoring/lists.ts";
import { defineClass, int } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineClass({
    id: "cache",
    title: "A cache that drops the least recently used key",
    entry: "Solver",
    input: { capacity: int(1, 3000) },
    calls: [1, 200_000],
    methods: {
      get: { input: { key: int(0, 10_000) }, output: int() },
      put: { input: { key: int(0, 10_000), value: int(0, 100_000) } },
    },
  }),
  examples: [[["Solver", "put", "put", "get", "get"], [[1], [1, 1], [2, 2], [1], [2]]]],
  right: [
    class {
      items = new Map<number, number>();
      capacity: number;
      constructor(capacity: number) {
        this.capacity = capacity;
      }
      get(key: number) {
        const value = this.items.get(key);
        if (value === undefined) return -1;
        this.put(key, value);
        return value;
      }
      put(key: number, value: number) {
        this.items.delete(key);
        this.items.set(key, value);
        if (this.items.size > this.capacity) this.items.delete(this.items.keys().next().value!);
      }
    },
  ],
  wrong: {
    "an update is no use": {
      solution: class {
        items = new Map<number, number>();
        capacity: number;
        constructor(capacity: number) {
          this.capacity = capacity;
        }
        get(key: number) {
          const value = this.items.get(key);
          if (value === undefined) return -1;
          this.items.delete(key);
          this.items.set(key, value);
          return value;
        }
        put(key: number, value: number) {
          this.items.set(key, value);
          if (this.items.size > this.capacity) this.items.delete(this.items.keys().next().value!);
        }
      },
      witness: () => [["Solver", "put", "put", "put", "put", "get"], [
        [2],
        [1, 1],
        [2, 2],
        [1, 3],
        [3, 3],
        [1],
      ]],
    },
    "holds at most 1,024 keys": {
      solution: class {
        items = new Map<number, number>();
        capacity: number;
        constructor(capacity: number) {
          this.capacity = Math.min(capacity, 1024);
        }
        get(key: number) {
          const value = this.items.get(key);
          if (value === undefined) return -1;
          this.put(key, value);
          return value;
        }
        put(key: number, value: number) {
          this.items.delete(key);
          this.items.set(key, value);
          if (this.items.size > this.capacity) this.items.delete(this.items.keys().next().value!);
        }
      },
      witness: () => [["Solver", ...Array(1100).fill("put"), "get"], [
        [2000],
        ...times(1100, (i) => [i, i]),
        [0],
      ]],
    },
  },
};
