/** Reads the heads of the functions, or of the class, in the editor's starter. */
import type { Shape } from "@shared/authoring/shape.ts";
import { oneLine } from "@shared/authoring/text.ts";
import { UsageError } from "../system/errors.ts";

/** A function, a constructor or a method. Types are as written, or "" where there is none. */
export interface Head {
  name: string;
  params: { name: string; type: string }[];
  result: string;
}

export interface Starter {
  functions: Head[];
  classes: { name: string; methods: Head[] }[];
}

const NAME = String.raw`([A-Za-z_$][\w$]*)`;
const CALL = String.raw`\s*(?:<[^<>()]*>)?\(([^()]*)\)\s*(?::([^{}=;]*))?(?:\{|=>|;|$)`;
const FUNCTION = new RegExp(
  String.raw`\b(?:function\s+${NAME}|(?:var|let|const)\s+${NAME}\s*=\s*(?:function)?)${CALL}`,
  "g",
);
const CLASS = new RegExp(String.raw`\bclass\s+${NAME}[^{}]*\{`, "g");
const METHOD = new RegExp(String.raw`(?<![\w$#]|private\s+)${NAME}${CALL}`, "g");

function headOf(name: string, params: string, result: string = ""): Head {
  return {
    name,
    params: params.split(/,(?![^<[]*[>\]](?<!\[\]))/).filter((param) => param.trim() !== "").map(
      (param) => {
        const [name, type = ""] = param.split("=")[0].split(":");
        return { name: name.trim().split(/\s+/).at(-1)!, type: type.trim() };
      },
    ),
    result: result.trim(),
  };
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

export function readStarter(source: string): Starter {
  const code = source.replace(/\p{Cf}/gu, "")
    .replace(/\/\*[^]*?\*\/|\/\/.*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g, " ")
    .replace(/\s+/g, " ");
  const members = outline(code, 1);
  return {
    functions: [...outline(code, 0).matchAll(FUNCTION)]
      .map(([, name, variable, params, result]) => headOf(name ?? variable, params, result)),
    classes: [...members.matchAll(CLASS)].map(({ 0: head, 1: name, index }) => ({
      name,
      methods: [...members.slice(index + head.length).split(/(?<!\{)\}/)[0].matchAll(METHOD)]
        .map(([, name, params, result]) => headOf(name, params, result)),
    })),
  };
}

const SHAPES = new Map<string, Shape>([
  ["number", "number"],
  ["string", "string"],
  ["boolean", "boolean"],
  ["void", "void"],
  ["ListNode", "linked"],
  ["TreeNode", "tree"],
]);

/** Nothing, where the type says too little and the examples must tell. */
export function shapeOfType(type: string): Shape | undefined {
  const bare = type.replace(/\s|\breadonly\b/g, "").replace(/\|(null|undefined)|null\|/g, "")
    .replace(/^\((.*)\)$/, "$1");
  const item = bare.match(/^(?:Readonly)?Array<(.*)>$/)?.[1] ?? bare.match(/^(.*)\[\]$/)?.[1];
  if (item !== undefined) {
    const list = shapeOfType(item);
    return list && { list };
  }
  if (SHAPES.has(bare) || /^(any|unknown|\[.*\]|)$/.test(bare)) return SHAPES.get(bare);
  throw new UsageError(
    `The starter has the type ${oneLine(type, 40)}, which cannot be judged. These can: ` +
      "number, string, boolean, ListNode, TreeNode, and arrays of them.",
  );
}
