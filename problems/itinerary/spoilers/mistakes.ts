import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "records-on-arrival": {
    lesson:
      "The first ticket may lead to a dead end, which belongs last: record an airport when it has no tickets left",
    edits: [["route.push(airport);", ""], [
      "while (unused",
      "route.unshift(airport); while (unused",
    ]],
  },
  "any-journey": {
    lesson:
      "Of several journeys, give the alphabetically first: take each airport's tickets in order",
    edits: [["unused.sort().reverse()", "unused.reverse()"]],
  },
  "merges-equal-tickets": {
    lesson: "Equal tickets are each used once, so a set cannot hold them",
    edits: [[
      "destinations.get(from)!.push(to);",
      "if (!destinations.get(from)!.includes(to)) destinations.get(from)!.push(to);",
    ]],
  },
  "left-backwards": {
    lesson: "The airports are finished from the last to the first, so reverse the list at the end",
    edits: [["route.reverse()", "route"]],
  },
  backtracks: {
    lesson:
      "Backtracking can try every order within a dead end before it gives up: keep that part as the end of the journey",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
