/**
 * Turns what a solution imports into one expression, with `deno bundle`. The solution's own file
 * stays out of the bundler, which would drop its comments and types.
 */
import { dirname, join, relative } from "@std/path";
import { isLodash, isPackage, PACKAGE_NAMES } from "@shared/authoring/loading/preloads.ts";
import { type Sources, specifiersIn } from "@shared/authoring/loading/sources.ts";
import { printable } from "@shared/authoring/text/text.ts";
import { scratchFolder } from "../../../system/exit.ts";
import { create } from "../../../system/files.ts";
import { CONFIG } from "../../../system/paths.ts";
import { deno } from "../../../system/subprocess.ts";
import { LinkError } from "./read.ts";
import type { Link } from "./wiring.ts";

/** The imported names, and an expression for the object that has them. */
export interface Library {
  names: string[];
  value: string;
}

/** Wherever the file will run, the preloaded packages are global. These pass them on to an import. */
const STAND_INS = {
  "kata.lodash.cjs": "module.exports = _;",
  "kata.containers.cjs": `module.exports = { ${
    PACKAGE_NAMES.map((n) => `get ${n}() { return ${n}; }`)
  } };`,
};

/** Whether a link only gives a preloaded thing the name that it has anyway. */
function isRedundant({ from, statement }: Link, name: string): boolean {
  if (isLodash(from)) return name === "_";
  const isRenamed = new RegExp(`(\\bas|:)\\s*${RegExp.escape(name)}\\b`).test(statement);
  return isPackage(from) && PACKAGE_NAMES.includes(name) && !isRenamed;
}

export function declaration(library: Library | undefined): string {
  return library ? `var { ${library.names} } = ${library.value};\n\n` : "";
}

/** `modules` are more files beside the solution, by their names. `edit` changes the result. */
export async function bundle(
  { root, texts }: Sources,
  links: Link[],
  modules: Record<string, string> = {},
  edit: (code: string) => string = (code) => code,
): Promise<Library | undefined> {
  const needed = links
    .map((link) => ({ ...link, names: link.names.filter((name) => !isRedundant(link, name)) }))
    .filter(({ from, names }) =>
      names.length > 0 || !(isPackage(from) || from.startsWith("@shared/"))
    );
  if (needed.length === 0) return undefined;
  using scratch = scratchFolder();
  const copyOf = (url: string): string =>
    join(scratch.path, decodeURIComponent(new URL(url).pathname).replace(":", ""));
  const cwd = dirname(copyOf(root)), names = needed.flatMap(({ names }) => names);
  function write(path: string, text: string): void {
    for (const from of specifiersIn(text).filter(isPackage)) {
      const file = join(cwd, isLodash(from) ? "kata.lodash.cjs" : "kata.containers.cjs");
      const standIn = JSON.stringify(`./${relative(dirname(path), file).replaceAll("\\", "/")}`);
      text = text.replace(new RegExp(`["']${RegExp.escape(from)}["']`, "g"), () => standIn);
    }
    create(path, text);
  }

  // Only copies of the files that the judge would load, so that the bundler can reach no other.
  for (const [url, text] of Object.entries(texts)) write(copyOf(url), text);
  for (const [name, text] of Object.entries({ ...STAND_INS, ...modules })) {
    create(join(cwd, name), text);
  }
  const statements = needed.map(({ statement, names }) =>
    statement.startsWith("export") ? statement : `${statement};\nexport { ${names} }`
  );
  write(join(cwd, "kata.links.ts"), statements.join(";\n"));
  write(
    join(cwd, "kata.entry.js"),
    `import { ${names} } from "./kata.links.ts";\nglobalThis.LIBRARY = { ${names} };`,
  );

  const { ok, stdout, stderr } = await deno(
    [
      "bundle",
      "--quiet",
      "--config",
      CONFIG,
      "--platform=browser",
      "--format=esm",
      "kata.entry.js",
    ],
    { cwd },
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
    .replace(/^\/\/ kata\.(entry|links).*\n/gm, "").replace(/^globalThis\.LIBRARY =/m, "return");
  return { names, value: `(() => {\n${body}})()` };
}
