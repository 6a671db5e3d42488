/** Builds `where` and `repair`, for the promises that no node can hold. */
import {
  call,
  type Code,
  code,
  type Members,
  method,
  name,
  namesIn,
  print,
  withoutRepeats,
} from "../code.ts";
import { codeOf, isRef, operandsOf, type Ref, refsIn } from "../expression.ts";
import { type Comparison, type Condition, type Fact, Inexpressible } from "../facts.ts";
import { variable } from "../names.ts";
import type { Part } from "../parts.ts";
import type { Layout } from "./layout.ts";

const SIGNS = { "<": "<", "<=": "<=", "==": "===", "!=": "!==" } as const;
const CALLS = name("calls"), ITEM = name("item");

const lengthOf = (list: Code): Code => code(".", list, "length");
const mapped = (list: Code, item: Code): Code => method(list, "map", code("=>", [ITEM], item));

function below(list: Code, step: number | "length"): Code {
  if (step === "length") return lengthOf(list);
  return code("[]", list, step === -1 ? code("-", lengthOf(list), 1) : step);
}

/** The sum of all the values at a part. */
function sum({ path: [root, ...path] }: Part): Code {
  const list = name(root.name), [first, second, third] = path.map(({ step }) => step);
  if (first !== "each" || third !== undefined) throw new Inexpressible();
  if (second === undefined) return call("sumOf", list);
  return call(
    "sumOf",
    second === "each" ? method(list, "flat") : mapped(list, below(ITEM, second)),
  );
}

/** One comparison as code, with the loops that its indices and its calls need. */
class Test {
  /** For each index of the statement, or for the calls of a method: its list and its variables. */
  readonly loops = new Map<string, { list: Code; params: Code[] }>();
  readonly code: Code;

  constructor({ left, op, right }: Comparison, readonly args: string[]) {
    refsIn(left, right).forEach(this.operand);
    this.code = code(SIGNS[op], codeOf(left, this.operand), codeOf(right, this.operand));
  }

  operand = (operand: Ref | string): Code => {
    if (typeof operand === "string") return this.loops.get(operand)!.params[1];
    const { part, indices } = operand, [root, ...path] = part.path;
    const { path: above } = part.summed ?? part;
    if (above.some(({ shape, isNodes }) => isNodes && shape !== "linked")) {
      throw new Inexpressible();
    }
    if (part.call) return this.#argument(part);
    if (part.summed) return sum(part.summed);
    let depth = 0;
    return path.reduce<Code>((list, { step }) => {
      if (step !== "each") return below(list, step!);
      return code("[]", list, part.isUniform ? 0 : this.#index(indices[depth++], list));
    }, name(root.name));
  };

  /** `body` within the loops, each of which is this method of its list. */
  within(loop: string, body: Code, listOf = (list: Code): Code => list): Code {
    return [...this.loops.values()].reduceRight(
      (inner, { list, params }) => method(listOf(list), loop, code("=>", params, inner)),
      body,
    );
  }

  /** A number that one method takes, or the length of one of its strings or flat lists. */
  #argument({ call: origin, parent, shape, step }: Part): Code {
    const list = call("callsOf", CALLS, origin!.method),
      args = name(variable("args", "", this.args));
    const isOther = print(this.loops.get("calls")?.list ?? list) !== print(list);
    const isLength = step === "length" && !parent!.parent && !parent!.at("each")!.isList;
    if (isOther || (parent && !isLength) || shape !== "number") throw new Inexpressible();
    this.loops.set("calls", { list, params: [args] });
    const value = code("[]", args, origin!.position);
    return isLength ? lengthOf(call("valuesIn", value)) : value;
  }

  #index(stated: string, list: Code): Code {
    const taken = namesIn([...this.loops.values()].map(({ params }) => params), "name");
    const params = [name("_"), name(variable(stated[0], "i", [...this.args, ...taken]))];
    if (!this.loops.has(stated)) this.loops.set(stated, { list, params });
    return this.loops.get(stated)!.params[1];
  }
}

/** Cuts each item down to an equal share of what their sum may be. */
function sumRepair({ root, step, path }: Part, most: Code): Code | undefined {
  if (step !== "length" && path.length > 2) return undefined;
  const list = name(root.name), share = code("floor", code("/", most, lengthOf(list)));
  const cut = step === "length" ? method(ITEM, "slice", 0, share) : code("min", ITEM, share);
  return code("=", list, mapped(list, cut));
}

/** An assignment that makes the comparison hold, by changing one number that nothing depends on. */
function repairOf(comparison: Comparison, layout: Layout, test: Test): Code | undefined {
  const { left, op, right } = comparison, { ranges } = layout;
  const [leftCode, rightCode] = [left, right].map((side) => codeOf(side, test.operand));
  const summed = isRef(left) && left.part.summed;
  if (summed) return op === "<=" ? sumRepair(summed, rightCode) : undefined;
  const free = refsIn(left, right).filter(({ part }) =>
    part.shape === "number" && part.step !== "length" && !part.summed && !layout.sizes.has(part) &&
    (op === "==" || !layout.traitsOf(part).some(({ options }) => options))
  );
  for (const target of free) {
    const [low] = ranges.of(target.part), place = test.operand(target);
    const other = target === left ? right : target === right ? left : undefined;
    if (other !== undefined && op === "!=") {
      return code("=", place, code("?", code("<", low, place), code("-", place, 1), low + 1));
    }
    if (op === "==" && isRef(other)) return code("=", place, test.operand(other));
    if (op === "==" && operandsOf(left, "%")[0] === target) {
      const rounded = code("-", place, leftCode);
      return code("=", place, right === 0 ? rounded : code("+", rounded, rightCode));
    }
    const [bound] = ranges.boundsOn(target, comparison);
    if (!bound) continue;
    const end = codeOf(bound.at, test.operand), isDrawn = bound.isUpper && op !== "==";
    return code("=", place, isDrawn ? method(name("random"), "int", low, end) : end);
  }
}

function everywhere(comparison: Comparison, layout: Layout, args: string[]): Condition {
  const test = new Test(comparison, args), assignment = repairOf(comparison, layout, test);
  const condition = { promise: print(test.code), test: test.within("every", test.code) };
  if (assignment) {
    return { ...condition, repair: test.within("forEach", code("unless", test.code, assignment)) };
  }
  if (!test.loops.has("calls")) return condition;
  const called =
    refsIn(comparison.left, comparison.right).find(({ part }) => part.call)!.part.call!.method;
  test.loops.get("calls")!.list = call("callsOf", [ITEM], called);
  const kept = method(CALLS, "filter", code("=>", [ITEM], test.within("every", test.code)));
  return { ...condition, repair: code("=", CALLS, kept) };
}

/** Where no index keeps the comparison, the first is made to. */
function somewhere(comparison: Comparison, layout: Layout, args: string[]): Condition {
  const test = new Test(comparison, args), assignment = repairOf(comparison, layout, test);
  // Two indices into one list would have to differ.
  const lists = new Set([...test.loops.values()].map(({ list }) => print(list)));
  if (test.loops.has("calls") || lists.size === 0 || lists.size < test.loops.size) {
    throw new Inexpressible();
  }
  const holds = test.within("some", test.code);
  const first = (list: Code): Code => method(list, "slice", 0, 1);
  const repair = assignment && code("unless", holds, test.within("forEach", assignment, first));
  return { promise: `${print(test.code)} somewhere`, test: holds, repair };
}

/** These repairs drop calls according to their arguments, so they follow those that change arguments. */
const LAST = ["distinctCalls", "withKnownKeys", "whileFilled"];

/** The members of a definition. There are none if the nodes hold everything. */
export function whereMembers(layout: Layout, facts: Fact[], args: string[]): Members {
  // Single numbers first, and from the right of a chain: a bound is settled before what it bounds.
  const repeats = ({ left, right }: Comparison): number =>
    +refsIn(left, right).some(({ part }) => part.isRepeated);
  const rank = ({ test }: Condition): number =>
    LAST.findIndex((mend) => namesIn(test, "import").includes(mend));
  const all = [
    ...layout.leftOver.toReversed().sort((a, b) => repeats(a) - repeats(b))
      .map((comparison) => everywhere(comparison, layout, args)),
    ...facts.flatMap((fact) =>
      "some" in fact ? somewhere(fact.some, layout, args) : "test" in fact ? fact : []
    ).sort((a, b) => rank(a) - rank(b)),
  ];
  const conditions = withoutRepeats(all, ({ test }) => test);
  if (conditions.length === 0) return {};
  const tests = conditions.map(({ test }) => test);
  const repairs = conditions.flatMap(({ repair }) => repair ? [repair] : []);
  const pattern = (words: string[]): Code => code("{}", ...words.map((one) => [one, name(one)]));
  const used = args.filter((one) => namesIn(tests, "name").includes(one));
  return {
    where: code("=>", [pattern(used)], code("&&", ...tests)),
    promise: conditions.map(({ promise }) => promise).join(" and "),
    repair: repairs.length > 0 ? code("repair", pattern(args), repairs) : undefined,
  };
}
