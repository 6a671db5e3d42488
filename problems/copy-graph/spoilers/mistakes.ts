import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "shares-the-neighbours": {
    lesson: "A new array of the old neighbours still leads into the old network: copy them too",
    edits: [["stop.neighbors.map(copyOf)", "[...stop.neighbors]"]],
  },
  "skips-seen-stops": {
    lesson: "A ride to a stop that is copied already must be copied too",
    edits: [[
      "stop.neighbors.map(copyOf)",
      "stop.neighbors.filter((next) => !copies.has(next)).map(copyOf)",
    ]],
  },
  "returns-the-original": {
    lesson: "For a stop that you have seen, use its copy, not the stop itself",
    edits: [["return copies.get(stop)!;", "return stop;"]],
  },
  "links-both-ways": {
    lesson: "Each ride is listed at both of its ends, so add one direction at a time",
    of: "spoilers/brute_force.ts",
    edits: [[
      /copies\[i\].neighbors.push.*/,
      "{\ncopies[i].neighbors.push(copies[stops.indexOf(next)]);\ncopies[stops.indexOf(next)].neighbors.push(copies[i]);\n}",
    ]],
  },
  "records-too-late": {
    lesson: "Record a copy before you copy its neighbours, or the ride back starts it again",
    verdict: "runtime-error",
    edits: [["copies.set(stop, copy);", ""], [
      "return copy;",
      "copies.set(stop, copy);\nreturn copy;",
    ]],
  },
  "no-empty-network": {
    lesson: "There may be no stops, and null has no val",
    verdict: "runtime-error",
    edits: [["node && copyOf(node)", "copyOf(node!)"]],
  },
};
