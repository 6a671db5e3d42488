/** The source of a new attempt, as LeetCode lays it out. */
import type { TypedSignature } from "@shared/authoring/call.ts";
import type { ValueType } from "@shared/authoring/declaration/value_type.ts";
import { declaredPlan, type PlannedMethod } from "../compiled/plan.ts";
import { heading, legalName, NODE_TYPES, nodeShapesOf, noteFor } from "../compiled/starter.ts";

const TYPE_NAMES: Record<string, string> = { long: "long long", boolean: "bool" };

const STUB = 'throw logic_error("To do");';
/** The judge has these already, but an editor does not know that. */
const PREAMBLE = "#include <bits/stdc++.h>\nusing namespace std;\n\n";
const PROGRAM = `${PREAMBLE}int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    ${STUB}
}
`;

export function typeName(type: ValueType): string {
  if (typeof type === "object") return `vector<${typeName(type.list)}>`;
  return type in NODE_TYPES ? `${NODE_TYPES[type]}*` : TYPE_NAMES[type] ?? type;
}

/** The definition of the node class that has this shape. */
export function nodeClass(shape: string): string {
  return Deno.readTextFileSync(new URL(`harness/nodes/${shape}.hpp`, import.meta.url));
}

export function declarationOf(
  { name, names, types }: PlannedMethod,
  isConstructor: boolean,
): string {
  const params = types.params.map((type, i) =>
    `${typeName(type)}${typeof type === "object" ? "&" : ""} ${legalName(names[i])}`
  );
  return `${isConstructor ? "" : `${typeName(types.result)} `}${name}(${params.join(", ")})`;
}

export function starterOf(signature: TypedSignature): string {
  if (signature.params[0] === "text") return PROGRAM;
  const plan = declaredPlan(signature);
  const methods = plan.methods.map((method, i) =>
    `    ${declarationOf(method, i === 0)} {\n${noteFor(plan)}        ${STUB}\n    }\n`
  ).slice(plan.isClass ? 0 : 1);
  return PREAMBLE + heading(signature, nodeShapesOf(plan).map(nodeClass)) +
    `class ${plan.owner} {\npublic:\n${methods.join("\n")}};\n`;
}
