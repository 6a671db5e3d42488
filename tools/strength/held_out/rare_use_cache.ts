import { times } from "@shared/authoring/lists.ts";
import { defineClass, int } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const script = (
  room: number,
  all: unknown[][],
) => [["Cache", ...all.map(([name]) => name)], [[room], ...all.map((call) => call.slice(1))]];

export const testProblem: TestProblem = {
  problem: defineClass({
    id: "rare-use-cache",
    title: "A cache that drops its least used key, and the stalest of those",
    entry: "Cache",
    input: { room: int(1, 10_000) },
    calls: [1, 200_000],
    methods: {
      get: { input: { key: int(0, 100_000) }, output: int() },
      put: { input: { key: int(0, 100_000), value: int(0, 1e9) } },
    },
  }),
  examples: [
    script(2, [
      ["put", 1, 5],
      ["put", 2, 6],
      ["get", 1],
      ["put", 3, 7],
      ["get", 2],
      ["get", 3],
      ["put", 4, 8],
      ["get", 1],
      ["get", 4],
    ]),
  ],
  right: [
    class {
      room: number;
      items = new Map<number, { value: number; uses: number }>();
      queues: { keys: number[]; at: number }[] = [];
      constructor(room: number) {
        this.room = room;
      }
      use(key: number) {
        const item = this.items.get(key)!;
        item.uses++;
        (this.queues[item.uses] ??= { keys: [], at: 0 }).keys.push(key);
        return item;
      }
      get(key: number) {
        return this.items.has(key) ? this.use(key).value : -1;
      }
      put(key: number, value: number) {
        if (!this.items.has(key)) {
          for (let uses = 1; this.items.size === this.room;) {
            const queue = this.queues[uses];
            if (queue.at === queue.keys.length) {
              uses++;
              continue;
            }
            const old = queue.keys[queue.at++];
            if (this.items.get(old)?.uses === uses) this.items.delete(old);
          }
          this.items.set(key, { value, uses: 0 });
        }
        this.use(key).value = value;
      }
    },
    class {
      room: number;
      clock = 0;
      slots = new Map<number, number>();
      keys: number[] = [];
      values: number[] = [];
      uses: number[] = [];
      least: Float64Array;
      constructor(room: number) {
        this.room = room;
        this.least = new Float64Array(2 * room);
      }
      use(slot: number) {
        let at = slot + this.room;
        this.least[at] = ++this.uses[slot] * 1e6 + ++this.clock;
        while ((at >>= 1)) this.least[at] = Math.min(this.least[2 * at], this.least[2 * at + 1]);
      }
      get(key: number) {
        const slot = this.slots.get(key);
        if (slot === undefined) return -1;
        this.use(slot);
        return this.values[slot];
      }
      put(key: number, value: number) {
        let slot = this.slots.get(key);
        if (slot === undefined) {
          let at = 1;
          while (at < this.room) at = 2 * at + (this.least[2 * at] === this.least[at] ? 0 : 1);
          slot = at - this.room;
          this.slots.delete(this.keys[slot]);
          this.slots.set(key, slot);
          this.keys[slot] = key;
          this.uses[slot] = 0;
        }
        this.values[slot] = value;
        this.use(slot);
      }
    },
  ],
  wrong: {
    "starts the count again when a value is replaced": {
      solution: class {
        room: number;
        clock = 0;
        slots = new Map<number, number>();
        keys: number[] = [];
        values: number[] = [];
        uses: number[] = [];
        least: Float64Array;
        constructor(room: number) {
          this.room = room;
          this.least = new Float64Array(2 * room);
        }
        use(slot: number) {
          let at = slot + this.room;
          this.least[at] = ++this.uses[slot] * 1e6 + ++this.clock;
          while ((at >>= 1)) this.least[at] = Math.min(this.least[2 * at], this.least[2 * at + 1]);
        }
        get(key: number) {
          const slot = this.slots.get(key);
          if (slot === undefined) return -1;
          this.use(slot);
          return this.values[slot];
        }
        put(key: number, value: number) {
          let slot = this.slots.get(key);
          if (slot === undefined) {
            let at = 1;
            while (at < this.room) at = 2 * at + (this.least[2 * at] === this.least[at] ? 0 : 1);
            slot = at - this.room;
            this.slots.delete(this.keys[slot]);
            this.slots.set(key, slot);
            this.keys[slot] = key;
          }
          this.uses[slot] = 0;
          this.values[slot] = value;
          this.use(slot);
        }
      },
      witness: () =>
        script(2, [["put", 1, 1], ["put", 1, 2], ["put", 2, 2], ["put", 3, 3], ["get", 1]]),
    },
    "sly: lets much staleness outweigh a use": {
      solution: class {
        room: number;
        clock = 0;
        slots = new Map<number, number>();
        keys: number[] = [];
        values: number[] = [];
        uses: number[] = [];
        least: Float64Array;
        constructor(room: number) {
          this.room = room;
          this.least = new Float64Array(2 * room);
        }
        use(slot: number) {
          let at = slot + this.room;
          this.least[at] = ++this.uses[slot] * 1e4 + ++this.clock;
          while ((at >>= 1)) this.least[at] = Math.min(this.least[2 * at], this.least[2 * at + 1]);
        }
        get(key: number) {
          const slot = this.slots.get(key);
          if (slot === undefined) return -1;
          this.use(slot);
          return this.values[slot];
        }
        put(key: number, value: number) {
          let slot = this.slots.get(key);
          if (slot === undefined) {
            let at = 1;
            while (at < this.room) at = 2 * at + (this.least[2 * at] === this.least[at] ? 0 : 1);
            slot = at - this.room;
            this.slots.delete(this.keys[slot]);
            this.slots.set(key, slot);
            this.keys[slot] = key;
            this.uses[slot] = 0;
          }
          this.values[slot] = value;
          this.use(slot);
        }
      },
      witness: () =>
        script(3, [
          ["put", 1, 1],
          ["get", 1],
          ["put", 2, 2],
          ...times(12_000, () => ["get", 2]),
          ["put", 3, 3],
          ["put", 4, 4],
          ["get", 1],
        ]),
    },
    "sly: takes a stored zero for a miss": {
      solution: class {
        room: number;
        clock = 0;
        slots = new Map<number, number>();
        keys: number[] = [];
        values: number[] = [];
        uses: number[] = [];
        least: Float64Array;
        constructor(room: number) {
          this.room = room;
          this.least = new Float64Array(2 * room);
        }
        use(slot: number) {
          let at = slot + this.room;
          this.least[at] = ++this.uses[slot] * 1e6 + ++this.clock;
          while ((at >>= 1)) this.least[at] = Math.min(this.least[2 * at], this.least[2 * at + 1]);
        }
        get(key: number) {
          const slot = this.slots.get(key);
          if (slot === undefined) return -1;
          this.use(slot);
          return this.values[slot] || -1;
        }
        put(key: number, value: number) {
          let slot = this.slots.get(key);
          if (slot === undefined) {
            let at = 1;
            while (at < this.room) at = 2 * at + (this.least[2 * at] === this.least[at] ? 0 : 1);
            slot = at - this.room;
            this.slots.delete(this.keys[slot]);
            this.slots.set(key, slot);
            this.keys[slot] = key;
            this.uses[slot] = 0;
          }
          this.values[slot] = value;
          this.use(slot);
        }
      },
      witness: () => script(1, [["put", 1, 0], ["get", 1]]),
    },
  },
};
