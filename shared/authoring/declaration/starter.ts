/** The source of a new attempt, as `deno fmt` would lay it out. */
import { type Method, type Signature, stepSignature } from "../call.ts";
import { nodeClassOf } from "./node_classes.ts";
import { typeName } from "./shape.ts";

const WIDTH = 100;

function member(head: string, method: Method, indent: string): string {
  const tail = head === "constructor" ? "" : `: ${typeName(method.result)}`;
  const names = method.names.filter((_, i) => method.params[i] !== "cycle-at");
  const params = names.map((name, i) => `${name}: ${typeName(method.params[i])}`);
  const line = `${indent}${head}(${params.join(", ")})${tail} {`;
  const broken = params.map((param) => `${indent}  ${param},\n`).join("");
  const unused = names.length > 0
    ? [`${indent}  void [${names.join(", ")}]; // Delete this line: it only quiets the linter.`]
    : [];
  return [
    line.length <= WIDTH ? line : `${indent}${head}(\n${broken}${indent})${tail} {`,
    ...unused,
    `${indent}  throw new Error("To do");`,
    `${indent}}\n`,
  ].join("\n");
}

function comment(doc: string | undefined): string {
  const lines = doc?.replaceAll("*/", "* /").split("\n") ?? [];
  if (lines.length < 2) return lines.map((line) => `/** ${line} */\n`).join("");
  return `/**\n${lines.map((line) => ` * ${line}`.trimEnd()).join("\n")}\n */\n`;
}

function codeOf(signature: Signature): string {
  const { entry, methods, decoder } = signature;
  if (methods) {
    const members = Object.entries(methods).map(([name, method]) => member(name, method, "  "));
    members.unshift(member("constructor", signature, "  "));
    return `export class ${entry} {\n${members.join("\n")}}\n`;
  }
  const functions = decoder === undefined
    ? [signature]
    : [stepSignature(signature, "encode"), stepSignature(signature, "decode")];
  return functions.map((one) => member(`export function ${one.entry}`, one, "")).join("\n");
}

export function starterOf(signature: Signature): string {
  const code = codeOf(signature), nodeClass = nodeClassOf(signature);
  const nodes = [
    ...["ListNode", "TreeNode"].filter((name) => code.includes(`${name} | null`)),
    ...nodeClass ? [`${nodeClass.name} as _Node`] : [],
  ].sort();
  const imports = nodes.length > 0
    ? `import { ${nodes.join(", ")} } from "@shared/nodes.ts";\n\n`
    : "";
  return imports + comment(signature.doc) + code;
}
