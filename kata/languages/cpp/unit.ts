/** The C++ that is generated around a solution: what LeetCode preloads, and the call of its entry. */
import { leavesOf } from "@shared/authoring/declaration/shape.ts";
import { type Plan, preloadedNodes } from "../calling/plan.ts";
import { codeOf, declarationsOf } from "../compiled/declarations.ts";
import { nodeClass, typeName } from "./starter.ts";

/** The name that the learner's file has in every message of a compiler or a sanitizer. */
export const SOLUTION = "solution.cpp";

/** One line for each method, in the plan's order, after this many. */
export const LINES_BEFORE_CALLS = 3;

/** Defines `dispatch` of harness.hpp. */
export function callsOf({ kind, owner, methods, changes, keepsNodes }: Plan): string {
  const calls = methods.map(({ name, types, result }, i) => {
    const shape = kind === "pair" && i === 1 ? "encoded" : leavesOf(result)[0];
    const answering = `{"${shape}", ${changes}, ${keepsNodes}}`;
    const call = i > 0
      ? `${owner ? "kata_instance->" : "::"}${name}(KATA_ARGUMENTS)`
      : `void(kata_instance = new KataOwner(KATA_ARGUMENTS))`;
    const declared = types.params.map(typeName).join(", ");
    return `  if (method == ${i}) kata::call<${declared}>(${answering}, KATA_CALL(${call}));\n`;
  });
  return `using KataOwner = ${owner ?? "int"}; static KataOwner* kata_instance;
void kata::dispatch(int method) {
  if (method < 0) delete std::exchange(kata_instance, nullptr);
${calls.join("")}}
`;
}

/** The file to compile. It includes the solution, and "calls.hpp". `source` has the learner's headers too. */
export function unitOf(source: string, plan: Plan): string {
  const { classes } = declarationsOf(source);
  // Such as `#define int long long`, which must not reach the calls.
  const macros = codeOf(source).match(/(?<=^[ \t]*#[ \t]*define[ \t]+)\w+/gm) ?? [];
  return [
    "using namespace std;",
    ...preloadedNodes(plan).filter(({ name }) => !classes.includes(name)).map(nodeClass),
    "#define main kata_unused_main",
    `#include "${SOLUTION}"`,
    ...macros.map((name) => `#undef ${name}`),
    '#include "calls.hpp"\n',
  ].join("\n");
}
