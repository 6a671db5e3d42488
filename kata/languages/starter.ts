/** The source of a new attempt in Python, C++ or Java, as LeetCode lays it out. */
import type { Signature } from "@shared/authoring/call.ts";
import type { NodeClass } from "./calling/nodes.ts";
import { nodeClassesOf, type PlannedMethod, planOf } from "./calling/plan.ts";

/** How a language writes a starter. */
export interface StarterSyntax {
  /** The starter of a contest problem. */
  program: string;
  /** What starts a comment. */
  comment: string;
  /** The imports that this code needs. The judge has them already, but an editor does not know that. */
  imports(code: string): string;
  /** Its definition. */
  nodeClass(type: NodeClass): string;
  /** `note` is a comment for the start of its body, as lines. */
  method(method: PlannedMethod, isConstructor: boolean, note: string): string;
  classOf(name: string, methods: string): string;
}

/** The comment above a starter's entry, as lines. What it says of `@shared/` is only for TypeScript. */
function docLines({ doc = "" }: Signature): string[] {
  return doc.split(/\r\n?|\n/)
    .map((line) => line.split(/(?<=\.) /).filter((part) => !part.includes("@shared/")).join(" "))
    .filter(Boolean);
}

export function starterOf(syntax: StarterSyntax, signature: Signature): string {
  if (signature.params[0] === "text") return syntax.program;
  // In C++, a backslash at the end of a comment would join the next line to it.
  const commented = (text: string): string =>
    text.trimEnd().split("\n")
      .map((line) => `${syntax.comment} ${line.replace(/\\+$/, "")}`.trimEnd() + "\n").join("");
  const plan = planOf(signature), changed = signature.names[plan.changes];
  const note = changed
    ? `        ${commented(`Change ${changed} in place, and return nothing.`)}`
    : "";
  const methods = plan.methods.map((method, i) => syntax.method(method, i === 0, note));
  const code = syntax.classOf(plan.owner!, methods.slice(plan.kind === "class" ? 0 : 1).join("\n"));
  const nodes = nodeClassesOf(plan)
    .map((type) => `${commented(`This class is there already:\n${syntax.nodeClass(type)}`)}\n`);
  return [syntax.imports(code), ...nodes, ...docLines(signature).map(commented), code].join("");
}

const NO_DECLARATION = /^\s*($|#|\/\/|(import|from|using|throw|raise) )/;

/** One of these starters without its imports, comments and bodies, as a statement shows it. */
export function declarationsIn(starter: string): string {
  return starter.split("\n").filter((line) => !NO_DECLARATION.test(line)).join("\n")
    .replace(/ \{\n\s*\}/g, ";").replace(/^ +def .*:$/gm, "$& ...").replace(/'(\w*Node)'/g, "$1");
}
