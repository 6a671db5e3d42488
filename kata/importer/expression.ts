/** The arithmetic in a constraint: building it, bounding it, and writing it as code. */
import { type Code, code, method, name } from "./code.ts";
import type { Part } from "./parts.ts";

/** A part, with the index that the constraint gives at each of its "each" steps. */
export interface Ref {
  part: Part;
  indices: string[];
}

export interface Operation {
  op: "+" | "-" | "*" | "/" | "%" | "**" | "min" | "max" | "floor" | "ceil" | "abs" | "sum";
  of: Expression[];
}

/** A string is an index that stands as a value, as in `a[i] <= i`. */
export type Expression = number | string | Ref | Operation;
export type Range = [low: number, high: number];

export const isRef = (expression: Expression): expression is Ref =>
  typeof expression === "object" && "part" in expression;
export const isOperation = (expression: Expression): expression is Operation =>
  typeof expression === "object" && "op" in expression;

/** Whether it is about all the values at its part, which `grid[i][i]` is not. */
export function isWhole({ indices }: Ref): boolean {
  return new Set(indices).size === indices.length;
}

export function refTo(part: Part): Ref {
  const depth = part.path.filter(({ step }) => step === "each").length;
  return { part, indices: Array.from({ length: depth }, (_, i) => "ijk"[i] ?? `i${i}`) };
}

const COMPUTE: Record<Operation["op"], (...values: number[]) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a === 0 || b === 0 ? 0 : a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "**": (a, b) => a ** b,
  ...{ min: Math.min, max: Math.max, floor: Math.floor, ceil: Math.ceil, abs: Math.abs },
  sum: (a) => a,
};

/** Works out what it can, so that `(n + 1) - 1` is `n`. */
export function operation(op: Operation["op"], ...of: Expression[]): Expression {
  if (of.every((operand) => typeof operand === "number")) return COMPUTE[op](...of);
  const [a, b] = of;
  if (/^(min|max)$/.test(op) && of.length === 1 && !(isRef(a) && a.part.isRepeated)) return a;
  if (op === "*" && isOperation(b) && b.op === "/" && b.of[1] === a) return b.of[0];
  if ((op !== "+" && op !== "-") || typeof b !== "number") return { op, of };
  const amount = op === "+" ? b : -b;
  if (isOperation(a) && /^[+-]$/.test(a.op) && typeof a.of[1] === "number") {
    return operation("+", a.of[0], amount + (a.op === "+" ? a.of[1] : -a.of[1]));
  }
  return amount === 0 ? a : { op: amount > 0 ? "+" : "-", of: [a, Math.abs(amount)] };
}

/** An expression and all that it is made of. */
export function subexpressions(expression: Expression): Expression[] {
  return [expression, ...isOperation(expression) ? expression.of.flatMap(subexpressions) : []];
}

export function refsIn(...expressions: Expression[]): Ref[] {
  return expressions.flatMap(subexpressions).filter(isRef);
}

export function uses(op: Operation["op"], ...expressions: Expression[]): boolean {
  return expressions.flatMap(subexpressions).some((operand) =>
    isOperation(operand) && operand.op === op
  );
}

/** A range that holds every value of the expression, and perhaps more. */
export function rangeOf(
  expression: Expression,
  known: (part: Part) => Range,
  indices: Range = [0, Infinity],
): Range {
  if (typeof expression === "number") return [expression, expression];
  if (typeof expression === "string") return indices;
  if (isRef(expression)) return known(expression.part);
  const { op, of } = expression, ranges = of.map((operand) => rangeOf(operand, known, indices));
  if (op === "sum" && ranges[0][0] >= 0) {
    const lists = (of[0] as Ref).part.path.filter(({ step }) => step === "each");
    return [
      0,
      lists.reduce((most, { parent }) => most * known(parent!.at("length")!)[1], ranges[0][1]) ||
      Infinity,
    ];
  }
  const isUnsure = /%|abs|sum/.test(op) || (op === "/" && ranges[1][0] <= 0) ||
    (op === "**" && ranges[0][0] < 0);
  if (isUnsure) return [ranges[0][0] >= 0 ? 0 : -Infinity, Infinity];
  const corners = ranges.slice(1).reduce<number[]>(
    (all, range) => all.flatMap((a) => range.map((b) => COMPUTE[op](a, b))),
    of.length === 1 ? ranges[0].map((end) => COMPUTE[op](end)) : ranges[0],
  );
  return corners.some(isNaN) ? [-Infinity, Infinity] : [Math.min(...corners), Math.max(...corners)];
}

/** `operand` gives the code for a part or an index. */
export function codeOf(expression: Expression, operand: (one: Ref | string) => Code): Code {
  if (typeof expression === "number") return expression;
  if (!isOperation(expression)) return operand(expression);
  const { op, of } = expression;
  if (op === "sum") return operand({ ...of[0] as Ref, indices: [] });
  const operands = of.map((one) => codeOf(one, operand));
  return op in Math ? method(name("Math"), op, ...operands) : code(op as "+", ...operands);
}
