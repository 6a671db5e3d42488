/** The source of a new attempt, as LeetCode lays it out. */
import { stepSignature, type TypedMethod, type TypedSignature } from "@shared/authoring/call.ts";
import { nodeClassOf } from "@shared/authoring/declaration/node_classes.ts";
import type { ValueType } from "@shared/authoring/declaration/value_type.ts";
import { docLines } from "../signature.ts";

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

/** The links that each class has besides `val`. */
const LINKS: Record<string, string[]> = {
  ListNode: ["next"],
  TreeNode: ["left", "right"],
  GraphNode: ["neighbors"],
  RandomListNode: ["next", "random"],
  NaryNode: ["children"],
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

function method(name: string, { names, types }: TypedMethod, note?: string): string {
  const params = types.params.flatMap((type, i) => {
    const legal = names[i].replaceAll("$", "_");
    const param = `${legal}${KEYWORDS.has(legal) ? "_" : ""}: ${typeName(type)}`;
    return type === "cycle-at" ? [] : [param];
  });
  const returns = name === "__init__" ? "" : ` -> ${typeName(types.result)}`;
  return `    def ${name}(${["self", ...params].join(", ")})${returns}:\n` +
    (note ? `        # ${note}\n` : "") + `        raise NotImplementedError("To do")\n`;
}

function classText(signature: TypedSignature): string {
  const { entry, methods, decoder, changes, names, types } = signature;
  if (methods) {
    const members = Object.entries({ __init__: signature, ...methods });
    return `class ${entry}:\n${members.map((member) => method(...member)).join("\n")}`;
  }
  if (decoder !== undefined) {
    const halves = [stepSignature(signature, "encode"), stepSignature(signature, "decode")];
    return `class Codec:\n${halves.map((half) => method(half.entry, half)).join("\n")}`;
  }
  if (changes === undefined) return `class Solution:\n${method(entry, signature)}`;
  const inPlace = { ...signature, types: { ...types, result: "void" as const } };
  const note = `Change ${names[changes]} in place, and return nothing.`;
  return `class Solution:\n${method(entry, inPlace, note)}`;
}

function nodeComment(name: string, links: string[]): string {
  const params = links.map((link) => `, ${link}=None`).join("");
  const fields = ["val", ...links].map((field) => `#         self.${field} = ${field}\n`).join("");
  return `# This class is there already:\n# class ${name}:\n` +
    `#     def __init__(self, val=0${params}):\n${fields}`;
}

export function starterOf(signature: TypedSignature): string {
  if (signature.params[0] === "text") return PROGRAM;
  const code = classText(signature), nodeClass = nodeClassOf(signature)?.name;
  const nodes = ["ListNode", "TreeNode"].filter((name) => new RegExp(`\\b${name}\\b`).test(code))
    .map((name) => nodeComment(name, LINKS[name]));
  if (nodeClass) nodes.push(nodeComment("Node", LINKS[nodeClass]));
  // The judge has these already, but an editor does not know that.
  const generics = ["List", "Optional"].filter((name) => code.includes(`${name}[`));
  const imports = generics.length > 0 ? `from typing import ${generics.join(", ")}\n\n\n` : "";
  const doc = docLines(signature).map((line) => `# ${line}\n`).join("");
  return imports + [...nodes, doc + code].join("\n");
}
