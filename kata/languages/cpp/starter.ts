/** How C++ writes types and starters. */
import type { ValueType } from "@shared/authoring/declaration/value_type.ts";
import { NODE_CLASSES, type NodeClass } from "../calling/nodes.ts";
import type { PlannedMethod } from "../calling/plan.ts";
import { legalName } from "../compiled/names.ts";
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
  return type in NODE_CLASSES ? `${NODE_CLASSES[type].name}*` : TYPE_NAMES[type] ?? type;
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

export function nodeClass({ name, links, hasList }: NodeClass): string {
  const [type, empty] = hasList ? [`vector<${name}*>`, "{}"] : [`${name}*`, "nullptr"];
  const each = (text: (link: string) => string): string => links.map(text).join("");
  return `struct ${name} {
    int val;${each((link) => `\n    ${type} ${link};`)}
    ${name}(int val = 0${each((link) => `, ${type} ${link} = ${empty}`)})
        : val(val)${each((link) => `, ${link}(${link})`)} {}
};
`;
}

export const STARTER: StarterSyntax = {
  program: PROGRAM,
  comment: "//",
  imports: () => PREAMBLE,
  nodeClass,
  method: (method, isConstructor, note) =>
    `    ${declarationOf(method, isConstructor)} {\n${note}        ${STUB}\n    }\n`,
  classOf: (name, methods) => `class ${name} {\npublic:\n${methods}};\n`,
};
