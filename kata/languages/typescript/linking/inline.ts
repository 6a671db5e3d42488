/** Puts a solution's helpers above it as they were written, with their types and comments. */
import { basename } from "@std/path";
import { outlineOf } from "@shared/authoring/loading/outline.ts";
import { fileMeant, type Sources } from "@shared/authoring/loading/sources.ts";

/** `import { a, type B, c as d } from "./e.ts";` */
export const NAMED_IMPORT = /^import (type )?\s*\{([^}]*)\}\s*from\s*["'](.+?)["'];?[ \t]*\n?/gm;
const TYPE_DECLARATION = /(?<=^(export )?(interface|type) )\w+/gm;
const UNNAMED_EXPORT = /^export\s*(default\b|\*|(type\s*)?\{[^}]*\b(as|from)\b)/m;

/**
 * What goes above the solution's own text once its named imports are taken out. Undefined if the
 * files cannot share one scope, as when two declare one name, or if they are linked in another way.
 */
export function inlinedHelpers({ root, texts }: Sources): string | undefined {
  const parts: string[] = [], visited = new Set([root]), free = new Set<string>();
  /** By name, where it comes from. A name may have only one meaning. */
  const meanings = new Map<string, string>();
  const shared = new Map<string, Map<string, string>>();
  const claim = (name: string, meaning: string): boolean =>
    meanings.getOrInsert(name, meaning) === meaning;

  function add(url: string): boolean {
    const rest = texts[url].replace(NAMED_IMPORT, ""), outline = outlineOf(rest);
    if (!outline.parsed || outline.specifiers.length > 0 || outline.free.has("module")) {
      return false;
    }
    if (url !== root && (url.endsWith(".json") || UNNAMED_EXPORT.test(rest))) return false;
    const own = [...outline.declared, ...rest.match(TYPE_DECLARATION) ?? []];
    if (!own.every((name) => claim(name, `${url} ${name}`))) return false;
    for (const name of outlineOf(texts[url]).free) free.add(name);

    for (const [, allAreTypes, clauses, from] of texts[url].matchAll(NAMED_IMPORT)) {
      const helper = from.startsWith(".") ? fileMeant(from, url)! : undefined;
      if (helper ? !(helper in texts) : !from.startsWith("@shared/")) return false;
      if (helper && !visited.has(helper) && visited.add(helper) && !add(helper)) return false;
      for (const clause of clauses.split(",").map((one) => one.trim()).filter(Boolean)) {
        const [, isType = allAreTypes, name, local = name] =
          clause.match(/^(type\s+)?([\w$]+)(?:\s+as\s+([\w$]+))?$/) ?? [];
        const isNew = !meanings.has(local);
        if (!name || !claim(local, `${helper ?? from} ${name}`)) return false;
        if (!helper) {
          const names = shared.getOrInsert(from, new Map());
          if (isNew || !isType) names.set(local, `${allAreTypes ?? ""}${clause}`);
        } else if (isNew && local !== name) {
          const isAlias = isType || texts[helper].match(TYPE_DECLARATION)?.includes(name);
          parts.push(`${isAlias ? "type" : "const"} ${local} = ${name};`);
        }
      }
    }
    if (url !== root) parts.push(`// ${decodeURIComponent(basename(url))}\n\n${rest.trim()}`);
    return true;
  }

  if (!add(root) || parts.length === 0 || !free.isDisjointFrom(meanings)) return undefined;
  const imports = [...shared].map(([from, names]) =>
    `import {${[...names.values()]}} from "${from}";`
  );
  return `${[imports.join("\n"), ...parts].join("\n\n")}\n\n// The solution\n\n`;
}
