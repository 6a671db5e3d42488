/** What a compiled harness is to call: the problem's signature, matched to the learner's file. */
import { type Method, type Signature, stepSignature } from "@shared/authoring/call.ts";
import { leavesOf, type Shape } from "@shared/authoring/declaration/shape.ts";
import { count } from "@shared/authoring/text/text.ts";
import type { Declarations } from "./declarations.ts";

/** A harness takes the nesting from the solution's own types, so a list has the shape of its items. */
export interface PlannedMethod extends Pick<Method, "names" | "types"> {
  name: string;
  params: string[];
  /** That of the answer. The text between the halves of a pair is "encoded". */
  result: string;
}

export interface Plan {
  /** The class, unless the entry stands alone. */
  owner?: string;
  /** The constructor comes first. Then the entry, the halves of a pair, or a class's methods. */
  methods: PlannedMethod[];
  isClass: boolean;
  /** The argument that holds the answer, or -1. */
  changes: number;
  /** Why the file has nothing to call. The compiler speaks first, since a syntax error may be the cause. */
  misfit?: string;
}

const NO_ARGUMENTS: Method = {
  params: [],
  names: [],
  result: "void",
  types: { params: [], result: "void" },
};

function planned(name: string, { params, result, names, types }: Method): PlannedMethod {
  const leaf = (shape: Shape): string => leavesOf(shape)[0] ?? "number";
  const passed = params.filter((shape) => shape !== "cycle-at").length;
  return {
    name,
    params: params.map(leaf),
    result: leaf(result),
    names: names.slice(0, passed),
    types: { ...types, params: types.params.slice(0, passed) },
  };
}

/** The plan of a starter, which has the site's names. */
export function declaredPlan(signature: Signature): Plan {
  const { entry, methods, decoder, changes = -1, params } = signature;
  const plan = (owner: string, first: Method, rest: PlannedMethod[]): Plan => ({
    owner,
    methods: [planned(owner, first), ...rest],
    isClass: methods !== undefined,
    changes,
  });
  if (methods) {
    return plan(entry, signature, Object.entries(methods).map((method) => planned(...method)));
  }
  if (decoder !== undefined) {
    return plan("Codec", NO_ARGUMENTS, [
      { ...planned(entry, stepSignature(signature, "encode")), result: "encoded" },
      { ...planned(decoder, stepSignature(signature, "decode")), params: ["encoded"] },
    ]);
  }
  const method = changes < 0 ? signature : { ...signature, result: params[changes] };
  return plan("Solution", NO_ARGUMENTS, [planned(entry, method)]);
}

function withClass(plan: Plan, { classes, functions }: Declarations): Plan {
  const names = plan.methods.slice(1).map(({ name }) => name);
  const owners = classes.filter((owner) =>
    names.every((name) => functions.some((one) => one.owner === owner && one.name === name))
  );
  if (classes.includes(plan.owner!)) return plan;
  if (owners.length === 1) return { ...plan, owner: owners[0] };
  return {
    ...plan,
    misfit: `There is no class ${plan.owner}, with the methods ${names.join(", ")}`,
  };
}

/** Under another name, the entry is the one function that takes its arguments, and that no other uses. */
function withFunction(plan: Plan, { classes, functions }: Declarations): Plan {
  const [first, entry] = plan.methods, arity = entry.names.length;
  const own = functions.filter(({ name, owner }) => name !== "main" && name !== owner);
  const near = own.filter(({ owner }) => owner === "Solution" || !classes.includes("Solution"));
  const isUsed = (name: string): boolean =>
    own.some((other) => other.name !== name && other.body.split(/[^\w$]+/).includes(name));
  const named = [...near, ...own].find(({ name }) => name === entry.name);
  const found = named ? [named] : near.filter((one) => one.arity === arity && !isUsed(one.name));
  const names = [...new Set(found.map(({ name }) => name))];
  if (names.length === 1) {
    return { ...plan, owner: found[0].owner, methods: [first, { ...entry, name: names[0] }] };
  }
  const misfit = names.length > 1
    ? `Any of ${names.join(", ")} could be the solution. Name it ${entry.name}`
    : `There is no class Solution with a method ${entry.name}, which takes ${
      count(arity, "argument")
    }`;
  return { ...plan, misfit };
}

export function planFor(signature: Signature, declarations: Declarations): Plan {
  const isFunction = !signature.methods && signature.decoder === undefined;
  return (isFunction ? withFunction : withClass)(declaredPlan(signature), declarations);
}

/** Whether any argument or answer has this shape. */
export function uses({ methods }: Plan, ...shapes: string[]): boolean {
  return methods.some(({ params, result }) => [...params, result].some((s) => shapes.includes(s)));
}

/** Which of LeetCode's three classes called `Node` the problem has, if any. */
export function nodeShapeOf(plan: Plan): string | undefined {
  return ["graph", "random-linked", "n-ary"].find((shape) => uses(plan, shape));
}
