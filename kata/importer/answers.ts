/** Writes the code of an output: its type, and whether order or rounding may differ. */
import type { Shape } from "@shared/authoring/shape.ts";
import { UsageError } from "../system/errors.ts";
import type { Callable } from "./interface.ts";
import type { Page } from "./page.ts";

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

const NODES: Record<string, string> = {
  number: "int()",
  boolean: "bool()",
  string: "word()",
  linked: "linkedList(int())",
  tree: "tree(int())",
};

function typeCode(shape: Shape, isReal: boolean): string {
  if (typeof shape === "object") {
    return `list(${typeCode((shape as { list: Shape }).list, isReal)})`;
  }
  return shape === "number" && isReal ? "real()" : NODES[shape];
}

/** Whether the items are sets, whose own order is free too. Permutations show that they are not. */
function holdsSets(answers: unknown[], prose: string): boolean {
  const sorted = (item: unknown): string => JSON.stringify((item as unknown[]).toSorted());
  const lists = answers as unknown[][];
  return SETS.test(prose) && lists.flat().every(Array.isArray) &&
    lists.every((list) => new Set(list.map(sorted)).size === new Set(list.map(String)).size);
}

export function saysAnyOrder({ prose, explanations, constraints }: Page): boolean {
  return [...prose, ...explanations, ...constraints].some(isAboutOrder);
}

export function isAboutOrder(sentence: string): boolean {
  return ANY_ORDER.test(sentence) && !STEPS_IN_ANY_ORDER.test(sentence);
}

export function isAboutTolerance(sentence: string): boolean {
  return TOLERANCE.test(sentence);
}

/** Nothing for a method that returns nothing. A function like that changes an argument. */
export function outputCode(
  { result, answers, params }: Callable,
  page: Page,
  isMethod: boolean,
): string | undefined {
  if (result === "void") {
    if (isMethod) return undefined;
    const changed = params.find(({ isList }) => isList);
    if (changed) return `inPlace(${JSON.stringify(changed.name)})`;
    throw new UsageError("The starter returns nothing, and has no argument that it could change.");
  }
  const text = [...page.prose, ...page.constraints].join(" "),
    [, digits] = text.match(TOLERANCE) ?? [];
  const hasFraction = answers.flat(9).some((one) => typeof one === "number" && one % 1 !== 0) ||
    (!isMethod && page.examples.some(({ output }) => /^[\s[]*-?\d+\.\d/.test(output)));
  const isReal = (digits !== undefined || hasFraction) && JSON.stringify(result).includes("number");
  const type = typeCode(result, isReal);
  if (isReal) return `within(1e-${Number(digits ?? USUAL_TOLERANCE)}, ${type})`;
  if ((typeof result !== "object" && result !== "linked") || !saysAnyOrder(page)) return type;
  const isNested = typeof result === "object" && "list" in result &&
    typeof result.list === "object";
  return `unordered(${type}${isNested && holdsSets(answers, text) ? ", 2" : ""})`;
}
