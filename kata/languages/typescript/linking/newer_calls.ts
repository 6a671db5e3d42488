/** What works in Deno, and so passes the judge, but is missing where an export will run. */
import { fromFileUrl } from "@std/path";
import { outlineOf } from "@shared/authoring/loading/outline.ts";
import type { Sources } from "@shared/authoring/loading/sources.ts";
import { type AnyNode, nodesIn } from "@shared/authoring/loading/syntax.ts";
import { shown } from "../../../system/paths.ts";

/** The methods of arrays that Node 15 lacks. */
const ARRAY_METHODS: Record<string, string> = {
  at: "(i) { return this[i < 0 ? Math.ceil(i) + this.length : Math.floor(i)]; }",
  findLast: "(test) { return this[this.findLastIndex(test)]; }",
  findLastIndex: `(test) {
    let i = this.length - 1;
    while (i >= 0 && !test(this[i], i, this)) i--;
    return i;
  }`,
  toReversed: "() { return this.slice().reverse(); }",
  toSorted: "(order) { return this.slice().sort(order); }",
  toSpliced: "(...args) { const copy = this.slice(); copy.splice(...args); return copy; }",
  with:
    "(i, item) { const copy = this.slice(); copy[i < 0 ? i + this.length : i] = item; return copy; }",
};

/** Code that supplies those of them that a program mentions. */
export function polyfills(program: string): string {
  const used = Object.keys(ARRAY_METHODS)
    .filter((name) => new RegExp(`\\.${name.replace("Index", "(Index)?")}\\b`).test(program));
  return used.length === 0 ? "" : `// Older versions of Node lack these.
    for (const [name, value] of Object.entries({\n${
    used.map((name) => name + ARRAY_METHODS[name])
  }})) {
      for (const { prototype } of [Array, String, Object.getPrototypeOf(Int8Array)]) {
        if (!prototype[name]) Object.defineProperty(prototype, name, { value, writable: true });
      }
    }\n\n`;
}

/** By the text of a call or a global name, the first version of Node that has it. */
const SINCE: [use: RegExp, node: number][] = [
  [/^(Deno|Temporal|Float16Array|using)$|^(RegExp\.escape|Error\.isError|Promise\.try)$/, Infinity],
  [
    /\.(getOrInsert(Computed)?|sumPrecise|f16round|(to|from)(Base64|Hex))$|^Iterator\.(concat|zip\w*)$/,
    Infinity,
  ],
  [/\.(union|intersection|(symmetricD|d)ifference|is(Sub|Super)setOf|isDisjointFrom)$/, 22],
  [/\.((keys|values|entries)\(\)|matchAll\([^()]*\))\s*\??\.(?!next$|return$)\w+$/, 22],
  [/\.(toArray|take|drop)$|^Iterator\.from$/, 22],
  [/^((Object|Map)\.groupBy|Promise\.withResolvers|Array\.fromAsync)$/, 22],
  [/^(structuredClone|performance|atob|btoa|static|Object\.hasOwn)$|\.(is|to)WellFormed$/, 20],
];

/** The names of the methods and fields that a tree defines. */
function membersOf(nodes: AnyNode[]): string[] {
  return nodes.flatMap((node) => {
    const isAssigned = node.type === "AssignmentExpression" &&
      node.left.type === "MemberExpression";
    const key = isAssigned
      ? (node.left as { property: AnyNode }).property
      : "key" in node && node.key;
    return key && key.type === "Identifier" ? key.name : [];
  });
}

/** One line for each use of something that this version of Node lacks. `script` is the export. */
export function newerCalls(
  { texts }: Sources,
  script: string,
  version: number,
  place: string,
): string[] {
  const whole = outlineOf(script).parsed,
    defined = new Set(whole && membersOf(nodesIn(whole.tree)));
  return Object.entries(texts).flatMap(([url, text]) => {
    const { parsed, uses, free } = outlineOf(text);
    if (!parsed) return [];
    const found = uses.filter(({ name }) => free.has(name))
      .map((node): [AnyNode, string] => [node, node.name]);
    for (const node of nodesIn(parsed.tree)) {
      if (node.type === "StaticBlock") found.push([node, "static"]);
      if (node.type === "VariableDeclaration") found.push([node, node.kind]);
      if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") continue;
      const { start, end, property } = node.callee,
        call = parsed.code.slice(start, end).slice(-200);
      if ("name" in property && !defined.has(property.name) && !call.startsWith("_.")) {
        found.push([property, call]);
      }
    }
    const lines = found.filter(([, use]) =>
      SINCE.some(([it, first]) => first > version && it.test(use))
    )
      .sort(([a], [b]) => a.start - b.start).map(([node, use]) =>
        `${shown(fromFileUrl(url))}${parsed.samePlaces ? `:${node.loc!.start.line}` : ""} ` +
        `uses ${use.match(/\w+$/)}, which ${place} lacks, so it will throw there.`
      );
    return [...new Set(lines)];
  });
}
