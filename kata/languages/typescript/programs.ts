/** Whole programs in TypeScript and JavaScript, written for Deno or for Node. */
import { extname, toFileUrl } from "@std/path";
import { outlineOf } from "@shared/authoring/loading/outline.ts";
import { nodesIn } from "@shared/authoring/loading/syntax.ts";
import { decode, oneLine } from "@shared/authoring/text/text.ts";
import { INPUT_FILE } from "../../runners/executable.ts";
import type { Fault } from "../../runners/outcome.ts";
import { WINDOWS } from "../../system/paths.ts";
import { compileError } from "../compiled/toolchain.ts";
import type { ProgramSupport } from "../language.ts";
import { keptCopy } from "../programs.ts";
import { SOLUTION_IMPORT_MAP } from "./sandbox_process.ts";

const GENERATOR =
  `// Takes a seed as its argument, and prints one input. Small inputs find most faults.
let state = Number(Deno.args[0]);

/** A whole number from low to high. Math.random takes no seed. */
function between(low: number, high: number): number {
  let bits = state = (state + 0x9e3779b9) | 0;
  for (const odd of [0x21f0aaad, 0x735a2d97]) bits = Math.imul(bits ^ (bits >>> 15), odd);
  return low + Math.floor((bits >>> 0) / 2 ** 32 * (high - low + 1));
}

const n = between(1, 8);
console.log(String(n));
console.log(Array.from({ length: n }, () => between(1, 10)).join(" "));
`;

/** As a name, or in a string such as "/dev/stdin". */
const READS = /\b(stdin|readFileSync|readTextFile(Sync)?)\b/;
const STACK_MB = 60, OVERHEAD_MB = 80;

/** It may use the files of its scratch folder, and nothing else. */
const FLAGS = [
  ...["--quiet", "--no-config", "--no-lock", "--no-prompt", "--no-remote", "--no-npm"],
  ...["--allow-read=.", "--allow-write=.", "--ignore-env", `--import-map=${SOLUTION_IMPORT_MAP}`],
  `--v8-flags=--stack-size=${WINDOWS ? 900 : 1000 * STACK_MB}`,
];

function faultIn(stderr: string, file: string): Fault | undefined {
  const found = stderr.match(/^error: (Uncaught (?:\(in promise\) )?)?(.*)/m);
  if (!found) return undefined;
  const place = stderr.replaceAll(toFileUrl(file).href, file).split(`${file}:`)[1];
  const verdict = found[1] ? "runtime-error" : "compile-error";
  return { verdict, message: found[2].slice(0, 1000), line: parseInt(place) || undefined };
}

/** Deno asks no permission for a static import, so a program may name only what is safe. */
function requireSelfContained(source: string): void {
  const { isBuiltin } = process.getBuiltinModule("node:module");
  const { specifiers, parsed } = outlineOf(source);
  const other = specifiers.find((name) => !isBuiltin(name) && !/^@shared\/\w+\.ts$/.test(name));
  if (parsed && other === undefined) return;
  throw compileError(
    other === undefined
      ? "It has a syntax error. To find it, use: deno check"
      : `A whole program is one file. It may import Node's modules and @shared/, but not ${
        oneLine(other, 80)
      }`,
  );
}

export const programs: ProgramSupport = {
  isProgram(source, isContest) {
    const { parsed, free } = outlineOf(source);
    // The loader of functions says what is wrong with a file that does not parse.
    if (!parsed) return false;
    const words = nodesIn(parsed.tree).map((node) =>
      "name" in node ? node.name : "raw" in node && node.raw
    );
    if (!free.has("prompt") && !READS.test(words.join(" "))) return false;
    return !(isContest && /^export (function|const) solve\b/m.test(source));
  },
  builder: (original, memoryMb) => async () => {
    const source = decode(Deno.readFileSync(original));
    requireSelfContained(source);
    // Deno opens /dev/stdin only for a program with every permission.
    const copy = source.replace(/(?<=["'`])\.?\/?dev\/stdin(?=["'`])/g, INPUT_FILE);
    const file = await keptCopy(copy, `program${extname(original)}`);
    const isCommonJs = outlineOf(source).free.has("require");
    return {
      command: [
        ...[Deno.execPath(), "run", ...FLAGS],
        ...isCommonJs ? ["--unstable-detect-cjs"] : [],
        file,
      ],
      stackMb: STACK_MB + 4,
      env: { DENO_NO_UPDATE_CHECK: "1", DENO_NO_PACKAGE_JSON: "1" },
      memoryMb,
      overheadMb: OVERHEAD_MB,
      faultOf: ({ ok, stderr }) => ok ? undefined : faultIn(stderr, file),
    };
  },
  generator: GENERATOR,
};
