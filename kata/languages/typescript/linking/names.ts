/** What each name in a solution's files means, and what it is called once they share one scope. */
import { basename } from "@std/path";
import { PRELOADED } from "../sources.ts";
import type { Source, Sources } from "./sources.ts";
import { isInType, nodesIn, ts } from "./syntax.ts";

/** Something that is declared at the top of a file, or comes from `shared/`. */
export interface Binding {
  /** What it would like to be called. */
  wish: string;
  /** The learner's declaration of it. */
  node?: ts.Node;
  /** Or else the module that exports it as `wish`. */
  from?: string;
  /** Whether the solution takes it for granted, as it can on LeetCode. */
  isPreloaded?: boolean;
  isValue: boolean;
  /** Where it is used or declared. For `helpers.name`, that is the whole expression. */
  uses: ts.Node[];
}

const isModule = (symbol: ts.Symbol): boolean => !!symbol.declarations?.some(ts.isSourceFile);

/** Whether it only says, with `declare`, what exists elsewhere. */
const isAmbient = (node: ts.Node): boolean =>
  !!(ts.getCombinedModifierFlags(node as ts.Declaration) & ts.ModifierFlags.Ambient);

/** Whether an identifier is looked up in a scope, unlike a property's name or a label. */
function isVariable(node: ts.Identifier): boolean {
  const parent = node.parent as ts.Node & Record<string, unknown>;
  if ([parent.propertyName, parent.label].includes(node)) return false;
  if (ts.isQualifiedName(parent)) return parent.left === node;
  const isMember = ts.isPropertyAccessExpression(parent) || ts.isPropertyAssignment(parent) ||
    ts.isClassElement(parent) || ts.isTypeElement(parent) || ts.isEnumMember(parent) ||
    ts.isNamedTupleMember(parent) || ts.isMetaProperty(parent);
  return !isMember || parent.name !== node;
}

function isAssigned(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isArrayLiteralExpression(parent)) return isAssigned(parent);
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent)) {
    return parent.initializer === node;
  }
  return ts.isBinaryExpression(parent) && parent.left === node &&
    parent.operatorToken.getText() === "=";
}

/** Whether this declares a name for the whole file, as a `var` in a block does too. */
function isTopLevel(declaration: ts.Node): boolean {
  const outer = ts.isBindingElement(declaration)
    ? ts.walkUpBindingElementsAndPatterns(declaration)
    : declaration;
  if (!ts.isVariableDeclaration(outer)) return ts.isSourceFile(outer.parent);
  if (!ts.isVariableDeclarationList(outer.parent)) return false;
  const statement = outer.parent.parent;
  return outer.parent.flags & ts.NodeFlags.BlockScoped
    ? ts.isVariableStatement(statement) && ts.isSourceFile(statement.parent)
    : !ts.findAncestor(statement, (node) => ts.isFunctionLike(node) || ts.isModuleBlock(node));
}

export class Names {
  readonly bindings = new Map<unknown, Binding>();
  /** A whole module that is used as a value, and what it exports. */
  readonly namespaces = new Map<ts.Node, Map<string, Binding>>();
  /** Imported names that their file does not export. */
  readonly missing: ts.Identifier[] = [];
  /** Variables that are assigned and never declared, which only a script allows. */
  readonly undeclared = new Set<string>();
  readonly #checker: ts.TypeChecker;
  readonly #own: Source[];
  readonly #globals = new Set<string>();
  readonly #inner = new Map<ts.SourceFile, Set<string>>();

  constructor({ own, program }: Sources) {
    this.#checker = program.getTypeChecker();
    this.#own = own;
    for (const { tree } of own.toReversed()) {
      this.#inner.set(tree, new Set());
      const code = tree.statements.filter((node) => !isWiring(node));
      for (const node of code.flatMap(nodesIn)) {
        if (ts.isIdentifier(node) && isVariable(node)) this.#note(node);
      }
    }
  }

  #isOwn(node: ts.Node): boolean {
    return this.#own.some(({ tree }) => tree === node.getSourceFile());
  }

  /** Follows imports and re-exports, as far as the learner's files go. */
  #origin(symbol: ts.Symbol | undefined): ts.Symbol | undefined {
    for (const seen = new Set(); symbol && !seen.has(symbol);) {
      seen.add(symbol);
      const [node] = symbol.declarations ?? [];
      if (!(symbol.flags & ts.SymbolFlags.Alias) || !node || !this.#isOwn(node)) return symbol;
      // What `module.exports = { a, b }` gives is the whole module.
      const file = ts.isImportClause(node) &&
        this.#checker.getSymbolAtLocation(node.parent.moduleSpecifier);
      symbol = this.#checker.getImmediateAliasedSymbol(symbol) ?? (file || undefined);
    }
  }

  #binding(key: unknown, fresh: Omit<Binding, "uses" | "isValue">): Binding {
    return this.bindings.getOrInsert(key, { ...fresh, isValue: false, uses: [] });
  }

  #bindingOf(symbol: ts.Symbol, localName: string): Binding {
    const [node] = symbol.declarations!;
    if (!this.#isOwn(node)) {
      const from = `@shared/${basename(node.getSourceFile().fileName, ".ts")}`;
      return this.#binding(`${from} ${symbol.name}`, { from, wish: symbol.name });
    }
    const name = ts.isExportAssignment(node) ? undefined : (node as ts.NamedDeclaration).name;
    return this.#binding(node, { node, wish: name?.getText().replace(/\$$/, "") || localName });
  }

  #exportsOf(module: ts.Symbol): Map<string, ts.Symbol | undefined> {
    const all = this.#checker.getExportsOfModule(module);
    return new Map(all.map((symbol) => [symbol.name, this.#origin(symbol)]));
  }

  #note(node: ts.Identifier): void {
    const isShorthand = ts.isShorthandPropertyAssignment(node.parent) && node.parent.name === node;
    const local = isShorthand
      ? this.#checker.getShorthandAssignmentValueSymbol(node.parent)
      : this.#checker.getSymbolAtLocation(node);
    const declaration = local?.declarations?.find((one) => this.#isOwn(one));
    if (!declaration || isAmbient(declaration)) return this.#noteGlobal(node);
    if (!(local!.flags & ts.SymbolFlags.Alias) && !isTopLevel(declaration)) {
      return void this.#inner.get(node.getSourceFile())!.add(node.text);
    }
    let symbol = this.#origin(local), use: ts.Node = node, name = node.text;
    while (symbol && isModule(symbol)) {
      const { parent } = use;
      if (!ts.isPropertyAccessExpression(parent) && !ts.isQualifiedName(parent)) {
        return this.#noteNamespace(use, symbol);
      }
      name = (ts.isQualifiedName(parent) ? parent.right : parent.name).text;
      [symbol, use] = [this.#exportsOf(symbol).get(name), parent];
    }
    if (!symbol?.declarations) return void this.missing.push(node);
    this.#use(this.#bindingOf(symbol, name === "default" ? node.text : name), use);
  }

  #noteGlobal(node: ts.Identifier): void {
    const from = PRELOADED.get(node.text), wish = node.text;
    if (isAssigned(node) && !(wish in globalThis)) this.undeclared.add(wish);
    if (!from) return void this.#globals.add(wish);
    const binding = this.#binding(`${from} ${wish}`, { from, wish });
    binding.isPreloaded = true;
    this.#use(binding, node);
  }

  #noteNamespace(use: ts.Node, module: ts.Symbol): void {
    const members = new Map<string, Binding>();
    for (const [name, symbol] of this.#exportsOf(module)) {
      const isValue = symbol && symbol.flags & (ts.SymbolFlags.Value | ts.SymbolFlags.Alias);
      if (!isValue || isModule(symbol)) continue;
      members.set(name, this.#bindingOf(symbol, "main"));
      members.get(name)!.isValue = true;
    }
    this.namespaces.set(use, members);
  }

  #use(binding: Binding, node: ts.Node): void {
    binding.uses.push(node);
    binding.isValue ||= !isInType(node);
  }

  /** The function or class that the judge calls, however the solution offers it. */
  entry(name: string): { binding: Binding; isExported: boolean } | undefined {
    const { tree } = this.#own.at(-1)!;
    const exported = this.#exportsOf(this.#checker.getSymbolAtLocation(tree)!);
    const plain = this.#checker.resolveName(name, tree, ts.SymbolFlags.Value, true);
    const symbol = exported.get(name) ?? this.#origin(plain) ?? exported.get("default");
    if (!symbol?.declarations || isModule(symbol)) return;
    const binding = this.#bindingOf(symbol, name);
    binding.isValue = true;
    return { binding, isExported: exported.has(name) };
  }

  /**
   * Gives each binding its wish where that is safe, and else a numbered name. `fixed` settles some
   * in advance, and no other may take one of `reserved`.
   */
  choose(fixed: Map<Binding, string>, reserved: string[]): Map<Binding, string> {
    const chosen = new Map(fixed);
    const taken = new Set([...this.#globals, ...reserved, ...fixed.values()]);
    const wishes = new Set([...this.bindings.values()].map(({ wish }) => wish));
    const whole = [...this.namespaces.keys()];
    for (const binding of this.bindings.values()) {
      // A use that is spelt anew must not be caught by a name of an inner scope.
      const isCaught = (name: string): boolean =>
        [...binding.uses, ...whole].some((use) =>
          use.getText() !== name && this.#inner.get(use.getSourceFile())!.has(name)
        );
      for (let n = 1; !chosen.has(binding); n++) {
        const name = binding.wish + (n > 1 ? n : "");
        if (taken.has(name) || (n > 1 && wishes.has(name)) || isCaught(name)) continue;
        taken.add(name);
        chosen.set(binding, name);
      }
    }
    return chosen;
  }
}

/** Whether a statement only connects a file to others, or to what is preloaded. */
export function isWiring(node: ts.Node): boolean {
  if (isAmbient(node)) return PRELOADED.has(node.getText().match(/declare \w+ (\w+)/)?.[1] ?? "");
  return ts.isImportDeclaration(node) || ts.isExportDeclaration(node) ||
    (ts.isExportAssignment(node) && ts.isIdentifier(node.expression));
}
