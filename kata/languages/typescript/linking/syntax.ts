/** TypeScript's own compiler, which knows what each name means. Only `export` and `submit` load it. */
// deno-lint-ignore no-import-prefix -- Named here, so that no other verb downloads it.
import ts from "npm:typescript@6.0.3";

export { ts };

/** Replaces the text from `start` up to `end`. */
export type Edit = [start: number, end: number, text: string];

/** As TypeScript, whatever the file's ending, since the two languages are merged into one text. */
export function parse(text: string, name: string = "solution.ts"): ts.SourceFile {
  return ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true, ts.ScriptKind.TS);
}

export function nodesIn(root: ts.Node): ts.Node[] {
  const nodes = [root];
  for (const node of nodes) node.forEachChild((child) => void nodes.push(child));
  return nodes;
}

export function replacing(node: ts.Node, text: string): Edit {
  return [node.getStart(), node.end, text];
}

/** Removes a node and the space after it. Its comments stay. */
export function removing(node: ts.Node): Edit {
  const [space] = node.getSourceFile().text.slice(node.end).match(/^[ \t]*\n?/)!;
  return [node.getStart(), node.end + space.length, ""];
}

/** An edit that lies within another is dropped. */
export function edited(text: string, edits: Edit[]): string {
  let result = "", done = 0;
  for (const [start, end, part] of edits.toSorted((a, b) => a[0] - b[0] || b[1] - a[1])) {
    if (start < done) continue;
    result += text.slice(done, start) + part;
    done = end;
  }
  return result + text.slice(done);
}

export function modifierOf(node: ts.Node, kind: ts.SyntaxKind): ts.Node | undefined {
  return ts.canHaveModifiers(node)
    ? ts.getModifiers(node)?.find((modifier) => modifier.kind === kind)
    : undefined;
}

export function isInType(node: ts.Node): boolean {
  return !!ts.findAncestor(node, (outer) => ts.isTypeNode(outer) && ts.isPartOfTypeNode(outer));
}

export function lineOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}
