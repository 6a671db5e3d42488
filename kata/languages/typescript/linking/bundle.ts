/**
 * Turns what a solution imports into one expression, with `deno bundle`. The solution's own file
 * stays out of the bundler, which would drop its comments and types.
 */
import { join, toFileUrl } from "@std/path";
import { isLodash, isPackage, PACKAGE_NAMES } from "@shared/authoring/loading/preloads.ts";
import { fileMeant, type Sources, specifiersIn } from "@shared/authoring/loading/sources.ts";
import { printable } from "@shared/authoring/text/text.ts";
import { scratchFolder } from "../../../system/exit.ts";
import { create } from "../../../system/files.ts";
import { CONFIG } from "../../../system/paths.ts";
import { deno } from "../../../system/subprocess.ts";
import { LinkError } from "./read.ts";
import type { Import } from "./wiring.ts";

/** A pattern, and the expression that it takes the imported names from. */
export interface Library {
  pattern: string;
  value: string;
}

/** Wherever the file will run, the preloaded packages are global. These pass them on to an import. */
const STAND_INS = {
  "lodash.cjs": "module.exports = _;",
  "containers.cjs": `module.exports = { ${
    PACKAGE_NAMES.map((n) => `get ${n}() { return ${n}; }`)
  } };`,
};

/** Whether an import only gives a preloaded thing the name that it has anyway. */
export function isRedundant(from: string, [local, theirs]: Import["names"][0]): boolean {
  if (isLodash(from)) return local === "_" && /^(default|\*)$/.test(theirs);
  return isPackage(from) && local === theirs;
}

export function declaration(library: Library | undefined): string {
  return library ? `var ${library.pattern} = ${library.value};\n\n` : "";
}

/** `modules` are more files that `imports` may name, by their keys. `edit` changes the result. */
export async function bundle(
  { root, texts }: Sources,
  imports: Import[],
  modules: Record<string, string> = {},
  edit: (code: string) => string = (code) => code,
): Promise<Library | undefined> {
  const needed = imports.filter(({ from, names }) =>
    names.length > 0 || !(isPackage(from) || from.startsWith("@shared/"))
  );
  if (needed.length === 0) return undefined;
  using scratch = scratchFolder();
  const copyOf = (url: string): string =>
    join(scratch.path, decodeURIComponent(new URL(url).pathname).replace(":", ""));
  const ours = (name: string): string => toFileUrl(join(scratch.path, name)).href;
  const standIn = (from: string): string => ours(isLodash(from) ? "lodash.cjs" : "containers.cjs");

  // Only copies of the files that the judge would load, so that the bundler can reach no other.
  for (const [url, text] of Object.entries(texts)) {
    const linked = specifiersIn(text).filter(isPackage).reduce(
      (code, from) =>
        code.replace(new RegExp(`["']${RegExp.escape(from)}["']`, "g"), () => `"${standIn(from)}"`),
      text,
    );
    create(copyOf(url), linked);
  }
  for (const [name, text] of Object.entries({ ...STAND_INS, ...modules })) {
    create(join(scratch.path, name), text);
  }
  function target(from: string): string {
    if (from in modules) return ours(from);
    if (isPackage(from)) return standIn(from);
    return from.startsWith(".") ? toFileUrl(copyOf(fileMeant(from, root)!)).href : from;
  }
  const lines = needed.flatMap(({ from, names }) => {
    const source = JSON.stringify(target(from)) +
      (/\.json$/.test(from) ? ' with { type: "json" }' : "");
    const clauses = names.map(([local, theirs]) =>
      theirs === "*" ? `* as ${local}` : `{ ${JSON.stringify(theirs)} as ${local} }`
    );
    return clauses.length > 0
      ? clauses.map((it) => `import ${it} from ${source};`)
      : `import ${source};`;
  });
  const pattern = `{ ${needed.flatMap(({ names }) => names.map(([local]) => local)).join(", ")} }`;
  create(join(scratch.path, "entry.js"), `${lines.join("\n")}\nglobalThis.LIBRARY = ${pattern};\n`);

  const { ok, stdout, stderr } = await deno(
    ["bundle", "--quiet", "--config", CONFIG, "--platform=browser", "--format=esm", "entry.js"],
    { cwd: scratch.path },
  );
  if (!ok) {
    const why = stderr.replaceAll(scratch.path, "").replace(
      /\s*(error: bundling|Stack backtrace)[^]*/,
      "",
    );
    throw new LinkError(`The solution cannot be bundled:\n${printable(why.trim())}`);
  }
  // The bundler labels each part with its path, which would give away the user's folders.
  const body = edit(stdout).replace(/^\/\/ (?:.*\/)?([^/\n]+\.([cm]?[jt]s|json))$/gm, "// $1")
    .replace(/^(\s*)"(?:.*\/)([^/\n]+\.([cm]?[jt]s|json))"\(/gm, '$1"$2"(')
    .replaceAll("// entry.js\n", "").replace(/^globalThis\.LIBRARY =/m, "return");
  return { pattern, value: `(() => {\n${body}})()` };
}
