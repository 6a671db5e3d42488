/** A folder of `.in` and `.out` files, and the index through which `deno test` reads it. */
import { basename, join } from "@std/path";
import type { Input, Problem, StoredCase } from "@shared/authoring/contract.ts";
import { InputError } from "@shared/authoring/text/input_error.ts";
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { decode } from "@shared/authoring/text/text.ts";
import { UsageError } from "../system/errors.ts";
import { filesIn, isFile, replace, textOf } from "../system/files.ts";

export const CASE_NAME = /^[a-z0-9]+(-[a-z0-9]+)*$/;

export function stemOf(file: string): string {
  return basename(file).replace(/\.[^.]*$/, "");
}

const namesIn = (folder: string): string[] => filesIn(folder, ".in").map(stemOf);

/** Whether a case has both files, and a name that is safe in an import. */
const isWhole = (folder: string, name: string): boolean =>
  CASE_NAME.test(name) && isFile(join(folder, `${name}.out`));

const read = (folder: string, file: string): string =>
  decode(Deno.readFileSync(join(folder, file)));

export function readCases(folder: string): StoredCase[] {
  return namesIn(folder).filter((name) => isWhole(folder, name)).map((name) => ({
    name,
    input: read(folder, `${name}.in`),
    output: read(folder, `${name}.out`),
  }));
}

/** The `.in` files that `readCases` leaves out, for want of an answer or of a usable name. */
export function unansweredCases(folder: string): Omit<StoredCase, "output">[] {
  return namesIn(folder).filter((name) => !isWhole(folder, name))
    .map((name) => ({ name, input: read(folder, `${name}.in`) }));
}

/** `deno test` without flags cannot list a folder or read a file, but it can import text. */
export function indexSource(folder: string): string {
  const names = namesIn(folder).filter((name) => CASE_NAME.test(name));
  const imported = (name: string, i: number): string[] =>
    (isWhole(folder, name) ? ["in", "out"] : ["in"])
      .map((end) => `import ${end}${i} from "./${name}.${end}" with { type: "text" };`);
  const output = (name: string, i: number): string =>
    isWhole(folder, name) ? `out${i}` : JSON.stringify(UNKNOWN);
  return [
    "// Written by the kata tool from the files beside it. Do not edit.",
    'import type { StoredCase } from "@shared/authoring/contract.ts";',
    ...names.flatMap(imported),
    "",
    "export const cases: StoredCase[] = [",
    ...names.map((name, i) => `  { name: "${name}", input: in${i}, output: ${output(name, i)} },`),
    "];\n",
  ].join("\n").replace("[\n]", "[]");
}

export function writeIndex(folder: string): void {
  const file = join(folder, "index.ts"), source = indexSource(folder);
  if (textOf(file) !== source) replace(file, source);
}

/** Parses a text, and turns a refusal into a usage error that names where it came from. */
export function parsed(problem: Problem, text: string, source: string): Input {
  try {
    return problem.parse(text);
  } catch (error) {
    throw error instanceof InputError ? new UsageError(`${source}, ${error.message}.`) : error;
  }
}
