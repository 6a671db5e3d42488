/** What happens around every verb. */
import { languageOfFile, loadLanguage } from "../languages/languages.ts";
import { onNotice } from "../practice/notices.ts";
import { attemptLanguages } from "../practice/places.ts";
import { finishBackups, recoverFromSync } from "../practice/repository.ts";
import { note } from "../system/terminal.ts";

/** Starts the solution's process while the judge loads, if only one language can be meant. */
async function warmUp(id: string, file: string | undefined): Promise<void> {
  const likely = file === undefined || file.startsWith("-")
    ? attemptLanguages(id)
    : [languageOfFile(file)];
  if (likely.length === 1 && likely[0]) (await loadLanguage(likely[0])).warmUp?.();
}

/** Runs `list` and `judge` without the parser of flags, which is slow to load, if they have none. */
async function runPlain(args: string[]): Promise<number | undefined> {
  const [verb = "list", id, file, ...rest] = args.filter((word) => word !== "--json");
  const json = args.includes("--json");
  if (verb === "list" && id === undefined) {
    (await import("./commands/list.ts")).run(undefined, { json });
    return 0;
  }
  if (args[0] !== "judge" || id === undefined) return undefined;
  if (!args.some((word) => /^(--cmd|--lang|--inspect|--help|-h)/.test(word))) {
    await warmUp(id, file);
  }
  if (rest.length > 0 || [id, file].some((word) => word?.startsWith("-"))) return undefined;
  const { checkedId } = await import("../catalogue/problems.ts");
  const { run } = await import(new URL("./commands/judge.ts", import.meta.url).href);
  return await run(await checkedId(id), file, { json });
}

export async function main(args: string[]): Promise<number> {
  onNotice(note);
  try {
    await recoverFromSync();
    return await runPlain(args) ?? await (await import("./verbs.ts")).runVerb(args);
  } finally {
    await finishBackups();
  }
}
