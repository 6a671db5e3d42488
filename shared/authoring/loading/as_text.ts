/**
 * Loads an attempt under a bare `deno test`, which may read no file, but may import one as text.
 * An import of the code itself would be type-checked, and pasted JavaScript would fail the check.
 */
import { ANSWERS, followImports, pathFrom, SHARED, type Sources } from "./sources.ts";
// A solution may import these with no permission only because they are loaded already.
import "../../grid.ts";
import "../../heap.ts";
import "../../nodes.ts";
import "../../queue.ts";
import "../../union_find.ts";

/**
 * Imports a file of some folder as text, or as JSON. Deno allows a computed import whose fixed
 * start names the importer's own folder or one below it, so each folder needs its own reader.
 */
export type Reader = (path: string) => Promise<{ default: unknown }>;

export interface AttemptFiles {
  /** Of the test file. */
  url: string;
  solution: string;
  own: Reader;
  library: Reader;
}

async function textAt(url: string, files: AttemptFiles): Promise<string | undefined> {
  const from = (folder: string): string => pathFrom(new URL(folder, files.url).href, url);
  const isOwn = !from("./").startsWith("../"), path = from(isOwn ? "./" : "../lib/");
  if (path.startsWith("../") || ANSWERS.test(from("../"))) return undefined;
  const { default: content } = await (isOwn ? files.own : files.library)(path);
  return url.endsWith(".json") ? JSON.stringify(content) : content as string;
}

export async function attemptSources(real: AttemptFiles): Promise<Sources> {
  // If another test imports a file as code, Deno maps every error under its URL to other lines.
  const files = { ...real, url: real.url.replace(/[^/]+(?=\/[^/]+\/[^/]+$)/, "$&-as-text") };
  const root = new URL("solution.ts", files.url).href;
  const sources: Sources = { root, texts: { [root]: files.solution }, missing: [] };
  for (const url of followImports(sources)) {
    if (url === root || url.startsWith(SHARED)) continue;
    const text = await textAt(url, files).catch(() => void sources.missing.push(url));
    if (text !== undefined) sources.texts[url] = text;
  }
  return sources;
}
