import { defineProblem, int, list, LOWERCASE, word } from "@shared/authoring/schema.ts";

const skill = word(LOWERCASE, [1, 16]);

export const problem = defineProblem({
  id: "smallest-team",
  title: "Smallest Team",
  entry: "smallestSufficientTeam",
  doc: "The indices of the fewest people who have all the skills between them, in any order.",
  input: {
    req_skills: list(skill, [1, 16], { distinct: true }),
    people: list(list(skill, [0, 16], { distinct: true }), [1, 60]),
  },
  promise: "someone has each needed skill, and nobody has any other",
  where({ req_skills, people }): boolean {
    const offered = new Set(people.flat());
    return offered.size === req_skills.length && req_skills.every((name) => offered.has(name));
  },
  repair({ req_skills, people }, random) {
    const needed = (name: string) => req_skills.includes(name) ? name : random.pick(req_skills);
    const trained = people.map((skills) => new Set(skills.map(needed)));
    for (const name of req_skills) {
      if (!trained.some((skills) => skills.has(name))) random.pick(trained).add(name);
    }
    return { req_skills, people: trained.map((skills) => [...skills]) };
  },
  output: list(int()),
  javaLists: ["people"],
  check({ req_skills, people }, smallest, team): string | undefined {
    const stranger = team.find((person) => people[person] === undefined);
    if (stranger !== undefined) return `There is no person ${stranger}`;
    const twice = team.find((person, i) => team.indexOf(person) < i);
    if (twice !== undefined) return `Person ${twice} is in the team twice`;
    const lacking = req_skills.find((name) => !team.some((i) => people[i].includes(name)));
    if (lacking !== undefined) return `Nobody in the team has the skill "${lacking}"`;
    if (team.length === smallest.length) return undefined;
    return `The team has ${team.length} people, and the smallest has ${smallest.length}`;
  },
  time: {
    accepted: "O(2^s × p)",
    steps: ({ req_skills, people }) => 2 ** req_skills.length * people.length,
  },
});
