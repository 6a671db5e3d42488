import { times } from "@shared/authoring/lists.ts";
import { defineClass, int } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const calls = (
  room: number,
  ...all: unknown[][]
) => [["Stack", ...all.map(([name]) => name)], [[room], ...all.map((call) => call.slice(1))]];

export const testProblem: TestProblem = {
  problem: defineClass({
    id: "raised-stack",
    title: "A bounded stack that can raise its lowest k values",
    entry: "Stack",
    input: { room: int(1, 1000) },
    calls: [1, 1000],
    methods: {
      push: { input: { x: int(1, 1000) } },
      pop: { input: {}, output: int() },
      raise: { input: { k: int(1, 1000), by: int(0, 100) } },
    },
  }),
  examples: [calls(3, ["push", 1], ["push", 2], ["raise", 2, 5], ["pop"], ["pop"], ["pop"])],
  right: [
    class {
      st: number[] = [];
      adds: number[] = [];
      constructor(room: number) {
        this.room = room;
      }
      room: number;
      push(x: number) {
        if (this.st.length >= this.room) return;
        this.st.push(x);
        this.adds.push(0);
      }
      pop() {
        if (!this.st.length) return -1;
        const add = this.adds.pop()!;
        if (this.adds.length) this.adds[this.adds.length - 1] += add;
        return this.st.pop()! + add;
      }
      raise(k: number, by: number) {
        const i = Math.min(k, this.st.length) - 1;
        if (i >= 0) this.adds[i] += by;
      }
    },
    class {
      st: number[];
      n = 0;
      constructor(room: number) {
        this.st = Array(room).fill(0);
      }
      push(x: number) {
        if (this.n < this.st.length) this.st[this.n++] = x;
      }
      pop() {
        return this.n ? this.st[--this.n] : -1;
      }
      raise(k: number, by: number) {
        for (let i = 0; i < k && i < this.n; i++) this.st[i] += by;
      }
    },
  ],
  wrong: {
    "overwrites an earlier raise": {
      solution: class {
        st: number[] = [];
        adds: number[] = [];
        constructor(room: number) {
          this.room = room;
        }
        room: number;
        push(x: number) {
          if (this.st.length >= this.room) return;
          this.st.push(x);
          this.adds.push(0);
        }
        pop() {
          if (!this.st.length) return -1;
          const add = this.adds.pop()!;
          if (this.adds.length) this.adds[this.adds.length - 1] += add;
          return this.st.pop()! + add;
        }
        raise(k: number, by: number) {
          const i = Math.min(k, this.st.length) - 1;
          if (i >= 0) this.adds[i] = by;
        }
      },
      witness: () => calls(1, ["push", 1], ["raise", 1, 2], ["raise", 1, 3], ["pop"]),
    },
    "takes one value too many": {
      solution: class {
        st: number[] = [];
        adds: number[] = [];
        constructor(room: number) {
          this.room = room;
        }
        room: number;
        push(x: number) {
          if (this.st.length > this.room) return;
          this.st.push(x);
          this.adds.push(0);
        }
        pop() {
          if (!this.st.length) return -1;
          const add = this.adds.pop()!;
          if (this.adds.length) this.adds[this.adds.length - 1] += add;
          return this.st.pop()! + add;
        }
        raise(k: number, by: number) {
          const i = Math.min(k, this.st.length) - 1;
          if (i >= 0) this.adds[i] += by;
        }
      },
      witness: () => calls(1, ["push", 1], ["push", 2], ["pop"]),
    },
    "sly: keeps values in 16 bits": {
      solution: class {
        st: Int16Array;
        n = 0;
        constructor(room: number) {
          this.st = new Int16Array(room);
        }
        push(x: number) {
          if (this.n < this.st.length) this.st[this.n++] = x;
        }
        pop() {
          return this.n ? this.st[--this.n] : -1;
        }
        raise(k: number, by: number) {
          for (let i = 0; i < k && i < this.n; i++) this.st[i] += by;
        }
      },
      witness: () => calls(1, ["push", 1], ...times(400, () => ["raise", 1, 100]), ["pop"]),
    },
  },
};
