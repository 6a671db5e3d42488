import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "most-new-skills-first": {
    lesson: "The person with the most new skills may be in no smallest team",
    edits: [[
      /const teams[^]*\?\? \[\];/,
      `const team: number[] = [];
      for (let covered = 0; covered !== everything; covered |= offers[team.at(-1)!]) {
        const gains = offers.map((offer) => (offer & ~covered).toString(2).split("1").length);
        team.push(gains.indexOf(Math.max(...gains)));
      }
      return team;`,
    ]],
  },
  "team-in-32-bits": {
    lesson: "A mask of 60 people does not fit in 32 bits: use a wider integer, or a list",
    edits: [[
      "return teams.get(everything) ?? [];",
      `const mask = teams.get(everything)!.reduce((mask, i) => mask | (1 << i), 0);
      return [...people.keys()].filter((i) => mask & (1 << i));`,
    ]],
  },
  "first-team-found": {
    lesson: "A depth-first search finds some team first, and it need not be a smallest one",
    edits: [["new Queue([0])", "[0]"], ["queue.shift()", "queue.pop()!"]],
  },
  "no-shared-skills": {
    lesson: "Two people in the smallest team may have a skill in common",
    edits: [["const wider", "if (covered & offer) continue;\nconst wider"]],
  },
  "tries-every-team": {
    lesson: "There are 2 to the power 60 teams, but few sets of skills: keep one team for each",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if \(people.length > 14\).*/, ""]],
  },
};
