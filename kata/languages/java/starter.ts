/** How Java writes a starter. */
import type { ValueType } from "@shared/authoring/declaration/value_type.ts";
import { legalName, NODE_TYPES } from "../compiled/names.ts";
import type { StarterSyntax } from "../starter.ts";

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

function typeName(type: ValueType): string {
  if (typeof type === "string") return TYPE_NAMES[type] ?? type;
  const item = typeName(type.list);
  return type.javaList ? `List<${BOXED[item] ?? item}>` : `${item}[]`;
}

export const STARTER: StarterSyntax = {
  program: PROGRAM,
  comment: "//",
  imports: () => "import java.util.*;\n\n",
  nodeClass(shape) {
    const file = new URL(`harness/nodes/${shape}/${NODE_TYPES[shape]}.java`, import.meta.url);
    return Deno.readTextFileSync(file).replace(/^[^]*?public /, "");
  },
  method({ name, names, types }, isConstructor, note) {
    const params = types.params.map((type, i) => `${typeName(type)} ${legalName(names[i])}`);
    const result = isConstructor ? "" : `${typeName(types.result)} `;
    return `    public ${result}${name}(${params.join(", ")}) {\n${note}        ${STUB}\n    }\n`;
  },
  classOf: (name, methods) => `class ${name} {\n${methods}}\n`,
};
