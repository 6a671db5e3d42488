/** Writes `where` and `repair`, for the promises that no node can hold. */
import { codeOf, isOperation, isRef, numberCode, type Ref, refsIn, uses } from "../expression.ts";
import {
  boundsOn,
  type Comparison,
  type Condition,
  type Fact,
  Inexpressible,
  type Instance,
} from "../facts.ts";
import type { Layout } from "./layout.ts";
import { variable } from "../names.ts";
import type { Part } from "../parts.ts";

const SIGNS = { "<": "<", "<=": "<=", "==": "===", "!=": "!==" };

/** The code of one comparison, with each argument's name after `prefix`. */
class Writer {
  /** Each index of the statement: its variable, and the list that it runs over. */
  readonly loops = new Map<string, { index: string; list: string }>();
  readonly test: string;
  /** The calls that it is about, if it names a method's arguments. */
  calls?: string;

  constructor({ left, op, right }: Comparison, readonly args: string[], readonly prefix: string) {
    refsIn(left, right).filter(() => !uses("sum", left, right)).forEach(this.name);
    this.test = `${codeOf(left, this.name)} ${SIGNS[op]} ${codeOf(right, this.name)}`;
  }

  /** A part with no indices stands for the sum of all its values. */
  name = (operand: Ref | string): string => {
    if (typeof operand === "string") return this.loops.get(operand)!.index;
    const { part, indices } = operand, [root, ...path] = part.path;
    if (part.path.some(({ shape, isNodes }) => isNodes && shape !== "linked")) {
      throw new Inexpressible();
    }
    if (part.call) return this.#argument(part);
    let code = this.prefix + root.name, depth = 0;
    if (indices.length === 0 && path.some(({ step }) => step === "each")) return sum(code, path);
    for (const { step } of path) {
      if (step === "length") code += ".length";
      else if (step === -1) code += `[${code}.length - 1]`;
      else if (step !== "each" || part.isUniform) code += `[${step === "each" ? 0 : step}]`;
      else code += `[${this.#index(indices[depth++], code)}]`;
    }
    return code;
  };

  /** All must be numbers that one method takes, or the lengths of its strings and flat lists. */
  #argument({ call, parent, shape, step }: Part): string {
    const list = `callsOf(${this.prefix}calls, ${JSON.stringify(call!.method)})`;
    const isOther = (this.calls ??= list) !== list;
    const isLength = step === "length" && !parent!.parent && !parent!.at("each")!.isList;
    if (isOther || (parent && !isLength) || shape !== "number") throw new Inexpressible();
    const code = `${variable("args", "", this.args)}[${call!.position}]`;
    return isLength ? `valuesIn(${code}).length` : code;
  }

  /** The test, for every call and index, or for some. */
  everywhere(quantifier: "every" | "some" = "every"): string {
    const test = [...this.loops.values()].reduceRight(
      (inner, { index, list }) => `${list}.${quantifier}((_, ${index}) => ${inner})`,
      this.test,
    );
    return this.calls
      ? `${this.calls}.every((${variable("args", "", this.args)}) => ${test})`
      : test;
  }

  /** A statement, run wherever the test fails. With `isOnce`, only one index is tried. */
  onFailure(statement: string, isOnce: boolean = false): string {
    const heads = [...this.loops.values()].map(({ index, list }) =>
      `${index} of ${
        isOnce ? `random.shuffled([...${list}.keys()]).slice(0, 1)` : `${list}.keys()`
      }`
    );
    if (this.calls) heads.unshift(`${variable("args", "", this.args)} of ${this.calls}`);
    return heads.reduceRight(
      (inner, head) => `for (const ${head}) {\n${inner}\n}`,
      `if (!(${this.test})) ${statement}`,
    );
  }

  #index(stated: string, list: string): string {
    if (!this.loops.has(stated)) {
      const taken = [...this.args, ...[...this.loops.values()].map(({ index }) => index)];
      this.loops.set(stated, { index: variable(stated[0], "i", taken), list });
    }
    return this.loops.get(stated)!.index;
  }
}

function sum(list: string, path: Part[]): string {
  const steps = path.map(({ step }) => step);
  if (steps.every((step) => step === "each")) {
    return `sumOf(${list}${".flat()".repeat(steps.length - 1)})`;
  }
  if (steps.length !== 2 || steps[0] !== "each") throw new Inexpressible();
  return `sumOf(${list}.map((item) => item${steps[1] === "length" ? ".length" : `[${steps[1]}]`}))`;
}

/** Cuts each item down to an equal share of what the sum may be. */
function sumRepair({ left, op, right }: Comparison, writer: Writer): string | undefined {
  if (isOperation(left) && left.op === "+" && typeof right === "number") {
    const halves = left.of.map((one) => sumRepair({ left: one, op, right: right / 2 }, writer));
    return halves.join("\n").trim();
  }
  if (!isOperation(left) || left.op !== "sum" || op !== "<=") return undefined;
  const { root, step, path } = (left.of[0] as Ref).part, list = `input.${root.name}`;
  const share = `Math.floor(${
    codeOf({ op: "/", of: [right, "#"] }, (operand) =>
      operand === "#" ? `${list}.length` : writer.name(operand))
  })`;
  if (step !== "length" && path.length > 2) return undefined;
  const cut = step === "length" ? `item.slice(0, ${share})` : `Math.min(item, ${share})`;
  return `${list} = ${list}.map((item) => ${cut});`;
}

/** A statement that makes the comparison hold, by changing one number that nothing depends on. */
function repairOf(comparison: Comparison, layout: Layout, writer: Writer): string | undefined {
  const { left, op, right } = comparison, { ranges } = layout;
  if (uses("sum", left)) return sumRepair(comparison, writer);
  const free = refsIn(left, uses("sum", right) ? 0 : right).filter(({ part }) =>
    part.shape === "number" && part.step !== "length" && !layout.sizes.has(part) &&
    (op === "==" || !layout.traitsOf(part).some(({ options }) => options))
  );
  for (const target of free) {
    const [low] = ranges.of(target.part).map(numberCode), name = writer.name(target);
    if (target === left || target === right) {
      if (op === "!=") return `${name} += ${name} > ${low} ? -1 : 1;`;
      const other = target === left ? right : left;
      if (op === "==" && isRef(other)) return `${name} = ${writer.name(other)};`;
    }
    if (op === "==" && isOperation(left) && left.op === "%" && left.of[0] === target) {
      return `${name} -= ${
        codeOf({ op: "-", of: [left, right] }, writer.name).replace(/ - 0$/, "")
      };`;
    }
    const [bound] = boundsOn(target, comparison, ranges.isPositive);
    if (!bound) continue;
    const end = codeOf(bound.at, writer.name);
    return `${name} = ${bound.isUpper && op !== "==" ? `random.int(${low}, ${end})` : end};`;
  }
}

function conditionFor({ some }: Instance, layout: Layout, args: string[]): Condition {
  const [tester, mender] = ["", "input."].map((prefix) => new Writer(some, args, prefix));
  // Two indices into one list would have to differ.
  const lists = new Set([...tester.loops.values()].map(({ list }) => list));
  if (tester.calls || lists.size === 0 || lists.size < tester.loops.size) throw new Inexpressible();
  const repair = repairOf(some, layout, mender);
  return {
    names: refsIn(some.left, some.right).map(({ part }) => part.root.name),
    promise: `${tester.test} somewhere`,
    test: tester.everywhere("some"),
    repair: repair && `if (!${mender.everywhere("some")}) {\n${mender.onFailure(repair, true)}\n}`,
  };
}

/** The members of a definition. There are none if the nodes hold everything. */
export function whereMembers(layout: Layout, facts: Fact[], args: string[]): string[] {
  const conditions = facts.flatMap((fact) =>
    "some" in fact ? conditionFor(fact, layout, args) : "test" in fact ? fact : []
  );
  const writers = layout.leftOver.map((comparison) => new Writer(comparison, args, ""));
  const tests = new Set(writers.map((writer) => writer.everywhere()));
  const promised = new Set(writers.map(({ test }) => test));
  // Single numbers first, and from the right of a chain: a bound is settled before what it bounds.
  const repeats = ({ left, right }: Comparison): number =>
    +refsIn(left, right).some(({ part }) => part.isRepeated);
  const inTurn = layout.leftOver.toReversed().sort((a, b) => repeats(a) - repeats(b));
  const repairs = new Set(
    inTurn.flatMap((comparison) => {
      const writer = new Writer(comparison, args, "input.");
      const repair = repairOf(comparison, layout, writer);
      if (repair || !writer.calls) return repair ? writer.onFailure(repair) : [];
      const test = writer.everywhere().replace("callsOf(input.calls", "callsOf([call]");
      return `input.calls = input.calls.filter((call) => ${test});`;
    }),
  );
  // Arguments are mended before any call is left out, which depends on them.
  const rank = ({ repair = "" }: Condition): number =>
    ["withinTotal", "distinctCalls", "withKnownKeys", "whileFilled"].findIndex((name) =>
      repair.includes(name)
    );
  for (const { test, promise, repair } of conditions.toSorted((a, b) => rank(a) - rank(b))) {
    tests.add(test);
    promised.add(promise);
    if (repair) repairs.add(repair);
  }
  if (tests.size === 0) return [];
  const roots = layout.leftOver.flatMap(({ left, right }) => refsIn(left, right))
    .map(({ part }) => part.call ? "calls" : part.root.name)
    .concat(conditions.flatMap(({ names }) => names));
  const body = [...repairs].join("\n"), random = /(?<![\w.$])random\b/.test(body) ? ", random" : "";
  return [
    `where: ({ ${[...new Set(roots)].join(", ")} }) => ${[...tests].join(" && ")},`,
    `promise: ${JSON.stringify([...promised].join(" and "))},`,
    ...body
      ? [
        `repair(given${random}) {\nconst input = structuredClone(given);\n${body}\nreturn input;\n},`,
      ]
      : [],
  ];
}
