/** Finds what works in Deno, and so passes the judge, but is missing where an export will run. */
import { shown } from "../../../system/paths.ts";
import type { Sources } from "./sources.ts";
import { isInType, lineOf, nodesIn, ts } from "./syntax.ts";

/** The first Node that has each recent part of the language, by TypeScript's name for that part. */
const SINCE: [part: RegExp, node: number][] = [
  [/es2024\.(collection|object|promise)/, 22], // groupBy, withResolvers
  [/es2025\.(collection|iterator)|esnext\.array/, 22], // Set's union, iterator helpers, fromAsync
  [/es2025|esnext/, Infinity],
];

/** For a value whose type is unknown, as in plain JavaScript, only the method's name can tell. */
const BY_NAME: [call: RegExp, node: number][] = [
  [/\.(getOrInsert(Computed)?|sumPrecise)$|^Iterator\.(concat|zip\w*)$/, Infinity],
  [/\.(union|intersection|(symmetricD|d)ifference|is(Sub|Super)setOf|isDisjointFrom)$/, 22],
  [/\.((keys|values|entries)\(\)|matchAll\([^()]*\))\s*\??\.(?!next$|return$)\w+$/, 22],
];

function since(text: string, table: [RegExp, number][]): number {
  return table.find(([pattern]) => pattern.test(text))?.[1] ?? 0;
}

/** One line for each use of something that this version of Node lacks. */
export function newerCalls(
  { own, withBuiltIns }: Sources,
  version: number,
  place: string,
): string[] {
  const program = withBuiltIns(), checker = program.getTypeChecker();
  const members = new Set(
    own.flatMap(({ tree }) => nodesIn(tree)).flatMap((node) => {
      if (ts.isClassElement(node) || ts.isObjectLiteralElement(node)) return node.name?.getText();
      const isAssigned = ts.isBinaryExpression(node) && node.operatorToken.getText() === "=";
      return isAssigned && ts.isPropertyAccessExpression(node.left) ? node.left.name.text : [];
    }),
  );

  function firstNodeWith(name: ts.Identifier): number {
    const declarations = checker.getSymbolAtLocation(name)?.declarations ?? [];
    if (declarations.length > 0) {
      const files = declarations.map((declaration) => declaration.getSourceFile());
      if (!files.every((file) => program.isSourceFileDefaultLibrary(file))) return 0;
      return Math.min(...files.map(({ fileName }) => since(fileName.split("/").pop()!, SINCE)));
    }
    const { parent } = name;
    if (!ts.isPropertyAccessExpression(parent)) return 0;
    if (parent.name !== name) return name.text === "Deno" ? Infinity : 0;
    const isCalled = ts.isCallExpression(parent.parent) && parent.parent.expression === parent;
    return isCalled && !members.has(name.text) ? since(parent.getText(), BY_NAME) : 0;
  }

  return own.flatMap(({ path, tree }) => {
    const found = nodesIn(tree).filter(ts.isIdentifier)
      .filter((name) => !isInType(name) && firstNodeWith(name) > version)
      .sort((a, b) => a.pos - b.pos);
    return [
      ...new Set(
        found.map((name) =>
          `${shown(path)}:${
            lineOf(name)
          } uses ${name.text}, which ${place} lacks, so it will throw there.`
        ),
      ),
    ];
  });
}
