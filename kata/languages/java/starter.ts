/** How Java writes a starter. */
import type { ValueType } from "@shared/authoring/declaration/value_type.ts";
import { NODE_CLASSES, type NodeClass } from "../calling/nodes.ts";
import { legalName } from "../compiled/names.ts";
import type { StarterSyntax } from "../starter.ts";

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
  if (type === "string") return "String";
  if (typeof type === "string") return NODE_CLASSES[type]?.name ?? type;
  const item = typeName(type.list);
  return type.javaList ? `List<${BOXED[item] ?? item}>` : `${item}[]`;
}

export function nodeClass({ name, links, hasList }: NodeClass): string {
  const [type, empty] = hasList ? [`List<${name}>`, " = new ArrayList<>()"] : [name, ""];
  const each = (text: (link: string) => string): string => links.map(text).join("");
  const assignments = `this.val = val;${each((link) => ` this.${link} = ${link};`)}`;
  return `class ${name} {
    int val;${each((link) => `\n    ${type} ${link}${empty};`)}
    ${name}() {}
    ${name}(int val) { this.val = val; }
    ${name}(int val${each((link) => `, ${type} ${link}`)}) { ${assignments} }
}
`;
}

export const STARTER: StarterSyntax = {
  program: PROGRAM,
  comment: "//",
  imports: () => "import java.util.*;\n\n",
  nodeClass,
  method({ name, names, types }, isConstructor, note) {
    const params = types.params.map((type, i) => `${typeName(type)} ${legalName(names[i])}`);
    const result = isConstructor ? "" : `${typeName(types.result)} `;
    return `    public ${result}${name}(${params.join(", ")}) {\n${note}        ${STUB}\n    }\n`;
  },
  classOf: (name, methods) => `class ${name} {\n${methods}}\n`,
};
