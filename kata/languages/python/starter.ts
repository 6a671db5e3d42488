/** How Python writes a starter. */
import type { ValueType } from "@shared/authoring/declaration/value_type.ts";
import { NODE_CLASSES } from "../calling/nodes.ts";
import type { StarterSyntax } from "../starter.ts";

const KEYWORDS = new Set(
  ("False None True and as assert async await break class continue def del elif else except " +
    "finally for from global if import in is lambda nonlocal not or pass raise return self try " +
    "while with yield").split(" "),
);

const TYPE_NAMES: Record<string, string> = {
  int: "int",
  long: "int",
  double: "float",
  char: "str",
  string: "str",
  boolean: "bool",
  void: "None",
  "tree-node": "'TreeNode'",
};

const PROGRAM = `import sys


def main() -> None:
    words = sys.stdin.read().split()
    raise NotImplementedError("To do")


main()
`;

/** Node classes are quoted, so that the file loads outside the judge too. */
function typeName(type: ValueType): string {
  if (typeof type === "object") return `List[${typeName(type.list)}]`;
  return TYPE_NAMES[type] ?? `Optional['${NODE_CLASSES[type].name}']`;
}

export const STARTER: StarterSyntax = {
  program: PROGRAM,
  comment: "#",
  imports(code) {
    const generics = ["List", "Optional"].filter((name) => code.includes(`${name}[`));
    return generics.length > 0 ? `from typing import ${generics.join(", ")}\n\n\n` : "";
  },
  nodeClass({ name, links }) {
    const params = links.map((link) => `, ${link}=None`).join("");
    const fields = ["val", ...links].map((field) => `        self.${field} = ${field}\n`).join("");
    return `class ${name}:\n    def __init__(self, val=0${params}):\n${fields}`;
  },
  method({ name, names, types }, isConstructor, note) {
    const params = types.params.map((type, i) => {
      const legal = names[i].replaceAll("$", "_");
      return `, ${legal}${KEYWORDS.has(legal) ? "_" : ""}: ${typeName(type)}`;
    }).join("");
    const head = isConstructor
      ? `__init__(self${params})`
      : `${name}(self${params}) -> ${typeName(types.result)}`;
    return `    def ${head}:\n${note}        raise NotImplementedError("To do")\n`;
  },
  classOf: (name, methods) => `class ${name}:\n${methods}`,
};
