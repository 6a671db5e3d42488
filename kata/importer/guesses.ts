/** The shapes of arguments and answers, where no starter tells them in full. */
import { isStructure, leavesOf, type Shape } from "@shared/authoring/declaration/shape.ts";

const NARY = /\bn-ary\b/i;

/** Where examples show only empty lists, they are taken to be of numbers. */
export function shapeOfValues(values: unknown[]): Shape {
  const [first] = values.filter((value) => value !== null);
  if (!Array.isArray(first)) return first === undefined ? "number" : typeof first as Shape;
  const items = values.filter(Array.isArray).flat();
  return items.includes(null) ? "tree" : { list: shapeOfValues(items) };
}

function isFlat(shape: Shape): boolean {
  return shape === "tree" ||
    (typeof shape === "object" && "list" in shape && shape.list === "number");
}

/** Which of its kinds the site's `Node` is in this statement, if it is one that can be judged. */
export function nodeShapeIn(prose: string): Shape | undefined {
  if (NARY.test(prose)) return "n-ary";
  if (!/deep copy/i.test(prose)) return undefined;
  if (/random pointer/i.test(prose)) {
    return /linked list/i.test(prose) ? "random-linked" : undefined;
  }
  return /\bgraph\b/i.test(prose) ? "graph" : undefined;
}

/** Nodes are written as arrays and numbers, so only names and prose tell them apart. */
export function guessedParam(
  name: string,
  values: unknown[],
  prose: string,
  before: Shape[],
): Shape {
  const shape = shapeOfValues(values), isLinked = /linked[- ]list/i.test(prose);
  const node = nodeShapeIn(prose);
  if (isLinked && name === "lists") return { list: "linked" };
  if (shape === "number") {
    const isNode = /^(p|q|u|node|leaf)$/.test(name) || prose.includes(`target node ${name}`);
    const isValue = new RegExp(
      String.raw`\b(integers?|values?) (\w+ and )?${RegExp.escape(name)}\b`,
    ).test(prose);
    return before.includes("tree") && isNode && !isValue ? "tree-node" : shape;
  }
  if (node && before.length === 0 && (node !== "n-ary" || /^root/.test(name))) return node;
  if (!isFlat(shape)) return shape;
  if (/^(sub)?root/i.test(name) || (/^[pq]$/.test(name) && /binary tree/i.test(prose))) {
    return "tree";
  }
  return /^head/.test(name) || (isLinked && /^(l|list|poly)\d$/.test(name)) ? "linked" : shape;
}

export function guessedResult(params: Shape[], answers: unknown[], prose: string): Shape {
  const asked = prose.match(/\b(return|find)\b[^.]*/gi)?.join(" ") ?? "",
    shape = shapeOfValues(answers);
  if (params[0] === "graph" || params[0] === "random-linked") return params[0];
  if (shape === "number" && params.includes("tree-node")) {
    return /\b(distance|number of|length)\b/.test(asked) ? shape : "tree-node";
  }
  const isSilent = /\bnot (need to )?return anything|not be returned/i.test(prose) ||
    (!/\breturn/i.test(prose) && (/in[- ]place|modify/i.test(prose) || isStructure(params[0])));
  if (
    isSilent && Array.isArray(answers[0]) &&
    (isStructure(params[0]) || typeof params[0] === "object")
  ) return "void";
  const isArray = /\b(array|values|traversal|list of)\b/.test(asked) &&
    !/\bthe (\w+ )?(head|root)\b/.test(asked);
  if (!isFlat(shape)) return shape;
  if (params[0] === "n-ary") return shape === "tree" || /deep copy/i.test(prose) ? "n-ary" : shape;
  if (isArray) return shape;
  if (/binary (search )?tree|BST/i.test(prose) && /\b(root|(sub)?tree)\b/.test(asked)) {
    return "tree";
  }
  return shape !== "tree" && params.flatMap(leavesOf).includes("linked") ? "linked" : shape;
}
