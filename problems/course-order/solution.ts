import { Queue } from "@shared/queue.ts";

/**
 * Kahn's algorithm: take any node with no unmet prerequisite, and lower the in-degree of those that
 * need it. Nodes in a cycle never reach 0. O(V + E) time and space.
 */
export function findOrder(numCourses: number, prerequisites: number[][]): number[] {
  const graph = Array.from({ length: numCourses }, (): number[] => []);
  const indegree = new Array<number>(numCourses).fill(0);
  for (const [course, needed] of prerequisites) {
    graph[needed].push(course);
    indegree[course]++;
  }

  const queue = new Queue([...indegree.keys()].filter((course) => indegree[course] === 0));
  const order: number[] = [];
  while (queue.length > 0) {
    const taken = queue.shift();
    order.push(taken);
    for (const course of graph[taken]) {
      indegree[course]--;
      if (indegree[course] === 0) queue.push(course);
    }
  }
  return order.length === numCourses ? order : [];
}
