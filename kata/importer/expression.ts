/** The arithmetic in a constraint: building it, bounding it, and writing it as code. */
import { type Arithmetic, type Code, code, run } from "./code.ts";
import type { Part } from "./parts.ts";

/** A part, with the index that the constraint gives at each of its "each" steps. */
export interface Ref {
  part: Part;
  indices: string[];
}

/** A string is an index that stands as a value, as in `a[i] <= i`. */
export type Expression = number | string | Ref | { op: Arithmetic; of: Expression[] };
export type Range = [low: number, high: number];

export const isRef = (expression?: Expression): expression is Ref =>
  typeof expression === "object" && "part" in expression;

/** None, unless the expression is this operation. Without `op`, any operation will do. */
export function operandsOf(expression?: Expression, op?: Arithmetic): Expression[] {
  if (typeof expression !== "object" || isRef(expression)) return [];
  return !op || expression.op === op ? expression.of : [];
}

export function refTo(part: Part): Ref {
  return { part, indices: part.counts.map((_, i) => "ijk"[i] ?? `i${i}`) };
}

/** Works out what it can, so that `(n + 1) - 1` is `n`. */
export function operation(op: Arithmetic, ...of: Expression[]): Expression {
  if (of.every((operand) => typeof operand === "number")) return run({ op, of }, {});
  const [a, b] = of, [dividend, divisor] = operandsOf(b, "/");
  if (/^(min|max)$/.test(op) && of.length === 1 && !(isRef(a) && a.part.isRepeated)) return a;
  if (op === "*" && divisor === a) return dividend;
  if ((op !== "+" && op !== "-") || typeof b !== "number") return { op, of };
  const amount = op === "+" ? b : -b;
  for (const [sign, factor] of [["+", 1], ["-", -1]] as const) {
    const [base, offset] = operandsOf(a, sign);
    if (typeof offset === "number") return operation("+", base, amount + factor * offset);
  }
  return amount === 0 ? a : { op: amount > 0 ? "+" : "-", of: [a, Math.abs(amount)] };
}

/** The expressions and all that they are made of. */
export function subexpressions(...expressions: Expression[]): Expression[] {
  return expressions.flatMap((one) => [one, ...subexpressions(...operandsOf(one))]);
}

export function refsIn(...expressions: Expression[]): Ref[] {
  return subexpressions(...expressions).filter(isRef);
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
  const isUnsure = /%|abs/.test(op) || (op === "/" && ranges[1][0] <= 0) ||
    (op === "**" && ranges[0][0] < 0);
  if (isUnsure) return [ranges[0][0] >= 0 ? 0 : -Infinity, Infinity];
  // Each operation only rises or only falls with an operand, so its extremes are at their ends.
  const pairs = [0, 1].flatMap((a) => [0, 1].map((b) => ranges.map((ends, i) => ends[i ? b : a])));
  const corners: number[] = pairs.map((of) => run({ op, of }, {}));
  return corners.some(isNaN) ? [-Infinity, Infinity] : [Math.min(...corners), Math.max(...corners)];
}

/** `operand` gives the code for a part or an index. */
export function codeOf(expression: Expression, operand: (one: Ref | string) => Code): Code {
  if (typeof expression === "number") return expression;
  if (typeof expression === "string" || isRef(expression)) return operand(expression);
  return code(expression.op, ...expression.of.map((one) => codeOf(one, operand)));
}
