/**
 * Loads a solution from its text, in whichever form it is written. The sandbox, the debugger and
 * the supplied tests all do it this way, and none of them needs to read the solution's files.
 */
import { isBuiltin, registerHooks } from "node:module";
import process from "node:process";
import type { Entry, Signature } from "../call.ts";
import { moduleCode, remapped, scriptCode } from "./compile.ts";
import {
  enter,
  type Exports,
  globals,
  importAll,
  moduleEnding,
  PACKAGES,
  preload,
  type Require,
  runScript,
  scriptEnding,
  Unloadable,
} from "./entry.ts";
import { entryNames } from "./entry_names.ts";
import { isLodash, isPackage, packagesFor } from "./preloads.ts";
import { fileMeant, IMPORT_RULE, SHARED, type Sources } from "./sources.ts";

function refusal({ texts, missing }: Sources, specifier: string, importer: string): Unloadable {
  const lines = texts[importer]?.split("\n") ?? [];
  const at = lines.findIndex((line) => line.split(/["']/).slice(1, -1).includes(specifier));
  const hint = /\.\w+$/.test(specifier)
    ? ""
    : " An import names a file with its ending, as in .ts.";
  const reason = missing.includes(fileMeant(specifier, importer)!)
    ? `There is no such file.${hint}`
    : IMPORT_RULE;
  return new Unloadable(`Cannot import "${specifier}". ${reason}`, `${importer}:${at + 1}`);
}

function packageNamed(specifier: string): Exports {
  const all = globals[PACKAGES] as Exports;
  return isLodash(specifier) ? all._ as Exports : all;
}

/** A module that passes on a package which is loaded already. */
function packageCode(specifier: string): string {
  const names = Object.keys(packageNamed(specifier));
  return `const all = globalThis["${PACKAGES}"]${isLodash(specifier) ? "._" : ""};
    export { all as default }; export const { ${names} } = all;`;
}

/** `require`, for one file. */
function requireFor(sources: Sources, importer: string, cache: Map<string, Exports>): Require {
  return (specifier: string): unknown => {
    if (isPackage(specifier)) return packageNamed(specifier);
    if (isBuiltin(specifier)) return process.getBuiltinModule(specifier);
    const url = fileMeant(specifier, importer) ?? specifier, text = sources.texts[url];
    if (text === undefined && !url.startsWith(SHARED)) {
      throw refusal(sources, specifier, importer);
    }
    if (url.endsWith(".json")) return JSON.parse(text);
    if (!cache.has(url)) {
      const script = text !== undefined && scriptCode(url, text, ""), module = { exports: {} };
      if (!script) {
        throw new Error(`"${specifier}" is not a script. Use import, in place of require.`);
      }
      cache.set(url, module);
      runScript(url, script, module, requireFor(sources, url, cache));
    }
    return cache.get(url)!.exports;
  };
}

let copies = 0;

async function importRoot(sources: Sources, ending: string): Promise<Exports> {
  const { root, texts, missing } = sources, own = copies++ === 0 ? root : `${root}?${copies}`;
  // What a hook throws comes back as mere text.
  let failure: unknown;
  const hooks = registerHooks({
    resolve(specifier, context, next) {
      const importer = context.parentURL === own ? root : context.parentURL!;
      if (specifier === own) return { url: own, shortCircuit: true };
      if (isPackage(specifier)) return { url: `${PACKAGES}/${specifier}`, shortCircuit: true };
      if (!(importer in texts) || isBuiltin(specifier)) return next(specifier, context);
      const url = fileMeant(specifier, importer) ?? "";
      if (url in texts || (url.startsWith(SHARED) && !missing.includes(url))) {
        return { url, shortCircuit: true };
      }
      throw failure ??= refusal(sources, specifier, importer);
    },
    load(url, context, next) {
      const file = url === own ? root : url, text = texts[file];
      if (url.startsWith(PACKAGES)) {
        const source = packageCode(url.slice(PACKAGES.length + 1));
        return { source, format: "module", shortCircuit: true };
      }
      if (text === undefined) return next(url, context);
      if (url.endsWith(".json")) return { source: text, format: "json", shortCircuit: true };
      try {
        const source = moduleCode(file, text, url === own ? ending : "");
        return { source, format: "module", shortCircuit: true };
      } catch (error) {
        throw failure ??= error;
      }
    },
  });
  try {
    return await import(own);
  } catch (error) {
    throw failure ?? remapped(error);
  } finally {
    hooks.deregister();
  }
}

/** Runs the solution's top level, and returns its entry. */
export async function loadSolution(
  sources: Sources,
  signature: Signature,
  names: string[] = entryNames(sources.texts[sources.root], signature),
): Promise<Entry> {
  const { root, texts } = sources;
  preload(await importAll(packagesFor(Object.values(texts))), signature);
  const code = scriptCode(root, texts[root], scriptEnding(...names)) ??
    (() => importRoot(sources, moduleEnding(...names)));
  return await enter(root, code, signature, requireFor(sources, root, new Map()));
}
