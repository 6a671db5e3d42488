/** Turns a solution's text into JavaScript that keeps its line numbers. Nothing is run. */
import { SourceMap, stripTypeScriptTypes } from "node:module";
import { moduleEnding, scriptEnding, Unloadable } from "./entry.ts";
import { outlineOf } from "./outline.ts";
import { needsPackages } from "./preloads.ts";
import type { Sources } from "./sources.ts";

export const isTyped = (url: string): boolean => /\.([cm]?ts|tsx)$/i.test(url);

/** With its types blanked out, so that every line stays where it is. Enums do not allow that. */
function stripped(text: string): string | undefined {
  try {
    return stripTypeScriptTypes(text);
  } catch {
    return undefined;
  }
}

/** For each module that was rewritten, the way back to its own lines. */
const maps = new Map<string, ConstructorParameters<typeof SourceMap>[0]>();

/** Deno applies a module's map only once the module has compiled. */
export function remapped(error: unknown): unknown {
  const found = error instanceof SyntaxError && error.message.match(/^(.*) at (\S+):(\d+):(\d+)$/);
  if (!found || !maps.has(found[2]) || /^The requested module/.test(found[1])) return error;
  const [, message, url, line, column] = found;
  const entry = new SourceMap(maps.get(url)!).findEntry(+line - 1, +column - 1);
  if (!("originalLine" in entry)) return error;
  return new Unloadable(`SyntaxError: ${message}`, `${url}:${entry.originalLine + 1}`);
}

/** A module as JavaScript, with `ending` after it. */
export function moduleCode(url: string, text: string, ending: string): string {
  // Blanking would leave the types in a list of imports or exports.
  const plain = !isTyped(url) ? text : /\bimport\b|\bexport\s*\{/.test(text) ? "" : stripped(text);
  if (plain) return `${plain}\n${ending}`;
  let output: string;
  try {
    output = stripTypeScriptTypes(text, { mode: "transform", sourceMap: true });
  } catch (error) {
    const [first, line] = (error as Error).message.split(/\s+at file:\S+?:(\d+):\d+/);
    throw new Unloadable(first, `${url}:${line}`);
  }
  const at = output.lastIndexOf("//# sourceMappingURL="), start = output.indexOf(",", at) + 1;
  const map = {
    ...JSON.parse(atob(output.slice(start))),
    sources: [url],
    sourcesContent: undefined,
  };
  maps.set(url, map);
  return `${output.slice(0, at)}\n${ending}\n${output.slice(at, start)}${
    btoa(JSON.stringify(map))
  }`;
}

/** A file that neither imports nor exports as the body of a function, with `ending` after it. */
export function scriptCode(url: string, text: string, ending: string): string | undefined {
  if (/\.m[jt]s$/i.test(url)) return undefined;
  const code = `${((isTyped(url) && stripped(text)) || text).replace(/^#!/, "//")}\n${ending}`;
  try {
    new Function("module", "exports", "require", code);
    return code;
  } catch {
    return undefined; // It is a module after all, or loading it as one will say what is wrong.
  }
}

export interface Compiled {
  form: "script" | "module";
  code: string;
}

/** Whether this is the usual solution, which needs at most `@shared/`, and so no loader. */
export function standsAlone({ root, texts, missing }: Sources): boolean {
  const { parsed, free, isDynamic, specifiers } = outlineOf(texts[root]);
  return !!parsed && missing.length === 0 && !needsPackages(texts[root]) && !isDynamic &&
    !free.has("process") && !free.has("require") &&
    specifiers.every((name) => /^@shared\/\w+\.ts$/.test(name));
}

/** A solution that stands alone, ready to run. */
export function compiledAlone(root: string, text: string, entries: string[]): Compiled | undefined {
  const script = scriptCode(root, text, scriptEnding(...entries));
  try {
    if (script) return { form: "script", code: script };
    return { form: "module", code: moduleCode(root, text, moduleEnding(...entries)) };
  } catch (error) {
    if (!(error instanceof Unloadable)) throw error; // The loader will meet it too, and report it.
  }
}
