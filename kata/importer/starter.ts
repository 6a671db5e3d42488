/**
 * Reads the heads of the functions and methods in a starter, or in a whole solution, in TypeScript,
 * JavaScript, Python, C++ or Java.
 */
import { termsIn } from "./reading/chains.ts";

/** A function, a constructor or a method. Types are as written, or "" where there is none. */
export interface Head {
  name: string;
  params: { name: string; type: string }[];
  result: string;
  /** Whether its language tells int from long, and char from string. */
  hasExactTypes?: boolean;
}

export interface Starter {
  /** Those that could be the entry, likeliest first. */
  functions: Head[];
  /** A constructor is the method named "constructor". */
  classes: { name: string; methods: Head[] }[];
}

const NAME = String.raw`([A-Za-z_$][\w$]*)`;
/** The parameters, and a result type after them. */
const CALL = String.raw`\s*(?:<[^<>()]*>)?\(([^()]*)\)\s*(?::([^{}=;]*))?`;
const FUNCTION = new RegExp(
  String
    .raw`(?:\bfunction\s+${NAME}|(?:${NAME}\.prototype\.|\b(?:var|let|const)\s+)${NAME}\s*=\s*(?:function)?)${CALL}(?:\{|=>|$)`,
  "g",
);
const CLASS = new RegExp(String.raw`\b(?:class|struct)\s+${NAME}[^{};]*\{`, "g");
const METHOD = new RegExp(String.raw`^([^()=]*?)(?<![\w$#])${NAME}${CALL}`);
const MODIFIERS = /\b(public|private|protected|static|final|inline|constexpr|explicit)\b:?|@\w+/g;
const COMMENTS_AND_STRINGS =
  /\/\*[^]*?\*\/|\/\/.*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`/g;

/** Each is `name`, `name: type` or `type name`, perhaps with a default. */
export function paramsIn(list: string): Head["params"] {
  const params = termsIn(list.replaceAll("<", "(<").replaceAll(">", ">)"));
  return params.filter((param) => param !== "").map((param) => {
    const bare = param.replace(/\((?=<)|(?<=>)\)|std::|=.*/g, "").replace(MODIFIERS, "").trim();
    const [declared, after] = bare.split(":");
    const [, before = "", name = ""] = declared.match(/^(.*?)([\w$]+)\W*$/) ?? [];
    return { name, type: (after ?? before).trim() };
  });
}

/** The code with what is more than `most` braces deep left out. */
function outline(code: string, most: number): string {
  let depth = 0;
  return code.replace(/[{}]|[^{}]+/g, (piece) => {
    if (piece === "}") depth--;
    const isKept = depth <= most;
    if (piece === "{") depth++;
    return isKept ? piece : "";
  });
}

/** Moves the types of each JSDoc comment into the head that follows it, as TypeScript has them. */
function withJsDocTypes(source: string): string {
  const documented =
    /\/\*\*((?:(?!\*\/)[^])*)\*\/([^(){};/]{1,200})\(([\w$,\s]*)\)(?=\s*(?:\{|=>))/g;
  return source.replace(documented, (_, doc: string, start: string, params: string) => {
    const types = [...doc.matchAll(/@param\s*\{(.*?)\}/g)].map(([, type]) => type);
    const typed = params.match(/[\w$]+/g)?.map((name, i) => `${name}: ${types[i] ?? ""}`) ?? [];
    const result = doc.match(/@returns?\s*\{(.*?)\}/)?.[1];
    return /@(param|return)/.test(doc)
      ? `${start}(${typed}): ${result ?? ""}`
      : `${start}(${params})`;
  });
}

/** `body` is the outline of a class, in which each member ends with `{}` or `;`. */
function methodsIn(body: string, owner: string): Head[] {
  return body.split("{}").flatMap((members) => {
    const member = members.slice(members.lastIndexOf(";") + 1);
    const [, before, name, list, after] = member.match(METHOD) ?? [];
    if (!name) return [];
    const type = before.replace(MODIFIERS, "").trim(), isConstructor = name === owner && !type;
    return {
      name: isConstructor ? "constructor" : name,
      params: paramsIn(list),
      result: isConstructor ? "" : type || (after ?? "").trim(),
      hasExactTypes: isConstructor || type !== "",
    };
  });
}

function readBraces(source: string): Starter {
  const code = withJsDocTypes(source).replace(COMMENTS_AND_STRINGS, " ").replace(/\s+/g, " ");
  const members = outline(code, 1);
  const classes = [...members.matchAll(CLASS)].map(({ 0: head, 1: name, index }) => ({
    name,
    methods: methodsIn(members.slice(index + head.length).split(/(?<!\{)\}/)[0], name),
  }));
  const functions: Head[] = [];
  for (
    const [, declared, owner, assigned, list, result = ""] of outline(code, 0).matchAll(FUNCTION)
  ) {
    const head = { name: declared ?? assigned, params: paramsIn(list), result: result.trim() };
    if (owner) classes.find(({ name }) => name === owner)?.methods.push(head);
    else {
      functions.push(head);
      // The site's JavaScript writes a class as a function with methods on its prototype.
      classes.push({ name: head.name, methods: [{ ...head, name: "constructor" }] });
    }
  }
  return { functions, classes };
}

function readPython(source: string): Starter {
  const code = source.replace(/"""[^]*?"""|'''[^]*?'''|#.*/g, "").replace(/["']/g, "");
  const starter: Starter = { functions: [], classes: [] };
  const heads = /^class (\w+)|^([ \t]*)def (\w+)\s*\(([^()]*)\)\s*(?:->([^:]*))?:/gm;
  for (const [, owner, indent, name, list, result = ""] of code.matchAll(heads)) {
    if (owner) starter.classes.push({ name: owner, methods: [] });
    else {
      const params = paramsIn(list.replace(/\s+/g, " "));
      const head = { name: name.replace("__init__", "constructor"), params, result: result.trim() };
      if (indent === "") starter.functions.push(head);
      else if (params.shift()?.name === "self") starter.classes.at(-1)?.methods.push(head);
    }
  }
  return starter;
}

/** `language` is the id of the file's language, if its ending tells. */
export function readStarter(text: string, language?: string): Starter {
  const source = text.replace(/\p{Cf}/gu, "").replace(/\p{Zs}/gu, " ").replace(/\r\n?/g, "\n");
  const isPython = language ? language === "python" : /^[ \t]*def \w+\s*\(/m.test(source);
  const { functions, classes } = isPython ? readPython(source) : readBraces(source);
  const methods = classes.filter(({ name }) => name === "Solution" || name === "Codec")
    .flatMap(({ methods }) => methods).filter(({ name }) => name !== "constructor");
  // A helper is called by another function, and so is named more often than the entry.
  const mentions = ({ name }: Head): number => source.split(`${name}(`).length;
  const entries = methods.length > 0 ? methods : functions;
  return {
    functions: entries.toSorted((a, b) => Math.max(2, mentions(a)) - Math.max(2, mentions(b))),
    classes,
  };
}
