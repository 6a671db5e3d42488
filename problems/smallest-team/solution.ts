import { Queue } from "@shared/queue.ts";

/**
 * All that matters about a team is which skills it covers: a mask, with a bit for each. A
 * breadth-first search adds one person at a time, so it comes to the full mask with a smallest
 * team. Someone must have the first missing skill, so only they are tried. O(2^skills · people).
 */
export function smallestSufficientTeam(req_skills: string[], people: string[][]): number[] {
  const maskOf = (skills: string[]): number =>
    skills.reduce((mask, skill) => mask | (1 << req_skills.indexOf(skill)), 0);
  const offers = people.map(maskOf), everything = maskOf(req_skills);
  const teams = new Map<number, number[]>([[0, []]]);
  const queue = new Queue([0]);
  while (queue.length > 0) {
    const covered = queue.shift(), team = teams.get(covered)!;
    const firstMissing = ~covered & (covered + 1); // The lowest bit that is 0.
    for (const [person, offer] of offers.entries()) {
      const wider = covered | offer;
      if ((offer & firstMissing) === 0 || teams.has(wider)) continue;
      teams.set(wider, [...team, person]);
      queue.push(wider);
    }
  }
  return teams.get(everything) ?? [];
}
