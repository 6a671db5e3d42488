import { Queue } from "@shared/queue.ts";

/**
 * Two neighbouring words give at most one edge, at their first difference. Kahn's algorithm then
 * sorts the letters, and leaves out those in a cycle. O(total length) time.
 */
export function alienOrder(words: string[]): string {
  const letters = [...new Set(words.join(""))];
  const graph = new Map(letters.map((letter): [string, string[]] => [letter, []]));
  const indegree = new Map(letters.map((letter) => [letter, 0]));
  for (let i = 1; i < words.length; i++) {
    const first = words[i - 1], second = words[i];
    if (second.startsWith(first)) continue;
    if (first.startsWith(second)) return "";
    let j = 0;
    while (first[j] === second[j]) j++;
    graph.get(first[j])!.push(second[j]);
    indegree.set(second[j], indegree.get(second[j])! + 1);
  }

  const queue = new Queue(letters.filter((letter) => indegree.get(letter) === 0));
  let order = "";
  while (queue.length > 0) {
    const letter = queue.shift();
    order += letter;
    for (const next of graph.get(letter)!) {
      indegree.set(next, indegree.get(next)! - 1);
      if (indegree.get(next) === 0) queue.push(next);
    }
  }
  return order.length === letters.length ? order : "";
}
