/** The shapes of arguments and answers, where no starter tells them in full. */
import { leavesOf, type Shape, typeName } from "@shared/authoring/declaration/shape.ts";
import type { Part } from "./parts.ts";

const NARY = /\bn-ary\b/i;

/** `unseen` is for values that are all null or missing, as the items of empty lists are. */
export function shapeOfValues(values: unknown[], unseen: Shape = "number"): Shape {
  const [first] = values.filter((value) => value !== null);
  if (!Array.isArray(first)) return first === undefined ? unseen : typeof first as Shape;
  const items = values.filter(Array.isArray).flat();
  return items.includes(null) ? "tree" : { list: shapeOfValues(items) };
}

function isFlat(shape: Shape): boolean {
  return shape === "tree" || typeName(shape) === "number[]";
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
export function guessedParam(name: string, seen: unknown[], prose: string, before: Part[]): Shape {
  const shape = shapeOfValues(seen), isLinked = /linked[- ]list/i.test(prose);
  const node = nodeShapeIn(prose);
  if (isLinked && name === "lists") return { list: "linked" };
  if (shape === "number") {
    const isNode = /^(p|q|u|node|leaf)$/.test(name) || prose.includes(`target node ${name}`);
    const asValue = String.raw`\b(integers?|values?) (\w+ and )?${RegExp.escape(name)}\b`;
    const hasTree = before.some(({ shape }) => shape === "tree");
    return hasTree && isNode && !prose.match(asValue) ? "tree-node" : shape;
  }
  if (node && before.length === 0 && (node !== "n-ary" || /^root/.test(name))) return node;
  if (!isFlat(shape)) return shape;
  if (/^(sub)?root/i.test(name) || (/^[pq]$/.test(name) && /binary tree/i.test(prose))) {
    return "tree";
  }
  return /^head/.test(name) || (isLinked && /^(l|list|poly)\d$/.test(name)) ? "linked" : shape;
}

export function guessedResult(args: Part[], answers: unknown[], prose: string): Shape {
  const params = args.map(({ declaredShape }) => declaredShape), shape = shapeOfValues(answers);
  const asked = prose.match(/\b(return|find)\b[^.]*/gi)?.join(" ") ?? "";
  if (params[0] === "graph" || params[0] === "random-linked") return params[0];
  if (shape === "number" && params.includes("tree-node")) {
    return /\b(distance|number of|length)\b/.test(asked) ? shape : "tree-node";
  }
  const isSilent = /\bnot (need to )?return anything|not be returned/i.test(prose) ||
    (!/\breturn/i.test(prose) && (/in[- ]place|modify/i.test(prose) || args[0].isNodes));
  if (isSilent && Array.isArray(answers[0]) && args[0].isList) return "void";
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
