import { defineClass, int } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const key = int(0, 1_000_000);

export const testProblem: TestProblem = {
  problem: defineClass({
    id: "hash-map",
    title: "A map from numbers to numbers",
    entry: "Solve",
    input: {},
    calls: [1, 10_000],
    methods: {
      put: { input: { key, value: int(0, 1_000_000) } },
      get: { input: { key }, output: int() },
      remove: { input: { key } },
    },
  }),
  examples: [[["Solve", "put", "get", "remove", "get"], [[], [1, 2], [1], [1], [1]]]],
  right: [
    class {
      all = new Map<number, number>();
      put(key: number, value: number): void {
        this.all.set(key, value);
      }
      get(key: number): number {
        return this.all.get(key) ?? -1;
      }
      remove(key: number): void {
        this.all.delete(key);
      }
    },
    class {
      keys = new Int32Array(20_011).fill(-1);
      values = new Int32Array(20_011).fill(-1);
      slot(key: number): number {
        let at = key % 20_011;
        while (this.keys[at] !== -1 && this.keys[at] !== key) at = (at + 1) % 20_011;
        return at;
      }
      put(key: number, value: number): void {
        const at = this.slot(key);
        [this.keys[at], this.values[at]] = [key, value];
      }
      get(key: number): number {
        return this.values[this.slot(key)];
      }
      remove(key: number): void {
        const at = this.slot(key);
        this.values[at] = -1;
      }
    },
  ],
  wrong: {
    "a value of 0 is taken for none": {
      solution: class {
        all = new Map<number, number>();
        put(key: number, value: number): void {
          this.all.set(key, value);
        }
        get(key: number): number {
          return this.all.get(key) || -1;
        }
        remove(key: number): void {
          this.all.delete(key);
        }
      },
      witness: () => [["Solve", "put", "get"], [[], [1, 0], [1]]],
    },
    "removing breaks the chain of probes": {
      solution: class {
        keys = new Int32Array(20_011).fill(-1);
        values = new Int32Array(20_011).fill(-1);
        slot(key: number): number {
          let at = key % 20_011;
          while (this.keys[at] !== -1 && this.keys[at] !== key) at = (at + 1) % 20_011;
          return at;
        }
        put(key: number, value: number): void {
          const at = this.slot(key);
          [this.keys[at], this.values[at]] = [key, value];
        }
        get(key: number): number {
          return this.values[this.slot(key)];
        }
        remove(key: number): void {
          const at = this.slot(key);
          this.keys[at] = this.values[at] = -1;
        }
      },
      witness:
        () => [["Solve", "put", "put", "remove", "get"], [[], [0, 1], [20_011, 2], [0], [20_011]]],
    },
    "the highest key shares a place with 0": {
      solution: class {
        all = new Map<number, number>();
        put(key: number, value: number): void {
          this.all.set(key % 1e6, value);
        }
        get(key: number): number {
          return this.all.get(key % 1e6) ?? -1;
        }
        remove(key: number): void {
          this.all.delete(key % 1e6);
        }
      },
      witness: () => [["Solve", "put", "get"], [[], [0, 1], [1_000_000]]],
    },
  },
};
