/** How C++ writes types and starters. */
import type { ValueType } from "@shared/authoring/declaration/value_type.ts";
import { legalName, NODE_TYPES } from "../compiled/names.ts";
import type { PlannedMethod } from "../compiled/plan.ts";
import type { StarterSyntax } from "../starter.ts";

const TYPE_NAMES: Record<string, string> = { long: "long long", boolean: "bool" };

const STUB = 'throw logic_error("To do");';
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

export function declarationOf(
  { name, names, types }: PlannedMethod,
  isConstructor: boolean,
): string {
  const params = types.params.map((type, i) =>
    `${typeName(type)}${typeof type === "object" ? "&" : ""} ${legalName(names[i])}`
  );
  return `${isConstructor ? "" : `${typeName(types.result)} `}${name}(${params.join(", ")})`;
}

export const STARTER: StarterSyntax = {
  program: PROGRAM,
  comment: "//",
  imports: () => PREAMBLE,
  nodeClass: (shape) =>
    Deno.readTextFileSync(new URL(`harness/nodes/${shape}.hpp`, import.meta.url)),
  method: (method, isConstructor, note) =>
    `    ${declarationOf(method, isConstructor)} {\n${note}        ${STUB}\n    }\n`,
  classOf: (name, methods) => `class ${name} {\npublic:\n${methods}};\n`,
};
