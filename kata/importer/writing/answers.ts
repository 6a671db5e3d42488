/** Builds an output: its type, and whether order or rounding may differ. */
import { type Shape, typeName } from "@shared/authoring/declaration/shape.ts";
import { UsageError } from "../../system/errors.ts";
import { call, type Code, type LibraryName } from "../code.ts";
import type { Callable } from "../interface.ts";
import type { Page } from "../page.ts";
import type { Scalar } from "../stated_type.ts";
import { STRUCTURES } from "./nodes.ts";

const ANY_ORDER =
  /\b(return(ed|ing)?|answer|result|output)\b.*\bany order\b|\border\b.*\b(output|answer|result|returned)\b.*\b(does not|doesn't) matter|\b(output|answer|result)'?s? order (does not|doesn't) matter/i;
/** "Return the most that you can take in any order" is about the puzzle. */
const STEPS_IN_ANY_ORDER =
  /\b(operations?|steps|moves|times|concatenat\w+|arrang\w+)\b.*\bany order/i;
const SETS =
  /\b(combinations?|subsets?|groups?|triplets?|quadruplets?|anagrams?|lists|connections)\b/i;
const TOLERANCE = /\b(?:within|error (?:\w+ ){1,3}?)\s*(?:of )?(?:10\^?[({]?-|1e-)(\d{1,2})\b/i;

/** LeetCode's own, where an answer has a fraction and the statement names none. */
const USUAL_TOLERANCE = 5;

const SINGLE_VALUES: Record<string, LibraryName> = {
  number: "int",
  boolean: "bool",
  string: "word",
  graph: "graph",
  "tree-node": "treeNode",
  "list-node": "listNode",
};

function typeCode(shape: Shape, scalar: Scalar | undefined): Code {
  if (typeof shape === "object") return call("list", typeCode(Object.values(shape)[0], scalar));
  if (shape in STRUCTURES) return call(STRUCTURES[shape as keyof typeof STRUCTURES], call("int"));
  const node = call(scalar === "double" ? "real" : SINGLE_VALUES[shape]);
  return scalar === "long" || scalar === "char" ? call("typed", node, scalar) : node;
}

/** Whether the items are sets, whose own order is free too. Permutations show that they are not. */
function holdsSets(answers: unknown[], prose: string): boolean {
  const sorted = (item: unknown): string => JSON.stringify((item as unknown[]).toSorted());
  const lists = answers as unknown[][];
  return SETS.test(prose) && lists.flat().every(Array.isArray) &&
    lists.every((list) => new Set(list.map(sorted)).size === new Set(list.map(String)).size);
}

function isAboutOrder(sentence: string): boolean {
  return ANY_ORDER.test(sentence) && !STEPS_IN_ANY_ORDER.test(sentence);
}

/** Whether `outputCode` reads the sentence: it allows any order, or gives a tolerance. */
export function isAboutAnswers(sentence: string): boolean {
  return isAboutOrder(sentence) || TOLERANCE.test(sentence);
}

/** Undefined for a method that returns nothing. A function like that changes an argument. */
export function outputCode(callable: Callable, page: Page, isMethod: boolean): Code | undefined {
  const { result, answers, params, stated } = callable;
  if (result === "void") {
    if (isMethod) return undefined;
    const changed = params.find(({ isList }) => isList);
    if (changed) return call("inPlace", changed.name);
    throw new UsageError("The starter returns nothing, and has no argument that it could change.");
  }
  const text = [...page.prose, ...page.constraints].join(" ");
  const [, digits] = text.match(TOLERANCE) ?? [];
  const numbers = answers.flat(9).filter((one) => typeof one === "number");
  const hasFraction = stated?.scalar === "double" || numbers.some((one) => one % 1 !== 0) ||
    (!isMethod && page.examples.some(({ output }) => /^[\s[]*-?\d+\.\d/.test(output)));
  const canBeReal = JSON.stringify(result).includes("number") && stated?.scalar !== "int";
  if (canBeReal && (digits !== undefined || hasFraction)) {
    return call("within", Number(`1e-${digits ?? USUAL_TOLERANCE}`), typeCode(result, "double"));
  }
  const isLarge = numbers.some((one) => Math.abs(one) >= 2 ** 31);
  const type = typeCode(result, stated?.scalar ?? (isLarge ? "long" : undefined));
  const isUnordered = [...page.prose, ...page.explanations, ...page.constraints].some(isAboutOrder);
  if ((typeof result !== "object" && result !== "linked") || !isUnordered) return type;
  return call(
    "unordered",
    type,
    ...typeName(result).endsWith("[][]") && holdsSets(answers, text) ? [2] : [],
  );
}
