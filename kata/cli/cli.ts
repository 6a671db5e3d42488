/** The terminal's entry. It imports little, so that a solution's process can start at once. */
import { languageOfFile, loadLanguage } from "../languages/languages.ts";
import { attemptLanguages } from "../practice/places.ts";
import { later } from "../system/lazy.ts";

/** Starts the solution's process while the judge loads, if only one language can be meant. */
async function warmUp(args: string[]): Promise<void> {
  const [verb, id, file = "-"] = args.filter((word) => word !== "--json");
  const mayDiffer = args.some((word) => /^(--cmd|--lang|--inspect|--help|-h)/.test(word));
  if (verb !== "judge" || !id || mayDiffer) return;
  const likely = file.startsWith("-") ? attemptLanguages(id) : [languageOfFile(file)];
  if (likely.length === 1 && likely[0]) (await loadLanguage(likely[0])).warmUp?.();
}

export async function main(args: string[]): Promise<number> {
  await warmUp(args);
  const { runVerb } = await later<typeof import("./dispatch.ts")>("./dispatch.ts", import.meta);
  return await runVerb(args);
}
