import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "whole-hours": {
    lesson: "Arrival times are fractions: do not divide them as integers",
    edits: [["(target - start) / speed[i]", "Math.floor((target - start) / speed[i])"], [
      "latest = 0",
      "latest = -1",
    ]],
  },
  "ties-are-separate": {
    lesson: "A car that catches up exactly at the target joins that fleet",
    edits: [["time > latest", "time >= latest"]],
  },
  "compares-with-the-next-car": {
    lesson: "The car ahead may be held up itself: compare with its fleet's time, not its own",
    edits: [[/latest = time;\s+\}/, "} latest = time;"]],
  },
  "does-not-sort": {
    lesson: "The cars come in any order: sort them by position first",
    edits: [[/cars.sort.*/, ""]],
  },
  "single-precision": {
    lesson:
      "Two arrival times can differ by as little as 10⁻¹²: use double precision, or cross-multiply",
    edits: [["(target - start) / speed[i]", "Math.fround((target - start) / speed[i])"]],
  },
  "compares-every-pair": {
    lesson:
      "Comparing every pair of cars is quadratic: sort them, and keep only the latest arrival ahead",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
