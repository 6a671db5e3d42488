/** How Python writes a starter. */
import type { ValueType } from "@shared/authoring/declaration/value_type.ts";
import { LINKS } from "../../runners/node_table.ts";
import { NODE_TYPES } from "../compiled/names.ts";
import type { StarterSyntax } from "../starter.ts";

const KEYWORDS = new Set(
  ("False None True and as assert async await break class continue def del elif else except " +
    "finally for from global if import in is lambda nonlocal not or pass raise return self try " +
    "while with yield").split(" "),
);

/** Node classes are quoted, so that the file loads outside the judge too. */
const TYPE_NAMES: Record<ValueType & string, string> = {
  int: "int",
  long: "int",
  double: "float",
  char: "str",
  string: "str",
  boolean: "bool",
  void: "None",
  linked: "Optional['ListNode']",
  "list-node": "Optional['ListNode']",
  "cycle-at": "int",
  tree: "Optional['TreeNode']",
  "tree-node": "'TreeNode'",
  graph: "Optional['Node']",
  "random-linked": "Optional['Node']",
  "n-ary": "Optional['Node']",
};

const PROGRAM = `import sys


def main() -> None:
    words = sys.stdin.read().split()
    raise NotImplementedError("To do")


main()
`;

function typeName(type: ValueType): string {
  return typeof type === "string" ? TYPE_NAMES[type] : `List[${typeName(type.list)}]`;
}

export const STARTER: StarterSyntax = {
  program: PROGRAM,
  comment: "#",
  imports(code) {
    const generics = ["List", "Optional"].filter((name) => code.includes(`${name}[`));
    return generics.length > 0 ? `from typing import ${generics.join(", ")}\n\n\n` : "";
  },
  nodeClass(shape) {
    const params = LINKS[shape].map((link) => `, ${link}=None`).join("");
    const fields = ["val", ...LINKS[shape]].map((field) => `        self.${field} = ${field}\n`);
    return `class ${NODE_TYPES[shape]}:\n    def __init__(self, val=0${params}):\n${
      fields.join("")
    }`;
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
