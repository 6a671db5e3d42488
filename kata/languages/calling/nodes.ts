/** LeetCode's node classes, which have the same names and fields in Python, C++ and Java. */

export interface NodeClass {
  name: string;
  /** Its fields besides `val`. */
  links: string[];
  /** Whether its one link is a list of nodes. */
  hasList?: true;
}

export const LIST_NODE: NodeClass = { name: "ListNode", links: ["next"] };
export const TREE_NODE: NodeClass = { name: "TreeNode", links: ["left", "right"] };

/** By shape. */
export const NODE_CLASSES: Record<string, NodeClass> = {
  linked: LIST_NODE,
  "list-node": LIST_NODE,
  tree: TREE_NODE,
  "tree-node": TREE_NODE,
  graph: { name: "Node", links: ["neighbors"], hasList: true },
  "random-linked": { name: "Node", links: ["next", "random"] },
  "n-ary": { name: "Node", links: ["children"], hasList: true },
};
