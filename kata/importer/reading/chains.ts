/** Reads a chain of comparisons, such as `1 <= k <= nums.length <= 105`. */
import { itemsIn } from "../brackets.ts";
import {
  type Expression,
  isRef,
  operandsOf,
  operation,
  refsIn,
  subexpressions,
} from "../expression.ts";
import { type Claim, compared, type Comparison, type Fact, UNREAD } from "../facts.ts";
import { ordering, uniqueness } from "./traits.ts";
import { inStep, type Vocabulary } from "./terms.ts";

export interface Chain {
  /** Each has one term or more: `0 <= a, b < n`. */
  links: string[][];
  signs: Comparison["op"][];
}

/** The chain in a sentence, turned to rise from left to right. */
export function chainIn(sentence: string): Chain | undefined {
  // With no spaces, the "+1" of `starti+1` was part of a subscript.
  const pieces = sentence.replace(/(?<=\d),(?=\d{3}\b)/g, "").replace(
    /(?<=[a-z])i([+-]1)\b/g,
    "i[i$1]",
  ).split(/(<=|>=|==|!=|<|>|=)/);
  const falls = pieces.some((piece) => piece.startsWith(">"));
  if (pieces.length === 1 || pieces.length > 21) return undefined;
  if (falls && pieces.some((piece) => piece.startsWith("<"))) return undefined;
  if (falls) pieces.reverse();
  return {
    links: pieces.filter((_, i) => i % 2 === 0).map((link) => itemsIn(link)),
    signs: pieces.filter((_, i) => i % 2 === 1)
      .map((sign) => sign.replace(">", "<").replace(/^=$/, "==") as Comparison["op"]),
  };
}

/** `max(a[i]) <= b` says that each `a[i]` is. */
function unwrapped(side: Expression, op: "min" | "max"): Expression {
  const operands = operandsOf(side, op);
  return operands.length === 1 ? operands[0] : side;
}

function factsFor(from: Expression, op: Comparison["op"], to: Expression): Fact[] {
  const [left, right] = op[0] === "<" ? [unwrapped(from, "max"), unwrapped(to, "min")] : [from, to];
  const [signed] = op[0] === "<" && left === (op === "<" ? 0 : 1) ? operandsOf(right, "abs") : [];
  if (signed) return factsFor(signed, "!=", 0);
  const refs = refsIn(left, right), operands = subexpressions(left, right);
  if (isRef(left) && isRef(right) && left.part === right.part && left.part.isRepeated) {
    const [[a], [b]] = [left, right].map(({ indices }) => indices.slice(-1));
    const isNext = b === `${a}+1` || a === `${b}-1`;
    if (op === "!=" && a !== b && /^\w\w$/.test(a + b)) return uniqueness(left.part);
    const list = left.part.parent!,
      isFlat = left.part.step === "each" && left.part.shape === "number";
    if (op === "!=" && isNext && isFlat) return [{ part: list, wrapper: ["unequalNeighbours"] }];
    if (op[0] === "<" && isNext) return ordering(left.part, { distinct: op === "<" });
  }
  const indices = refs.flatMap(({ indices }) => indices);
  const isText = op === "!=" &&
    operands.every((operand) => isRef(operand) && operand.part.shape === "string");
  const isSound = (isText || refs.every(({ part }) => part.shape === "number")) &&
    operands.every((operand) => typeof operand !== "string" || indices.includes(operand)) &&
    operands.every((operand) => unwrapped(unwrapped(operand, "min"), "max") === operand) &&
    !operands.some((operand) => typeof operand === "number" && !isFinite(operand)) &&
    (refs.filter(({ indices }) => indices.length > 0).length === 1 || !/[+-]/.test(indices.join()));
  // `edges.length == 2` is a common slip for `edges[i].length == 2`.
  const isSlip = op === "==" && typeof right === "number" && isRef(left) &&
    left.part.step === "length";
  const width = isSlip && left.part.parent!.at("each")!.at("length");
  return isSound ? [{ left, op, right }, ...width ? [compared(width, op, right)] : []] : UNREAD;
}

/** Where several methods take arguments of these names, those of one method belong together. */
function pairsOf(lefts: Expression[], rights: Expression[]): Expression[][] {
  const methodOf = (side: Expression): string | undefined =>
    refsIn(side).find(({ part }) => part.call)?.part.call?.method;
  const own = lefts.flatMap((left) =>
    rights.filter((right) => methodOf(left) === methodOf(right)).map((right) => [left, right])
  );
  const isOfCalls = [...lefts, ...rights].every(methodOf) && own.length > 0;
  return isOfCalls ? own : inStep([lefts, rights], (...pair) => pair);
}

function linkClaims(names: Vocabulary, from: string, op: Comparison["op"], to: string): Claim[] {
  // As a bound on a number, "2n - 1" was 2ⁿ⁻¹ or 2ⁿ - 1. The smaller is safe, if the examples allow it.
  const [, base, exponent, rest] = to.match(/^(2|10)([a-df-z]\w*)( ?- ?1)?$/i) ?? [];
  const isLength = refsIn(...names.term(from) ?? [], ...names.term(to) ?? []).some(({ part }) =>
    part.step === "length"
  );
  const isPower = base && op[0] === "<" && !isLength;
  const spellings: [string, boolean][] = isPower
    ? [[`${base}^(${exponent}${rest ?? ""})`, false], [`${base}^${exponent}${rest ?? ""}`, false]]
    : [[to, false], [to, true]];
  const readings = spellings.flatMap(([to, isUnlikely]) => {
    const sides = [names.term(from, isUnlikely), names.term(to, isUnlikely)];
    return sides.every((side) => side !== undefined)
      ? [pairsOf(sides[0], sides[1]).map(([left, right]) => factsFor(left, op, right))]
      : [];
  });
  if (readings.length === 0) return [UNREAD];
  const claims = inStep(readings, (...all) => all.flat());
  const isDoubtful = !isPower && op !== "==" && /\b(2|10)[a-z]/i.test(`${from} ${to}`) &&
    !refsIn(...names.term(from)!, ...names.term(to)!).some(({ part }) => part.step === "length");
  return isDoubtful ? [...claims, UNREAD] : claims;
}

/** Nothing, if the text is no chain. */
export function chainClaims(text: string, names: Vocabulary): Claim[] | undefined {
  const { links, signs = [] } = chainIn(text) ?? {};
  const varies = (term: string): boolean =>
    refsIn(...names.term(term) ?? []).some(({ part }) => part.isRepeated);
  const isNumber = (term: string): boolean => typeof names.term(term)?.[0] === "number";
  return links?.flatMap((terms, i) =>
    links.slice(i + 1).flatMap((others, gap) => {
      const between = signs.slice(i, i + gap + 1);
      const isShifted = links.slice(i, i + gap + 2).flat().some((term) => /[+-] ?1\]/.test(term));
      if (gap > 0 && (between.includes("!=") || isShifted)) return [];
      const op = (["!=", "<", "<="] as const).find((op) => between.includes(op)) ?? "==";
      return terms.flatMap((from) =>
        others.flatMap((to) => {
          if (gap === 0) return linkClaims(names, from, op, to);
          // In `l <= r < n`, l needs the bound too, or most rows would be made past it.
          const isNeeded = varies(from) !== varies(to) || isNumber(from) !== isNumber(to);
          const claims = isNeeded ? linkClaims(names, from, op, to) : [];
          return claims.filter((claim) => claim.length > 0);
        })
      );
    })
  );
}

/** Says that a term leaves this remainder. */
export function remainder(term: Expression, divisor: Expression, rest: number): Claim {
  return factsFor(operation("%", term, divisor), "==", rest);
}
