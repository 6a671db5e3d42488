/**
 * Depth-first search along the prerequisites. A course is "open" while the search is below it, so
 * to meet an open one is to have gone round a cycle. A "passed" one is known to lead to none, and
 * is not searched again. O(courses + pairs).
 */
export function canFinish(numCourses: number, prerequisites: number[][]): boolean {
  const needs = Array.from({ length: numCourses }, (): number[] => []);
  for (const [course, needed] of prerequisites) needs[course].push(needed);

  const states = new Map<number, "open" | "passed">();
  function canPass(course: number): boolean {
    if (states.has(course)) return states.get(course) === "passed";
    states.set(course, "open");
    for (const needed of needs[course]) {
      if (!canPass(needed)) return false;
    }
    states.set(course, "passed");
    return true;
  }
  return needs.every((_, course) => canPass(course));
}
