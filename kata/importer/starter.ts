/**
 * Reads the heads of the functions and methods in a starter, or in a whole solution, in TypeScript,
 * JavaScript, Python, C++ or Java.
 */
import { itemsIn } from "./brackets.ts";

/** A function or a method. Types are as written, or "" where there is none. */
export interface Head {
  /** A constructor has the name of its class. */
  name: string;
  /** The class of a method. */
  owner?: string;
  params: { name: string; type: string }[];
  result: string;
  /** Whether its language tells int from long, and char from string. */
  hasExactTypes?: boolean;
}

export interface Starter {
  heads: Head[];
  /** Those of them that could be the entry, likeliest first. */
  functions: Head[];
}

const NAME = String.raw`[A-Za-z_$][\w$]*`;
/** The parameters, and a result type after them. */
const CALL = String.raw`\s*(?:<[^<>()]*>)?\((?<list>[^()]*)\)\s*(?:(?::|->)(?<after>[^=:]*))?`;
const CLASS = new RegExp(String.raw`\b(?:class|struct)\s+(${NAME})`);
const METHOD = new RegExp(String.raw`^(?<before>[^()=]*?)(?<![\w$#])(?<name>${NAME})${CALL}`, "g");
/** The site's JavaScript writes a class as a function with methods on its prototype. */
const FUNCTION = new RegExp(
  String.raw`(?:(?<owner>${NAME})\.prototype\.|\b(?:function|var|let|const)\s+)(?<name>${NAME})` +
    String.raw`(?:\s*=\s*(?:function)?)?${CALL}(?:=>|$)`,
  "g",
);
const PYTHON = new RegExp(
  String.raw`^class (?<owner>\w+)|^(?<indent>[ \t]*)def (?<name>\w+)${CALL}:`,
  "gm",
);
const MODIFIERS = /\b(public|private|protected|static|final|inline|constexpr|explicit)\b:?|@\w+/g;
const COMMENTS_AND_STRINGS =
  /\/\*[^]*?\*\/|\/\/.*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`/g;

/** Each is `name`, `name: type` or `type name`, perhaps with a default. */
export function paramsIn(list: string): Head["params"] {
  return itemsIn(list.replace(/\s+/g, " "), "()[]<>").filter(Boolean).map((param) => {
    const [declared, after] = param.replace(/std::|=.*/g, "").replace(MODIFIERS, "").split(":");
    const [, before = "", name = ""] = declared.match(/^(.*?)([\w$]+)\W*$/) ?? [];
    return { name, type: (after ?? before).trim() };
  });
}

/** From the groups of one of the patterns above. */
function headOf(groups: Record<string, string>, owner?: string): Head {
  const { name, list, before = "", after = "" } = groups;
  const type = before.replace(MODIFIERS, "").trim();
  return {
    name: /^(constructor|__init__)$/.test(name) ? owner ?? name : name,
    owner,
    params: paramsIn(list),
    result: name === owner ? "" : type || after.trim(),
    hasExactTypes: name === owner || type !== "",
  };
}

/** Moves the types of each JSDoc comment into the head that follows it, as TypeScript has them. */
function withJsDocTypes(source: string): string {
  const documented =
    /\/\*\*((?:(?!\*\/)[^])*)\*\/([^(){};/]{1,200})\(([\w$,\s]*)\)(?=\s*(?:\{|=>))/g;
  return source.replace(documented, (_, doc: string, start: string, params: string) => {
    const types = [...doc.matchAll(/@param\s*\{(.*?)\}/g)].map(([, type]) => type);
    const typed = params.match(/[\w$]+/g)?.map((name, i) => `${name}: ${types[i] ?? ""}`) ?? [];
    return `${start}(${typed}): ${doc.match(/@returns?\s*\{(.*?)\}/)?.[1] ?? ""}`;
  });
}

function* bracedHeads(source: string): Iterable<Head> {
  const code = withJsDocTypes(source).replace(COMMENTS_AND_STRINGS, " ").replace(/\s+/g, " ");
  // For each brace that is open: the name of its class, if it has one.
  const open: (string | undefined)[] = [];
  for (const [, text, end] of code.matchAll(/([^{};]*)([{};]|$)/g)) {
    const isMethod = open.length === 1 && open[0] && end === "{";
    const found = isMethod || open.length === 0 ? text.matchAll(isMethod ? METHOD : FUNCTION) : [];
    for (const { groups } of found) yield headOf(groups!, open[0] ?? groups!.owner);
    if (end === "{") open.push(text.match(CLASS)?.[1]);
    if (end === "}") open.pop();
  }
}

function* pythonHeads(source: string): Iterable<Head> {
  const code = source.replace(/"""[^]*?"""|'''[^]*?'''|#.*/g, "").replace(/["']/g, "");
  let owner: string | undefined;
  for (const { groups = {} } of code.matchAll(PYTHON)) {
    if (groups.owner) owner = groups.owner;
    else if (groups.indent === "") yield headOf(groups);
    else if (owner && /^\s*self\b/.test(groups.list)) {
      yield headOf({ ...groups, list: groups.list.replace(/[^,]*/, "") }, owner);
    }
  }
}

/** `language` is the id of the file's language, if its ending tells. */
export function readStarter(text: string, language?: string): Starter {
  const source = text.replace(/\p{Cf}/gu, "").replace(/\p{Zs}/gu, " ").replace(/\r\n?/g, "\n");
  const isPython = language ? language === "python" : /^[ \t]*def \w+\s*\(/m.test(source);
  const heads = [...isPython ? pythonHeads(source) : bracedHeads(source)];
  const methods = heads.filter(({ name, owner = "" }) =>
    /^(Solution|Codec)$/.test(owner) && name !== owner
  );
  // A helper is called by another function, and so is named more often than the entry.
  const mentions = ({ name }: Head): number => Math.max(2, source.split(`${name}(`).length);
  const entries = methods.length > 0 ? methods : heads.filter(({ owner }) => !owner);
  return { heads, functions: entries.sort((a, b) => mentions(a) - mentions(b)) };
}
