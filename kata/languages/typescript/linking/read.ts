/** Reads a solution for `export` or `submit`, and refuses every import that cannot be inlined. */
import { basename, dirname, fromFileUrl, join } from "@std/path";
import type { Signature } from "@shared/authoring/call.ts";
import { isTyped } from "@shared/authoring/loading/compile.ts";
import { entryNames } from "@shared/authoring/loading/entry_names.ts";
import { type Outline, outlineOf } from "@shared/authoring/loading/outline.ts";
import { isPackage } from "@shared/authoring/loading/preloads.ts";
import { fileMeant, IMPORT_RULE, type Sources } from "@shared/authoring/loading/sources.ts";
import { parse, type Parsed } from "@shared/authoring/loading/syntax.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { UsageError } from "../../../system/errors.ts";
import { isInside, projectPath, shown } from "../../../system/paths.ts";
import { programs } from "../programs.ts";
import { isSharedFile, sourcesOf } from "../sources.ts";
import { type Wiring, wiringOf } from "./wiring.ts";

/** The solution cannot be made into one file. */
export class LinkError extends UsageError {}

export interface Solution extends Parsed, Wiring {
  sources: Sources;
  /** Of its own file, as all that follows. */
  text: string;
  outline: Outline;
  /** For the entry, and for a pair's decoder: its proper name, and the expression that gives it. */
  entries: [name: string, expression: string][];
  /** The variables that its files use and do not declare, and those of them that they assign. */
  free: Set<string>;
  undeclared: Set<string>;
}

function refuse(url: string, line: number | undefined, why: string): never {
  throw new LinkError(`${shown(fromFileUrl(url))}${line ? `:${line}` : ""} ${why}`);
}

function parsed(url: string, text: string): Parsed {
  try {
    return parse(text, isTyped(url));
  } catch (error) {
    const [message, line] = (error as Error).message.split(/\s+(?:at file:\S+?:|\()(\d+):\d+/);
    refuse(url, Number(line), `cannot be read: ${oneLine(message.split("\n")[0], 200)}`);
  }
}

function requireInlinable({ texts, missing }: Sources, url: string): void {
  const text = texts[url], { specifiers, isDynamic } = outlineOf(text);
  const lineOf = (part: string): number => text.split("\n").findIndex((l) => l.includes(part)) + 1;
  parsed(url, text);
  if (isDynamic) {
    const line = lineOf("import(") || lineOf("import.meta");
    refuse(url, line, "uses import() or import.meta. Use an import statement at the top.");
  }
  for (const specifier of specifiers.filter((name) => !isPackage(name))) {
    const target = fileMeant(specifier, url) ?? "", what = `imports "${oneLine(specifier, 80)}"`;
    if (missing.includes(target)) {
      refuse(url, lineOf(specifier), `${what}, and there is no such file.`);
    }
    const isAllowed = specifier.startsWith("@shared/")
      ? target && isSharedFile(Deno.realPathSync(fromFileUrl(target)))
      : specifier.startsWith(".") && target in texts;
    if (!isAllowed) refuse(url, lineOf(specifier), `${what}. ${IMPORT_RULE}`);
  }
}

function requireOwnWork(file: string): void {
  const real = Deno.realPathSync(file);
  const isLink = join(Deno.realPathSync(dirname(file)), basename(file)) !== real;
  if (
    isInside(projectPath("problems"), real) && (isLink || isInside(projectPath("practice"), file))
  ) {
    throw new LinkError(`${shown(file)} is a link to ${shown(real)}, which is not your work.`);
  }
}

export function readSolution(file: string, signature: Signature): Solution {
  requireOwnWork(file);
  const sources = sourcesOf(file), { root, texts } = sources;
  for (const url in texts) texts[url] = texts[url].replace(/\r\n?/g, "\n").replace(/^#!.*/, "");
  if (
    !outlineOf(texts[root]).declared.has(signature.entry) && programs.isProgram(texts[root], false)
  ) {
    refuse(
      root,
      undefined,
      `is a whole program. Paste it as it is, or write the function ${signature.entry}.`,
    );
  }
  const files = Object.keys(texts).filter((url) => !url.endsWith(".json"));
  for (const url of files) requireInlinable(sources, url);

  const text = texts[root], own = parsed(root, text), outline = outlineOf(text);
  const wiring = wiringOf(own, outline), { exported, links, isCommonJs } = wiring;
  const stray = outline.uses.find(({ name, start }) =>
    name === "require" && !links.some(({ node }) => node.start <= start && start < node.end)
  );
  if (stray && outline.free.has("require")) {
    refuse(root, stray.loc!.start.line, "calls require on the spot. Give it a const at the top.");
  }

  /** In the order in which the judge looks. */
  function expressionFor(name: string, local: string): string {
    if (exported.has(name)) return exported.get(name)!;
    if (outline.declared.has(local) || outline.undeclared.has(local)) return local;
    const whole = exported.get("default") ?? (isCommonJs ? "module.exports" : undefined);
    if (whole) return `${whole}.${name} ?? ${whole}`;
    if (links.some(({ names }) => names.includes(name))) return name;
    const all = links.find(({ node }) => node.type === "ExportAllDeclaration");
    if (!all) refuse(root, undefined, `does not declare ${name}.`);
    all.names.push(name);
    return name;
  }
  const proper = [signature.entry, signature.decoder];
  const union = (key: "free" | "undeclared"): Set<string> =>
    new Set(files.flatMap((url) => [...outlineOf(texts[url])[key]]));
  return {
    ...{ ...own, ...wiring, sources, text, outline },
    entries: entryNames(text, signature)
      .map((local, i) => [proper[i]!, expressionFor(proper[i]!, local)]),
    free: union("free").difference(union("undeclared")),
    undeclared: union("undeclared"),
  };
}
