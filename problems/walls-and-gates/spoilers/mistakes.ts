import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "first-gate-only": {
    lesson: "Every gate is a start: put them all in the queue before the first step",
    edits: [["value === GATE)", "value === GATE).slice(0, 1)"]],
  },
  "depth-first": {
    lesson: "Only a first-in, first-out queue reaches each room by its shortest way first",
    edits: [["new Queue(", "("], ["queue.shift()", "queue.pop()!"]],
  },
  "steps-diagonally": {
    lesson: "A step goes up, down, left or right, and never across a corner",
    edits: [["neighbours4", "neighbours8"]],
  },
  "enters-walls": {
    lesson: "Step only into empty rooms: a wall stays as it is, and blocks the way",
    edits: [["cells.get(next) !== EMPTY", "cells.get(next) !== EMPTY && cells.get(next) !== -1"]],
  },
  "one-gate-at-a-time": {
    lesson:
      "A search from each gate in turn visits the rooms again and again: start from all the gates at once",
    verdict: "too-slow",
    edits: [
      [
        /const queue = .*/,
        "for (const gate of cells.findAll((value) => value === GATE)) { const queue = new Queue([gate]);",
      ],
      ["cells.get(next) !== EMPTY", "cells.get(next) <= cells.get(cell) + 1"],
      ["queue.push(next);", "queue.push(next); }"],
    ],
  },
  "sweeps-until-settled": {
    lesson: "Sweeping the grid until nothing changes can take a sweep for each step: use a queue",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
