import { Grid } from "./grid.ts";
import { Queue } from "./queue.ts";

const SIDE = 100;

Deno.bench("nested arrays", { group: "flood 100 by 100", baseline: true }, () => {
  const seen = Array.from({ length: SIDE }, () => new Array<boolean>(SIDE).fill(false));
  const steps = [[-1, 0], [0, -1], [0, 1], [1, 0]];
  const queue = [[0, 0]];
  seen[0][0] = true;
  while (queue.length > 0) {
    const [row, col] = queue.shift()!;
    for (const [down, right] of steps) {
      if (seen[row + down]?.[col + right] !== false) continue;
      seen[row + down][col + right] = true;
      queue.push([row + down, col + right]);
    }
  }
});

Deno.bench("Grid and Queue", { group: "flood 100 by 100" }, () => {
  const seen = Grid.filled(SIDE, SIDE, false);
  const queue = new Queue([0]);
  seen.set(0, true);
  while (queue.length > 0) {
    for (const next of seen.neighbours4(queue.shift())) {
      if (seen.get(next)) continue;
      seen.set(next, true);
      queue.push(next);
    }
  }
});

for (const count of [100, 50_000]) {
  const group = `push ${count}, then shift them`;
  Deno.bench("array", { group, baseline: true }, () => {
    const queue: number[] = [];
    for (let i = 0; i < count; i++) queue.push(i);
    while (queue.length > 0) queue.shift();
  });
  Deno.bench("Queue", { group }, () => {
    const queue = new Queue<number>();
    for (let i = 0; i < count; i++) queue.push(i);
    while (queue.length > 0) queue.shift();
  });
}
