/** The source of a new attempt, as `deno fmt` would lay it out. */
import { type Signature, stepSignature } from "../call.ts";
import { nodeClassOf } from "./node_classes.ts";
import { type Shape, typeName } from "./shape.ts";

const WIDTH = 100;

function member(
  head: string,
  names: string[],
  shapes: Shape[],
  tail: string,
  indent: string,
): string {
  const params = names.map((name, i) => `${name}: ${typeName(shapes[i])}`);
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

function functionText({ entry, params, result, changes }: Signature, names: string[]): string {
  const passed = params.at(-1) === "cycle-at" ? names.slice(0, -1) : names;
  const returns = `: ${typeName(changes === undefined ? result : "void")}`;
  return member(`export function ${entry}`, passed, params, returns, "");
}

/** `names` has the arguments of the function or constructor, and `methodNames` of each method. */
export function starterOf(
  signature: Signature,
  doc: string | undefined,
  names: string[],
  methodNames: Record<string, string[]> = {},
): string {
  const { entry, params, methods, decoder } = signature;
  const code = methods
    ? `export class ${entry} {\n${
      [
        member("constructor", names, params, "", "  "),
        ...Object.entries(methods).map(([name, { params, result }]) =>
          member(name, methodNames[name], params, `: ${typeName(result)}`, "  ")
        ),
      ].join("\n")
    }}\n`
    : decoder === undefined
    ? functionText(signature, names)
    : [stepSignature(signature, "encode"), stepSignature(signature, "decode")]
      .map((half) => functionText(half, half.names)).join("\n");
  const nodeClass = nodeClassOf(signature);
  const nodes = [
    ...["ListNode", "TreeNode"].filter((name) => code.includes(`${name} | null`)),
    ...nodeClass ? [`${nodeClass.name} as _Node`] : [],
  ].sort();
  const imports = nodes.length > 0
    ? `import { ${nodes.join(", ")} } from "@shared/nodes.ts";\n\n`
    : "";
  return imports + comment(doc) + code;
}
