/** A copy of a solution that tells the recorder of each call, statement and return. */
import { SourceMap, stripTypeScriptTypes } from "node:module";
import type { Class, Function as FunctionNode, Position } from "acorn";
import {
  type AnyNode,
  childrenOf,
  namesIn,
  parse,
  type Span,
  spliced,
} from "@shared/authoring/loading/syntax.ts";
import type { Lines, Subscript, TraceLimits } from "../../trace.ts";
import { createRecorder } from "./recorder.ts";
import { contentsOf, plainText } from "./structures.ts";
import { subscriptsIn } from "./subscripts.ts";

const NO_STEP =
  /^(BlockStatement|EmptyStatement|FunctionDeclaration|TryStatement|(Do)?WhileStatement)$/;
const STATEMENT = /Statement$|^(Variable|Class)Declaration$/;
const LEAVE = "} catch (__error) { throw __trace.threw(__call, __error); }" +
  " finally { __trace.leave(__call); }";

const isFunction = (node: AnyNode): node is AnyNode & FunctionNode => "params" in node;
const isDirective = (node: AnyNode): boolean => "directive" in node;

/** From a place in the JavaScript to the learner's line, where the types could not just be blanked. */
function originalLines(source: string): (place: Position) => number {
  const output = stripTypeScriptTypes(source, { mode: "transform", sourceMap: true });
  const map = new SourceMap(JSON.parse(atob(output.slice(output.lastIndexOf(",") + 1))));
  return ({ line, column }) => {
    const entry = map.findEntry(line - 1, column);
    return "originalLine" in entry ? entry.originalLine + 1 : line;
  };
}

/** The names in a function that could be variables. Those of an inner function are its own. */
function mentionedIn(node: AnyNode): string[] {
  if (node.type === "ThisExpression") return ["this"];
  if (node.type === "Identifier") return node.name === "arguments" ? [] : [node.name];
  const isLabel = (key: string): boolean =>
    /^(key|property|label|meta)$/.test(key) && !("computed" in node && node.computed);
  return childrenOf(node).filter(([key, child]) => !isLabel(key) && !isFunction(child))
    .flatMap(([, child]) => mentionedIn(child));
}

/** The function's own name, or that of the variable or member that it is put in. */
function nameOf(node: FunctionNode, parent: AnyNode): string | undefined {
  const owner = parent.type === "AssignmentExpression" ? parent.left : parent;
  const { id, key, property } = owner as { id?: unknown; key?: unknown; property?: unknown };
  return ([node.id, id, key, property, owner] as ({ name?: string } | undefined)[])
    .find((part) => part?.name)?.name;
}

function privateFieldReader({ body }: Class): string {
  const fields = body.body.flatMap((member) =>
    member.type === "PropertyDefinition" && !member.static &&
      member.key.type === "PrivateIdentifier"
      ? [`"#${member.key.name}": it.#${member.key.name}`]
      : []
  );
  return fields.length > 0 ? `static { __trace.classes.push((it) => ({ ${fields} })); }` : "";
}

/** It is one string, so that nothing which inspects the solution takes it for the learner's code. */
function recorderSource(limits: TraceLimits): string {
  const code = `(() => { ${contentsOf} ${plainText} return ${createRecorder} })()`;
  const recorder = `(0, eval)(${JSON.stringify(code)})(${JSON.stringify(limits)})`;
  return `;var __trace = globalThis.__kata = ${recorder};`;
}

/** Throws if the source does not parse. */
export function rewrite(
  source: string,
  limits: TraceLimits,
): { code: string; subscripts: Subscript[] } {
  const text = source.replace(/^#!.*/, ""), parsed = parse(text), { code, tree } = parsed;
  const lineAt = parsed.samePlaces ? ({ line }: Position) => line : originalLines(text);
  const lineOf = (node: AnyNode): number => lineAt(node.loc!.start);
  const linesOf = (node: AnyNode): Lines => [lineOf(node), lineAt(node.loc!.end)];
  const { subscripts, openings } = subscriptsIn(parsed, linesOf);
  const insertions: [Span, string][] = [];

  function insert(at: number, addition: string): void {
    insertions.push([{ start: at, end: at }, addition]);
  }

  function around(node: AnyNode, before: string, after: string, inside: () => void): void {
    insert(node.start, before);
    inside();
    insert(node.end, after);
  }

  function visitFunction(node: AnyNode & FunctionNode, parent: AnyNode): void {
    const { body, params } = node, name = nameOf(node, parent);
    for (const param of params) visit(param, node);
    // A callback such as `(a, b) => a - b` is part of its line.
    if (body.type !== "BlockStatement" && (!name || node.async)) return visit(body, node);
    const parameters = params.flatMap(namesIn);
    const names = [...new Set([...parameters, ...mentionedIn(body)])];
    const readers = `{ ${names.map((name) => `${name}: () => ${name}`)} }`;
    const call = JSON.stringify({ name: name ?? "callback", parameters, lines: linesOf(node) });
    const enter = `;const __call = __trace.enter(${call}, ${readers}); try {`;
    if (body.type !== "BlockStatement") {
      const before = ` (() => { ${enter} return __call.result = (`;
      return around(body, before, `) ${LEAVE} })()`, () => visit(body, node));
    }
    insert(body.body.findLast(isDirective)?.end ?? body.start + 1, enter);
    visit(body, node, readers);
    // A function that reaches its closing brace returns there.
    insert(
      body.end - 1,
      `;__call.line = ${linesOf(body)[1]}; __call.readers = ${readers} ${LEAVE}`,
    );
  }

  /** `readers` is missing outside a function that is traced. */
  function visit(node: AnyNode, parent: AnyNode, readers?: string): void {
    const opening = openings.get(node);
    if (opening) {
      openings.delete(node);
      return around(node, opening, "))", () => visit(node, parent, readers));
    }
    if (isFunction(node)) return visitFunction(node, parent);
    if (node.type === "ClassBody") {
      // The mention of the recorder also tells it that this class is the solution's own.
      insert(node.start + 1, privateFieldReader(parent as Class) || "/* __trace */");
      readers = undefined;
    }
    const step = (at: AnyNode): string => `__trace.line(__call, ${lineOf(at)}, ${readers})`;
    const isLoop = /^(For|While|DoWhile)/.test(node.type);
    for (const [key, child] of childrenOf(node)) {
      const inside = (): void => visit(child, node, readers);
      const isStatement = STATEMENT.test(child.type) && /^(body|consequent|alternate)$/.test(key);
      // A label must stay just before its loop.
      if (!readers || node.type === "LabeledStatement" || isDirective(child)) inside();
      else if (isStatement) {
        const isInList = node.type === "BlockStatement" || node.type === "SwitchCase";
        const eachTurn = isLoop && !("test" in node && node.test) ? `${step(node)};` : "";
        const steps = eachTurn + (NO_STEP.test(child.type) ? "" : `${step(child)};`);
        around(child, isInList ? `;${steps}` : `{${steps}`, isInList ? "" : "}", inside);
      } else if (isLoop && key === "test") around(child, `(${step(child)}, `, ")", inside);
      else if (node.type === "ReturnStatement") around(child, " __call.result = (", ")", inside);
      else inside();
    }
  }

  const start = tree.body.findLast(isDirective)?.end ?? 0;
  visit(tree, tree);
  insertions.unshift([{ start, end: start }, recorderSource(limits)]);
  return { code: `${spliced(code, insertions)}\n;__trace.start();`, subscripts };
}
