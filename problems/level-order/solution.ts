import type { TreeNode } from "@shared/nodes.ts";
import { Queue } from "@shared/queue.ts";

/**
 * Breadth-first search. When a round begins, the queue holds exactly one level, from left to right.
 * O(n) time and space.
 */
export function levelOrder(root: TreeNode | null): number[][] {
  const levels: number[][] = [];
  const queue = new Queue(root ? [root] : []);
  while (queue.length > 0) {
    const level: number[] = [], width = queue.length;
    while (level.length < width) {
      const node = queue.shift();
      level.push(node.val);
      if (node.left) queue.push(node.left);
      if (node.right) queue.push(node.right);
    }
    levels.push(level);
  }
  return levels;
}
