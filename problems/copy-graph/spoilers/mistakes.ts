import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "shares-the-neighbours": {
    lesson: "A new list of the old neighbours still leads into the old graph: copy them too",
    edits: [["original.neighbors.map(clone)", "[...original.neighbors]"]],
  },
  "skips-seen-stops": {
    lesson: "An edge to a node that is copied already must be copied too",
    edits: [[
      "original.neighbors.map(clone)",
      "original.neighbors.filter((next) => !copies.has(next)).map(clone)",
    ]],
  },
  "returns-the-original": {
    lesson: "For a node that you have seen, use its copy, not the node itself",
    edits: [["return copies.get(original)!;", "return original;"]],
  },
  "links-both-ways": {
    lesson: "Each edge is listed at both of its ends, so add one direction at a time",
    of: "spoilers/brute_force.ts",
    edits: [[
      /copies\[i\].neighbors.push.*/,
      "{\ncopies[i].neighbors.push(copies[stops.indexOf(next)]);\ncopies[stops.indexOf(next)].neighbors.push(copies[i]);\n}",
    ]],
  },
  "records-too-late": {
    lesson: "Record a copy before you copy its neighbours, or the edge back starts it again",
    verdict: "runtime-error",
    edits: [["copies.set(original, copy);", ""], [
      "return copy;",
      "copies.set(original, copy);\nreturn copy;",
    ]],
  },
  "no-empty-network": {
    lesson: "The graph may be empty, and then there is no node to read",
    verdict: "runtime-error",
    edits: [["node && clone(node)", "clone(node!)"]],
  },
};
