import { Heap } from "@shared/heap.ts";
import { Queue } from "@shared/queue.ts";

/**
 * Always runs the ready letter with the most tasks left. Letters that must wait stand in a queue,
 * and idle time is skipped. With at most 26 letters, that is O(m) time and O(1) space.
 */
export function leastInterval(tasks: string[], n: number): number {
  const counts = new Map<string, number>();
  for (const task of tasks) counts.set(task, (counts.get(task) ?? 0) + 1);
  const ready = new Heap((a, b) => b - a, counts.values());
  const waiting = new Queue<{ left: number; readyAt: number }>();
  let time = 0;
  while (ready.length > 0 || waiting.length > 0) {
    if (ready.length === 0) time = waiting.peek().readyAt;
    if (waiting.length > 0 && waiting.peek().readyAt === time) ready.push(waiting.shift().left);
    const left = ready.pop() - 1;
    time++;
    if (left > 0) waiting.push({ left, readyAt: time + n });
  }
  return time;
}
