/** Reads a Python file, and finds the learner's modules that it imports. */
import { dirname, join } from "@std/path";
import { decode } from "@shared/authoring/text/text.ts";
import { practicePath } from "../../system/paths.ts";
import { withHelpers } from "../helpers.ts";

const IMPORT = /\b(?:from[ \t]+(\.*)([^\s.]\S*)?[ \t]+)?import[ \t]+(\([^)]*|[^;#\n]*)/g;

/** Undoes what copying from a web page or a chat does to Python code. Each line keeps its number. */
export function sourceOf(file: string): string {
  const text = decode(Deno.readFileSync(file)).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ")
    .replaceAll("\u200b", "").replace(/^[ \t]*```\w*[ \t]*$/gm, "");
  const margin = text.match(/^([ \t]*)[^\s#]/m)?.[1];
  return margin ? text.replace(new RegExp(`^${margin}`, "gm"), "") : text;
}

/** Where a file's own modules may lie. */
export function moduleFolders(file: string): string[] {
  return [dirname(file), practicePath("lib")];
}

/** `a.b` may need a.py, a/__init__.py, a/b.py or a/b/__init__.py. */
function pathsOf(module: string, folder: string): string[] {
  const parts = module.match(/\p{ID_Continue}{1,100}/gu) ?? [];
  return parts.slice(0, 10).map((_, i) => join(folder, ...parts.slice(0, i + 1)))
    .flatMap((stem) => [`${stem}.py`, join(stem, "__init__.py")]);
}

/** A file, and the learner's modules that it imports. */
export function filesOf(file: string): string[] {
  return withHelpers(
    file,
    (one) =>
      [...sourceOf(one).matchAll(IMPORT)].flatMap(([, dots, from = "", names]) => {
        const folders = dots ? [join(one, ...Array(dots.length).fill(".."))] : moduleFolders(file);
        const modules = names.split(",").map((name) => `${from}.${name.replace(/\sas\s.*/, "")}`);
        return modules.flatMap((module) => folders.flatMap((folder) => pathsOf(module, folder)));
      }),
  );
}
