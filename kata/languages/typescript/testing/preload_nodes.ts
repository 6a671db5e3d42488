/** Runs before each of the learner's test files. A file's own definition hides one of these. */
import { ListNode, TreeNode } from "@shared/nodes.ts";

Object.assign(globalThis, { ListNode, TreeNode });
