import { times } from "@shared/authoring/lists.ts";
import type { WrongForKatas } from "../format.ts";

export const wrong: WrongForKatas = {
  "add-interval": {
    "keeps apart a stretch that ends where the new one starts": {
      solution: (all: number[][], [start, end]: number[]) => {
        const met = all.filter(([a, b]) => b > start && a <= end);
        const joined = [
          Math.min(start, met[0]?.[0] ?? start),
          Math.max(end, met.at(-1)?.[1] ?? end),
        ];
        return [...all.filter(([, b]) => b <= start), joined, ...all.filter(([a]) => a > end)];
      },
      witness: () => [[[1, 2]], [2, 3]],
    },
    "ends the list with a guard at 100,000": {
      solution: (all: number[][], [start, end]: number[]) => {
        const guarded = [...all, [100_000, 100_000]],
          met = guarded.filter(([a, b]) => b >= start && a <= end);
        const joined = [
          Math.min(start, met[0]?.[0] ?? start),
          Math.max(end, met.at(-1)?.[1] ?? end),
        ];
        return [
          ...guarded.filter(([, b]) => b < start),
          joined,
          ...guarded.filter(([a]) => a > end),
        ].slice(0, -1);
      },
      witness: () => [[[1, 2]], [5, 100_000]],
    },
  },
  "non-overlapping": {
    "lets a cancelled booking block the next": {
      solution: (all: number[][]) =>
        all.sort((a, b) => a[1] - b[1]).filter(([start], i) => i > 0 && start < all[i - 1][1])
          .length,
      witness: () => [[[0, 2], [1, 3], [2, 4]]],
    },
    "keeps the better of shortest first and earliest start first": {
      solution: (all: number[][]) => {
        const low = all.reduce((low, [start]) => Math.min(low, start), Infinity),
          high = all.reduce((high, [, end]) => Math.max(high, end), low);
        const cancelled = (key: (booking: number[]) => number): number => {
          const busy = new Uint8Array(high - low);
          return all.toSorted((a, b) => key(a) - key(b) || a[1] - b[1]).filter(([start, end]) => {
            const hours = busy.subarray(start - low, end - low);
            return hours.includes(1) || !hours.fill(1);
          }).length;
        };
        return Math.min(cancelled(([start, end]) => end - start), cancelled(([start]) => start));
      },
      witness: () => [[[-1, 11], [0, 5], [4, 6], [5, 10]]],
    },
  },
  "meeting-clash": {
    "misses two meetings that start together": {
      solution: (all: number[][]) =>
        all.sort((a, b) => a[0] - b[0]).every(([start], i) =>
          i === 0 || !(all[i - 1][0] < start && start < all[i - 1][1])
        ),
      witness: () => [[[1, 2], [1, 3]]],
    },
    "packs start and index into 32 bits": {
      solution: (all: number[][]) => {
        const keys = Int32Array.from(all, ([start], i) => start << 14 | i).sort();
        return keys.every((key, i) =>
          i === 0 || all[keys[i - 1] & 16_383][1] <= all[key & 16_383][0]
        );
      },
      witness: () => [[[0, 1], [140_000, 140_001]]],
    },
  },
  "fewest-rooms": {
    "gives the first free room in order of ending": {
      solution: (all: number[][]) => {
        const rooms: number[] = [];
        for (const [start, end] of all.sort((a, b) => a[1] - b[1])) {
          const free = rooms.findIndex((until) => until <= start);
          rooms[free < 0 ? rooms.length : free] = end;
        }
        return rooms.length;
      },
      witness: () => [[[0, 2], [1, 3], [4, 5], [2, 6]]],
    },
    "keeps the change at each moment in a byte": {
      solution: (all: number[][]) => {
        const changes = new Int8Array(Math.max(...all.map(([, end]) => end)) + 1);
        let busy = 0, most = 0;
        for (const [start, end] of all) changes[start]++, changes[end]--;
        for (let i = 0; i < changes.length; i++) most = Math.max(most, busy += changes[i]);
        return most;
      },
      witness: () => [times(200, () => [0, 1])],
    },
  },
};
