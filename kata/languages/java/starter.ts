/** The source of a new attempt, as LeetCode lays it out. */
import type { TypedSignature } from "@shared/authoring/call.ts";
import type { ValueType } from "@shared/authoring/declaration/value_type.ts";
import { declaredPlan, type PlannedMethod } from "../compiled/plan.ts";
import { heading, legalName, NODE_TYPES, nodeShapesOf, noteFor } from "../compiled/starter.ts";

const TYPE_NAMES: Record<string, string> = { ...NODE_TYPES, string: "String" };
const BOXED: Record<string, string> = {
  int: "Integer",
  long: "Long",
  double: "Double",
  char: "Character",
  boolean: "Boolean",
};

const STUB = 'throw new UnsupportedOperationException("To do");';
const PROGRAM = `import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        ${STUB}
    }
}
`;

export function typeName(type: ValueType): string {
  if (typeof type === "string") return TYPE_NAMES[type] ?? type;
  const item = typeName(type.list);
  return type.javaList ? `List<${BOXED[item] ?? item}>` : `${item}[]`;
}

function nodeClass(shape: string): string {
  const file = new URL(`harness/nodes/${shape}/${NODE_TYPES[shape]}.java`, import.meta.url);
  return Deno.readTextFileSync(file).replace(/^[^]*?public /, "");
}

function declarationOf({ name, names, types }: PlannedMethod, isConstructor: boolean): string {
  const params = types.params.map((type, i) => `${typeName(type)} ${legalName(names[i])}`);
  return `public ${isConstructor ? "" : `${typeName(types.result)} `}${name}(${params.join(", ")})`;
}

export function starterOf(signature: TypedSignature): string {
  if (signature.params[0] === "text") return PROGRAM;
  const plan = declaredPlan(signature);
  const methods = plan.methods.map((method, i) =>
    `    ${declarationOf(method, i === 0)} {\n${noteFor(plan)}        ${STUB}\n    }\n`
  ).slice(plan.isClass ? 0 : 1);
  // The judge imports this already, but an editor does not know that.
  return "import java.util.*;\n\n" + heading(signature, nodeShapesOf(plan).map(nodeClass)) +
    `class ${plan.owner} {\n${methods.join("\n")}}\n`;
}
