import { times } from "@shared/authoring/lists.ts";
import { isSame, risingCalls } from "@shared/authoring/promises.ts";
import { defineClass, int, LOWERCASE, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const LETTERS = LOWERCASE + "0123456789", text = word(LETTERS, [1, 100]);
const script = (
  all: unknown[][],
) => [["Store", ...all.map(([name]) => name)], [[], ...all.map((call) => call.slice(1))]];

export const testProblem: TestProblem = {
  problem: defineClass({
    id: "timed-store",
    title: "A store that gives the value a key had at a time",
    entry: "Store",
    input: {},
    calls: [1, 200_000],
    methods: {
      set: { input: { key: text, value: text, time: int(1, 1e7) } },
      get: { input: { key: text, time: int(1, 1e7) }, output: word(LETTERS, [0, 100]) },
    },
    promise: "the times of set rise strictly",
    where: ({ calls }) => isSame(calls, risingCalls(calls, { set: 2 }, 1)),
    repair: ({ calls }) => ({ calls: risingCalls(calls, { set: 2 }, 1) }),
  }),
  examples: [
    script([["set", "a", "x", 1], ["get", "a", 1], ["get", "a", 3], ["set", "a", "y", 4], [
      "get",
      "a",
      5,
    ], ["get", "b", 5]]),
  ],
  right: [
    class {
      logs = new Map<string, [number, string][]>();
      set(key: string, value: string, time: number) {
        if (!this.logs.has(key)) this.logs.set(key, []);
        this.logs.get(key)!.push([time, value]);
      }
      get(key: string, time: number) {
        const log = this.logs.get(key) ?? [];
        let lo = 0, hi = log.length;
        while (lo < hi) {
          const mid = (lo + hi) >> 1;
          if (log[mid][0] <= time) lo = mid + 1;
          else hi = mid;
        }
        return log[lo - 1]?.[1] ?? "";
      }
    },
    class {
      last: Record<string, number> = Object.create(null);
      nodes = [{ time: 0, value: "", depth: 0, before: 0, jump: 0 }];
      set(key: string, value: string, time: number) {
        const before = this.last[key] ?? 0, a = this.nodes[before], b = this.nodes[a.jump];
        const jump = a.depth - b.depth === b.depth - this.nodes[b.jump].depth ? b.jump : before;
        this.last[key] = this.nodes.push({ time, value, depth: a.depth + 1, before, jump }) - 1;
      }
      get(key: string, time: number) {
        let at = this.nodes[this.last[key] ?? 0];
        while (at.time > time) {
          at = this.nodes[this.nodes[at.jump].time > time ? at.jump : at.before];
        }
        return at.value;
      }
    },
  ],
  wrong: {
    "gives the first value for a time before it": {
      solution: class {
        logs = new Map<string, [number, string][]>();
        set(key: string, value: string, time: number) {
          if (!this.logs.has(key)) this.logs.set(key, []);
          this.logs.get(key)!.push([time, value]);
        }
        get(key: string, time: number) {
          const log = this.logs.get(key) ?? [];
          let lo = 0, hi = log.length;
          while (lo < hi) {
            const mid = (lo + hi) >> 1;
            if (log[mid][0] <= time) lo = mid + 1;
            else hi = mid;
          }
          return log[Math.max(0, lo - 1)]?.[1] ?? "";
        }
      },
      witness: () => script([["set", "a", "x", 5], ["get", "a", 2]]),
    },
    "sly: scans back from the newest value": {
      solution: class {
        logs = new Map<string, [number, string][]>();
        set(key: string, value: string, time: number) {
          if (!this.logs.has(key)) this.logs.set(key, []);
          this.logs.get(key)!.push([time, value]);
        }
        get(key: string, time: number) {
          return this.logs.get(key)?.findLast((entry) => entry[0] <= time)?.[1] ?? "";
        }
      },
      witness: () =>
        script([
          ...times(100_000, (i) => ["set", "a", "x", i + 1]),
          ...times(100_000, () => ["get", "a", 1]),
        ]),
    },
    "sly: keeps its keys in a plain object": {
      solution: class {
        last: Record<string, number> = {};
        nodes = [{ time: 0, value: "", depth: 0, before: 0, jump: 0 }];
        set(key: string, value: string, time: number) {
          const before = this.last[key] ?? 0, a = this.nodes[before], b = this.nodes[a.jump];
          const jump = a.depth - b.depth === b.depth - this.nodes[b.jump].depth ? b.jump : before;
          this.last[key] = this.nodes.push({ time, value, depth: a.depth + 1, before, jump }) - 1;
        }
        get(key: string, time: number) {
          let at = this.nodes[this.last[key] ?? 0];
          while (at.time > time) {
            at = this.nodes[this.nodes[at.jump].time > time ? at.jump : at.before];
          }
          return at.value;
        }
      },
      witness: () => script([["get", "constructor", 1]]),
    },
  },
};
