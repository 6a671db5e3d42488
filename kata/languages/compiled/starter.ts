/** The parts that a C++ starter and a Java one have in common. */
import type { TypedSignature } from "@shared/authoring/call.ts";
import { docLines } from "../signature.ts";
import { nodeShapeOf, type Plan, uses } from "./plan.ts";

/** The words that either language reserves, and that TypeScript allows as an argument's name. */
const KEYWORDS = new Set(
  ("abstract and asm assert auto bool boolean byte char concept double explicit extern final float " +
    "friend goto inline int long mutable namespace native not operator or register requires short " +
    "signed sizeof struct synchronized template throws transient typedef union unsigned using " +
    "virtual volatile xor").split(" "),
);

/** The class of each shape that is a node. */
export const NODE_TYPES: Record<string, string> = {
  linked: "ListNode",
  "list-node": "ListNode",
  tree: "TreeNode",
  "tree-node": "TreeNode",
  graph: "Node",
  "random-linked": "Node",
  "n-ary": "Node",
};

export const legalName = (name: string): string => KEYWORDS.has(name) ? `${name}_` : name;

export const commented = (text: string): string =>
  text.trimEnd().split("\n").map((line) => `// ${line.replace(/\\+$/, "")}`.trimEnd() + "\n").join(
    "",
  );

/** The shapes of the node classes that a problem has. */
export function nodeShapesOf(plan: Plan): string[] {
  const shapes = ["linked", "tree"].filter((shape) => uses(plan, shape)), node = nodeShapeOf(plan);
  return node ? [...shapes, node] : shapes;
}

/** What stands above the class: the node classes that it is given, and the problem's own comment. */
export function heading(signature: TypedSignature, nodeClasses: string[]): string {
  return nodeClasses.map((text) => `${commented(`This class is there already:\n${text}`)}\n`)
    .concat(docLines(signature).map(commented)).join("");
}

/** The start of a method's body, as lines. */
export function noteFor({ changes, methods }: Plan): string {
  if (changes < 0) return "";
  return `        // Change ${methods[1].names[changes]} in place, and return nothing.\n`;
}
