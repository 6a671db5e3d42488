/** Builds `where` and `repair`, for the promises that no node can hold. */
import { call, type Code, code, fields, method, name, namesIn, print } from "../code.ts";
import { codeOf, isOperation, isRef, type Ref, refsIn, uses } from "../expression.ts";
import { boundsOn, type Comparison, type Condition, type Fact, Inexpressible } from "../facts.ts";
import { variable } from "../names.ts";
import type { Part } from "../parts.ts";
import type { Layout } from "./layout.ts";

const SIGNS = { "<": "<", "<=": "<=", "==": "===", "!=": "!==" } as const;
const CALLS = name("calls"), ITEM = name("item");

const lengthOf = (list: Code): Code => code(".", list, "length");
const mapped = (list: Code, item: Code): Code => method(list, "map", code("=>", [ITEM], item));

/** The sum of all the values at a part. */
function sum({ path: [root, ...path] }: Part): Code {
  const list = name(root.name), [first, second, third] = path.map(({ step }) => step);
  if (first !== "each" || third !== undefined) throw new Inexpressible();
  if (second === undefined) return call("sumOf", list);
  if (second === "each") return call("sumOf", method(list, "flat"));
  return call(
    "sumOf",
    mapped(list, second === "length" ? lengthOf(ITEM) : code("[]", ITEM, second)),
  );
}

/** One comparison as code, with the loops that its indices and its calls need. */
class Test {
  /** For each index of the statement, or for the calls of a method: its list and its variables. */
  readonly loops = new Map<string, { list: Code; params: Code[] }>();
  readonly code: Code;

  constructor({ left, op, right }: Comparison, readonly args: string[]) {
    if (!uses("sum", left, right)) refsIn(left, right).forEach(this.operand);
    this.code = code(SIGNS[op], codeOf(left, this.operand), codeOf(right, this.operand));
  }

  /** A repeated part with no indices stands for the sum of its values. */
  operand = (operand: Ref | string): Code => {
    if (typeof operand === "string") return this.loops.get(operand)!.params[1];
    const { part, indices } = operand, [root, ...path] = part.path;
    if (part.path.some(({ shape, isNodes }) => isNodes && shape !== "linked")) {
      throw new Inexpressible();
    }
    if (part.call) return this.#argument(part);
    if (indices.length === 0 && path.some(({ step }) => step === "each")) return sum(part);
    let depth = 0;
    return path.reduce<Code>((list, { step }) => {
      if (step === "length") return lengthOf(list);
      if (step === -1) return code("[]", list, code("-", lengthOf(list), 1));
      if (step !== "each") return code("[]", list, step!);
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
    const taken = [
      ...this.args,
      ...namesIn([...this.loops.values()].map(({ params }) => params), "name"),
    ];
    const params = [name("_"), name(variable(stated[0], "i", taken))];
    if (!this.loops.has(stated)) this.loops.set(stated, { list, params });
    return this.loops.get(stated)!.params[1];
  }
}

/** Cuts each item down to an equal share of what the sum may be. */
function sumRepair({ left, op, right }: Comparison, test: Test): Code | undefined {
  if (!isOperation(left) || left.op !== "sum" || op !== "<=") return undefined;
  const { root, step, path } = (left.of[0] as Ref).part, list = name(root.name);
  if (step !== "length" && path.length > 2) return undefined;
  const share = method(
    name("Math"),
    "floor",
    code("/", codeOf(right, test.operand), lengthOf(list)),
  );
  const cut = step === "length"
    ? method(ITEM, "slice", 0, share)
    : method(name("Math"), "min", ITEM, share);
  return code("=", list, mapped(list, cut));
}

/** An assignment that makes the comparison hold, by changing one number that nothing depends on. */
function repairOf(comparison: Comparison, layout: Layout, test: Test): Code | undefined {
  const { left, op, right } = comparison, { ranges } = layout;
  if (uses("sum", left)) return sumRepair(comparison, test);
  const free = refsIn(left, uses("sum", right) ? 0 : right).filter(({ part }) =>
    part.shape === "number" && part.step !== "length" && !layout.sizes.has(part) &&
    (op === "==" || !layout.traitsOf(part).some(({ options }) => options))
  );
  for (const target of free) {
    const [low] = ranges.of(target.part), place = test.operand(target);
    const other = target === left ? right : target === right ? left : undefined;
    if (other !== undefined && op === "!=") {
      return code("=", place, code("?", code("<", low, place), code("-", place, 1), low + 1));
    }
    if (other && op === "==" && isRef(other)) return code("=", place, test.operand(other));
    if (op === "==" && isOperation(left) && left.op === "%" && left.of[0] === target) {
      const rounded = code("-", place, codeOf(left, test.operand));
      return code(
        "=",
        place,
        right === 0 ? rounded : code("+", rounded, codeOf(right, test.operand)),
      );
    }
    const [bound] = boundsOn(target, comparison, ranges.isPositive);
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
  const repair = assignment &&
    test.within("forEach", assignment, (list) => method(list, "slice", 0, 1));
  return {
    promise: `${print(test.code)} somewhere`,
    test: holds,
    repair: repair && code("unless", holds, repair),
  };
}

/** These repairs drop calls according to their arguments, so they follow those that change arguments. */
const LAST = ["distinctCalls", "withKnownKeys", "whileFilled"];

/** The members of a definition. There are none if the nodes hold everything. */
export function whereMembers(
  layout: Layout,
  facts: Fact[],
  args: string[],
): Record<string, Code | undefined> {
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
  const conditions = [...new Map(all.map((one) => [print(one.test), one])).values()];
  if (conditions.length === 0) return {};
  const tests = conditions.map(({ test }) => test);
  const repairs = conditions.flatMap(({ repair }) => repair ? [repair] : []);
  const pattern = (words: string[]): Code =>
    fields(Object.fromEntries(words.map((one) => [one, name(one)])));
  const used = args.filter((one) => namesIn(tests, "name").includes(one));
  return {
    where: code("=>", [pattern(used)], code("&&", ...tests)),
    promise: conditions.map(({ promise }) => promise).join(" and "),
    repair: repairs.length > 0 ? code("repair", pattern(args), repairs) : undefined,
  };
}
