/** Each term, passes every course that waits for nothing. O(courses × pairs). */
export function canFinish(_numCourses: number, prerequisites: number[][]): boolean {
  for (let rules = prerequisites; rules.length > 0;) {
    const waiting = new Set(rules.map(([course]) => course));
    const unmet = rules.filter(([, needed]) => waiting.has(needed));
    if (unmet.length === rules.length) return false;
    rules = unmet;
  }
  return true;
}
