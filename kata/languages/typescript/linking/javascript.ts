/** Takes the types out of merged code, and keeps its comments and paragraphs. */
import { type Edit, edited, modifierOf, nodesIn, parse, removing, ts } from "./syntax.ts";

/** The compiler keeps a comment, and drops an empty line. */
const GAP = "//(gap)";
/** It keeps the last comment too if a statement follows, and adds no "use strict" to a module. */
const END = "export default 0;";

/** The compiler would drop these together with the comments above them. */
function isOnlyType(node: ts.Node): boolean {
  return ts.isTypeAliasDeclaration(node) || ts.isInterfaceDeclaration(node) ||
    (ts.isFunctionDeclaration(node) && !node.body) ||
    !!modifierOf(node, ts.SyntaxKind.DeclareKeyword);
}

export function withoutTypes(code: string): string {
  const edits = nodesIn(parse(code)).filter((node) =>
    (ts.isStatement(node) && !ts.isBlock(node)) || ts.isClassElement(node)
  ).flatMap((node): Edit[] => {
    const before = code.slice(node.pos, node.getStart());
    const marked: Edit = [node.pos, node.getStart(), before.replace(/\n\s*\n/g, `\n${GAP}\n`)];
    return [...(before ? [marked] : []), ...(isOnlyType(node) ? [removing(node)] : [])];
  });
  const { outputText } = ts.transpileModule(`${edited(code, edits)}\n${END}`, {
    compilerOptions: { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ESNext },
  });
  return outputText.replaceAll(GAP, "").trimEnd().slice(0, -END.length);
}
