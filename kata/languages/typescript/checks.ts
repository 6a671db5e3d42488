/** The checks that a submission must pass besides the judge. Each returns its complaint, or "". */
import { dirname, join, toFileUrl } from "@std/path";
import { NODE_NAMES, PACKAGE_NAMES } from "@shared/authoring/loading/preloads.ts";
import { importsOf, isSharedImport } from "./imports.ts";
import { filesOf } from "./sources.ts";
import { loadText, storeText } from "../../system/cache.ts";
import { filesIn, textOf } from "../../system/files.ts";
import { CONFIG, ROOT, shown } from "../../system/paths.ts";
import { deno, type Finished } from "../../system/subprocess.ts";

/** Stands for the checked file's folder, in what is kept. */
const FOLDER = "\0";

function complaint(
  { ok, stdout, stderr }: Pick<Finished, "ok" | "stdout" | "stderr">,
  file: string,
): string {
  if (ok) return "";
  return (stderr + stdout).replaceAll(toFileUrl(file).href, shown(file)).replaceAll(
    file,
    shown(file),
  )
    .replace(/\s*(error: Type checking failed|Stack backtrace:)[^]*/, "").trim() ||
    "It failed, and did not say why.";
}

/** The source in the project's style, or why it cannot be formatted. */
export async function formatted(
  source: string | Uint8Array,
): Promise<{ text: string } | { complaint: string }> {
  const result = await deno(["fmt", "--quiet", "--config", CONFIG, "--ext=ts", "-"], {
    input: source,
  });
  return result.ok
    ? { text: result.stdout }
    : { complaint: result.stderr.replace(/\s*Stack backtrace:[^]*/, "").trim() };
}

export async function formatErrors(file: string): Promise<string> {
  const bytes = Deno.readFileSync(file), result = await formatted(bytes);
  if ("complaint" in result) return result.complaint;
  const isSame = result.text === new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  return isSame ? "" : "It is not formatted. kata submit does that.";
}

export async function lintErrors(file: string): Promise<string> {
  // Through standard input, because deno lint passes over a file that git ignores.
  const result = await deno(["lint", "--config", CONFIG, "-"], { input: Deno.readFileSync(file) });
  return complaint(result, file).replace(/\S*\$deno\$stdin\.\w+/g, shown(file));
}

/** The names of the lint rules that a source breaks. */
export async function brokenRules(source: string): Promise<string[]> {
  const { stdout } = await deno(["lint", "--json", "--config", CONFIG, "-"], { input: source });
  const { diagnostics } = JSON.parse(stdout) as { diagnostics: { code: string }[] };
  return [...new Set(diagnostics.map(({ code }) => code))].sort();
}

/** The checker takes seconds to start, so what it says is kept, whichever folder the files are in. */
export async function typeErrors(file: string, signal?: AbortSignal): Promise<string> {
  const folder = dirname(file), address = toFileUrl(folder).href;
  const sources = [...filesOf(file), ...filesIn(join(ROOT, "shared"), ".ts"), CONFIG];
  const texts = (): unknown[] => sources.map((path) => [path.replace(folder, ""), textOf(path)]);
  const key = ["types", Deno.version.deno, texts()], kept = await loadText(key);
  if (kept !== undefined) return complaint(JSON.parse(kept.replaceAll(FOLDER, address)), file);

  const args = ["check", "--quiet", "--no-remote", "--config", CONFIG, file];
  const { ok, stdout, stderr } = await deno(args, { signal });
  // It may have been stopped, or lacked the network, or read a later save.
  if ((ok || stderr.includes("Type checking failed")) && `${texts()}` === `${key[2]}`) {
    await storeText(key, JSON.stringify({ ok, stdout, stderr }).replaceAll(address, FOLDER));
  }
  return complaint({ ok, stdout, stderr }, file);
}

export function importErrors(file: string): string {
  return importsOf(file).filter((found) => !isSharedImport(found))
    .map(({ specifier }) => `It imports "${specifier}". A solution can import only from @shared/.`)
    .join("\n");
}

const PRELOADED = new Set([...NODE_NAMES, ...PACKAGE_NAMES, "Node", "_Node", "_"]);

/** Without those about the names that the judge preloads, which the checker does not know. */
export async function attemptTypeErrors(file: string, signal?: AbortSignal): Promise<string> {
  return (await typeErrors(file, signal)).replace(/\n+Found \d+ errors\.$/, "").split(
    /^(?=TS\d+ )/m,
  )
    .filter((error) => !PRELOADED.has(error.match(/Cannot find name '(\w+)'/)?.[1] ?? ""))
    .join("").trim();
}
