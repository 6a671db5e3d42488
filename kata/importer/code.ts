/** The code of a `problem.ts` as data. It can be run to try a reading, and printed once all are settled. */
import * as promises from "@shared/authoring/promises.ts";
import * as schema from "@shared/authoring/schema.ts";
import { defineTextProblem } from "@shared/authoring/text_problem.ts";

/** The modules that a generated file imports from. */
export const MODULES = { schema, promises, text_problem: { defineTextProblem } };
export const LIBRARY = { ...schema, ...promises, defineTextProblem };
export type LibraryName = keyof typeof LIBRARY;

/** A literal, an array, or a construct of JavaScript: `n - 1` is `{ op: "-", of: [n, 1] }`. */
export type Code = number | string | boolean | Code[] | { op: Operator; of: Code[] };
type Operator = keyof typeof BINARY | MathFunction | Construct | Statement;
export type Arithmetic = "+" | "-" | "*" | "/" | "%" | "**" | MathFunction;
type MathFunction = "min" | "max" | "floor" | "ceil" | "abs";
type Construct = "name" | "import" | "." | "[]" | "()" | "{}" | "..." | "!" | "?" | "=>";
type Statement = "=" | "unless" | "repair";

/** How tightly each binds, and what it does. */
const BINARY = {
  "&&": [0, (a, b) => a && b],
  "===": [1, (a, b) => a === b],
  "!==": [1, (a, b) => a !== b],
  "<": [1, (a, b) => a < b],
  "<=": [1, (a, b) => a <= b],
  "+": [2, (a, b) => a + b],
  "-": [2, (a, b) => a - b],
  "*": [3, (a, b) => a * b],
  "/": [3, (a, b) => a / b],
  "%": [3, (a, b) => a % b],
  "**": [4, (a, b) => a ** b],
} satisfies Record<string, [number, (a: number, b: number) => unknown]>;

export const code = (op: Operator, ...of: Code[]): Code => ({ op, of });
export const name = (word: string): Code => code("name", word);
export const call = (callee: LibraryName, ...args: Code[]): Code =>
  code("()", code("import", callee), args);
export const method = (owner: Code, key: string, ...args: Code[]): Code =>
  code("()", code(".", owner, key), args);

export type Members = Record<string, Code | undefined>;

/** An object, without the members that are undefined. */
export function fields(members: Members): Code {
  const given = Object.entries(members).filter(([, value]) => value !== undefined);
  return code("{}", ...given as Code[]);
}

/** The variables or the imports that some code uses. */
export function namesIn(whole: Code, kind: "name" | "import"): string[] {
  if (typeof whole !== "object") return [];
  if (Array.isArray(whole)) return [...new Set(whole.flatMap((part) => namesIn(part, kind)))];
  return whole.op === kind ? whole.of as string[] : namesIn(whole.of, kind);
}

const isBinary = (op: Operator): op is keyof typeof BINARY => op in BINARY;

function bindingOf(operand: Code): number {
  if (typeof operand === "number" && operand < 0) return 3;
  return BINARY[(operand as { op: keyof typeof BINARY }).op]?.[0] ?? Infinity;
}

export function print(whole: Code): string {
  if (typeof whole === "number") {
    const isLong = Number.isSafeInteger(whole) && Math.abs(whole) >= 10_000;
    if (/^0\.0+001$/.test(`${whole}`)) return whole.toExponential();
    return isLong ? `${whole}`.replace(/\B(?=(\d{3})+$)/g, "_") : `${whole}`;
  }
  if (typeof whole !== "object") return JSON.stringify(whole);
  if (Array.isArray(whole)) return `[${whole.map(print).join(", ")}]`;
  const { op, of } = whole, [a, b] = of;
  switch (op) {
    case "name":
    case "import":
      return a as string;
    case ".":
      return `${print(a)}.${b}`;
    case "[]":
      return `${print(a)}[${print(b)}]`;
    case "()":
      return `${print(a)}(${print(b).slice(1, -1)})`;
    case "{}": {
      const members = (of as [string, Code][]).map(([key, value]) => [key, print(value)])
        .map(([key, value]) => key === value ? key : `${key}: ${value}`).join(", ");
      return `{${members.length > 60 ? "\n" : " "}${members} }`;
    }
    case "...":
    case "!":
      return op + print(a);
    case "=>": {
      const isBlock = (b as { op: Operator }).op === "unless";
      return `(${print(a).slice(1, -1)}) => ${isBlock ? `{\n${print(b)};\n}` : print(b)}`;
    }
    case "=":
      return `${print(a)} = ${print(b)}`;
    case "?":
      return `${print(a)} ? ${print(b)} : ${print(of[2])}`;
    case "unless":
      return `if (!(${print(a)})) ${print(b)}`;
    case "repair": {
      const statements = (b as Code[]).map((one) => `${print(one)};\n`).join("");
      const random = namesIn(b, "name").includes("random") ? ", random" : "";
      const keyword = /(^|[)>] )[\w$]+ = /m.test(statements) ? "let" : "const";
      return `(given${random}) => {\n${keyword} ${print(a)} = structuredClone(given);\n` +
        `${statements}return ${print(a)};\n}`;
    }
  }
  if (!isBinary(op)) return `Math.${op}(${of.map(print).join(", ")})`;
  const [binding] = BINARY[op];
  return of.map((operand, i) => {
    const own = bindingOf(operand), isLeft = i === 0 && op !== "**";
    return own < binding || (own === binding && !isLeft) ? `(${print(operand)})` : print(operand);
  }).join(` ${op} `);
}

/** One of each set of items whose code is the same. */
export function withoutRepeats<T>(items: T[], codeOf: (item: T) => Code): T[] {
  return [...new Map(items.map((item) => [print(codeOf(item)), item])).values()];
}

/** Each variable is an array of one, so that an inner function can assign to it. */
export type Scope = Record<string, [unknown]>;
// deno-lint-ignore no-explicit-any
type Value = any;

/** `pattern` is a name, or an array or object of names. */
function bind(pattern: Code, value: Value, scope: Scope): Scope {
  if (Array.isArray(pattern)) pattern.forEach((part, i) => bind(part, value[i], scope));
  else {
    const isWhole = (pattern as { op: Operator }).op === "name";
    for (const word of namesIn(pattern, "name")) scope[word] = [isWhole ? value : value[word]];
  }
  return scope;
}

/** The value that the printed code would have. */
export function run(whole: Code, scope: Scope): Value {
  const value = (part: Code): Value => run(part, scope);
  if (typeof whole !== "object") return whole;
  if (Array.isArray(whole)) {
    return whole.flatMap((item) => (item as Value).op === "..." ? value(item) : [value(item)]);
  }
  const { op, of } = whole, [a, b] = of as Value[];
  switch (op) {
    case "name":
      return scope[a][0];
    case "import":
      return LIBRARY[a as LibraryName];
    case ".":
    case "[]":
      return value(a)[value(b)];
    case "()":
      return a.op === "." ? value(a.of[0])[a.of[1]](...value(b)) : value(a)(...value(b));
    case "{}":
      return Object.fromEntries(value(of));
    case "...":
      return [...value(a)];
    case "!":
      return !value(a);
    case "=>":
      return (...args: unknown[]) => run(b, bind(a, args, Object.create(scope)));
    case "=":
      if (a.op === "name") return scope[a.of[0]][0] = value(b);
      return value(a.of[0])[value(a.of[1])] = value(b);
    case "?":
      return value(value(a) ? b : of[2]);
    case "unless":
      return value(a) || value(b);
    case "repair":
      return (given: unknown, random: unknown) => {
        const inner = bind([a, name("random")], [structuredClone(given), random], { ...scope });
        run(b, inner);
        return run(a, inner);
      };
  }
  return isBinary(op) ? of.map(value).reduce(BINARY[op][1]) : Math[op](...value(of) as [number]);
}
