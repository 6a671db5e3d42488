/**
 * Merges a solution and its helper files into one text. A bundler would drop their comments and
 * types, so this edits the text itself: it takes out the imports, and renames what would clash.
 */
import { basename } from "@std/path";
import { oneLine } from "@shared/authoring/text.ts";
import { shown } from "../../../system/paths.ts";
import { type Binding, isWiring, Names } from "./names.ts";
import { LinkError, refuse, type Sources } from "./sources.ts";
import { type Edit, edited, modifierOf, removing, replacing, ts } from "./syntax.ts";

/** Something of `shared/` that the merged code uses under the name `local`. */
export type Need = Binding & { local: string };

export interface Linked {
  /** TypeScript with no imports, in which the entry has its proper name. */
  code: string;
  needs: Need[];
  /** Whether the solution exported its entry by name, as a module does. */
  isModule: boolean;
}

export interface Target {
  /** Keep `export`, and put it on the entry. */
  exports?: boolean;
  /** Names that the code must not declare. */
  reserved?: string[];
  /** Whether the surroundings declare this one, so that the code should neither declare nor need it. */
  provides?(binding: Binding): boolean;
}

function renaming(use: ts.Node, text: string): Edit {
  const { parent } = use;
  const isKeyToo = ts.isShorthandPropertyAssignment(parent) ||
    (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent) &&
      !parent.propertyName && !parent.dotDotDotToken);
  return replacing(use, isKeyToo && parent.name === use ? `${use.getText()}: ${text}` : text);
}

/** The statement that declares a binding, if it declares nothing else. */
function statementOf({ node }: Binding): ts.Node | undefined {
  if (!node || !ts.isVariableDeclaration(node)) {
    return node && ts.isSourceFile(node.parent) ? node : undefined;
  }
  const list = node.parent as ts.VariableDeclarationList;
  return list.declarations.length === 1 && ts.isSourceFile(list.parent.parent)
    ? list.parent
    : undefined;
}

/** Makes a statement a plain declaration. `name` is for one that `export default` left nameless. */
function declaring(statement: ts.Statement, name: string | undefined, keepExport: boolean): Edit[] {
  if (isWiring(statement)) return [removing(statement)];
  if (ts.isExportAssignment(statement)) {
    if (!name) return [removing(statement)];
    const start = `${keepExport ? "export " : ""}const ${name} = `;
    return [[statement.getStart(), statement.expression.getStart(), start]];
  }
  const isDefault = modifierOf(statement, ts.SyntaxKind.DefaultKeyword);
  const word = keepExport ? undefined : modifierOf(statement, ts.SyntaxKind.ExportKeyword);
  const edits = [isDefault, word].flatMap((node) => node ? [removing(node)] : []);
  if (!isDefault || (statement as ts.DeclarationStatement).name) return edits;
  if (!name) return [removing(statement)];
  const keyword = statement.getChildren().findLast((child) =>
    /^(class|function|\*)$/.test(child.getText())
  )!;
  return [...edits, replacing(keyword, `${keyword.getText()} ${name}`)];
}

/** Whether a list such as `export { a, b }` exports what this statement declares. */
function isListed(statement: ts.Node, { wish }: Binding): boolean {
  return statement.getSourceFile().statements.some((other) =>
    ts.isExportAssignment(other)
      ? other.expression.getText() === wish
      : ts.isExportDeclaration(other) &&
        !other.moduleSpecifier && (other.exportClause as ts.NamedExports).elements
        .some(({ propertyName, name }) => (propertyName ?? name).text.replace(/\$$/, "") === wish)
  );
}

function isOpenEnded(node: ts.Statement): boolean {
  const endsInValue = ts.isVariableStatement(node) || ts.isExpressionStatement(node) ||
    ts.isExportAssignment(node);
  return endsInValue && !isWiring(node) && !node.getText().endsWith(";");
}

/** Puts `export` on a declaration. Every overload needs the word, if one has it. */
function exporting(statement: ts.Node, { uses }: Binding): Edit[] {
  const overloads = uses.map(({ parent }) => parent).filter(ts.isFunctionDeclaration);
  return [...new Set([statement, ...overloads])].map((node) => node.getFirstToken()!)
    .filter((first) => first.getText() !== "export")
    .map((first) => replacing(first, `export ${first.getText()}`));
}

/** The last statement, where the entry needs one to be found under its proper name. */
function offering(binding: Binding, local: string, name: string, exports: boolean): string {
  if (local !== name) {
    return exports ? `export { ${local} as ${name} };` : `var ${name} = ${local};`;
  }
  const hasWord = binding.node &&
    ts.getCombinedModifierFlags(binding.node as ts.Declaration) & ts.ModifierFlags.Export;
  return exports && !hasWord && !statementOf(binding) ? `export { ${name} };` : "";
}

export function link(sources: Sources, entryName: string, target: Target): Linked {
  const { exports = false, reserved = [], provides } = target;
  const { own } = sources, names = new Names(sources), solution = own.at(-1)!;
  for (const node of names.missing) {
    const source = own.find(({ tree }) => tree === node.getSourceFile())!;
    refuse(source, node, `uses ${node.text}, which the file that it imports does not export.`);
  }
  const entry = names.entry(entryName);
  if (!entry) throw new LinkError(`${shown(solution.path)} does not declare ${entryName}.`);

  const all = [...names.bindings.values()];
  const provided = all.filter((binding) => binding !== entry.binding && provides?.(binding));
  const fixed = new Map(provided.map((binding) => [binding, binding.wish]));
  if (entry.binding.wish === entryName) fixed.set(entry.binding, entryName);
  const chosen = names.choose(fixed, [...reserved, entryName]);

  function* editsOf(tree: ts.SourceFile): Iterable<Edit> {
    const isHere = (node?: ts.Node): node is ts.Node => node?.getSourceFile() === tree;
    for (const [binding, name] of chosen) {
      for (const use of binding.uses) {
        if (isHere(use) && use.getText() !== name) yield renaming(use, name);
      }
      const statement = statementOf(binding), isEntry = name === entryName;
      if (!isHere(statement)) continue;
      if (provided.includes(binding)) yield removing(statement);
      // A helper keeps its export too, since only then may it go unused.
      if (exports && (isEntry || isListed(statement, binding))) {
        yield* exporting(statement, binding);
      }
      if (
        isEntry && ts.isExportAssignment(statement) &&
        ts.isObjectLiteralExpression(statement.expression)
      ) {
        yield [statement.expression.end, statement.expression.end, `.${entryName}`];
      }
      // A script's `const` is no property of the global object, where a judge may look.
      if (!exports && isEntry && ts.isVariableStatement(statement)) {
        yield replacing(statement.declarationList.getFirstToken()!, "var");
      }
    }
    for (const [use, members] of names.namespaces) {
      const fields = [...members].map(([key, binding]) =>
        `${JSON.stringify(key)}: ${chosen.get(binding)}`
      );
      if (isHere(use)) yield renaming(use, `({ ${fields.join(", ")} })`);
    }
    for (const statement of tree.statements) {
      yield* declaring(statement, chosen.get(names.bindings.get(statement)!), exports);
      // Without its semicolon, it could run on into the next file.
      if (isOpenEnded(statement)) yield [statement.end, statement.end, ";"];
    }
  }

  const parts = own.map(({ path, tree }) => {
    const code = edited(tree.text, [...editsOf(tree)]).trim();
    return code && own.length > 1 ? `// ${oneLine(basename(path), 80)}\n\n${code}` : code;
  });
  if (names.undeclared.size > 0) parts.unshift(`var ${[...names.undeclared].join(", ")};`);
  parts.push(offering(entry.binding, chosen.get(entry.binding)!, entryName, exports));
  return {
    code: `${parts.filter(Boolean).join("\n\n")}\n`,
    needs: all.filter((binding) => binding.from && !provided.includes(binding))
      .map((binding) => ({ ...binding, local: chosen.get(binding)! })),
    isModule: entry.isExported && !solution.isCommonJs,
  };
}
