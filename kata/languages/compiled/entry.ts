/** Finds what to call in a C++ or Java file, even under another name than the problem's. */
import type { Signature } from "@shared/authoring/call.ts";
import { count } from "@shared/authoring/text/text.ts";
import { type Plan, planOf } from "../calling/plan.ts";
import { type Declarations, declarationsOf } from "./declarations.ts";

export interface FittedPlan extends Plan {
  /** Why the file has nothing to call. The compiler speaks first, since a syntax error may be the cause. */
  misfit?: string;
}

function withClass(plan: Plan, { classes, functions }: Declarations): FittedPlan {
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
function withFunction(plan: Plan, { classes, functions }: Declarations): FittedPlan {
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

export function planFor(signature: Signature, source: string): FittedPlan {
  const plan = planOf(signature);
  return (plan.kind === "function" ? withFunction : withClass)(plan, declarationsOf(source));
}
