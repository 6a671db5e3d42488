/**
 * Depth-first search with three states. Meeting a node that is still being visited closes a cycle,
 * and a finished one is known to lead to none. O(V + E) time and space.
 */
export function canFinish(numCourses: number, prerequisites: number[][]): boolean {
  const graph = Array.from({ length: numCourses }, (): number[] => []);
  for (const [course, needed] of prerequisites) graph[course].push(needed);

  const states = new Map<number, "visiting" | "visited">();
  function isAcyclic(course: number): boolean {
    if (states.has(course)) return states.get(course) === "visited";
    states.set(course, "visiting");
    for (const needed of graph[course]) {
      if (!isAcyclic(needed)) return false;
    }
    states.set(course, "visited");
    return true;
  }
  return graph.every((_, course) => isAcyclic(course));
}
