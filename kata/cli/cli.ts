/** What happens around every verb. */
import { onNotice } from "../practice/notices.ts";
import { finishBackups } from "../practice/repository.ts";
import { startEarly } from "../languages/typescript/sandbox_process.ts";
import { note } from "../system/terminal.ts";

/** Loading the parser takes longer than all of a plain `list`, and delays every verdict. */
async function runPlain(args: string[]): Promise<number | undefined> {
  const [verb = "list", id, file, ...rest] = args.filter((word) => word !== "--json");
  const json = args.includes("--json");
  if (verb === "list" && id === undefined) {
    (await import("./commands/list.ts")).run({ json });
    return 0;
  }
  if (args[0] !== "judge" || id === undefined) return undefined;
  if (!args.some((word) => /^(--cmd|--inspect|--help|-h)/.test(word))) startEarly();
  if (rest.length > 0 || [id, file].some((word) => word?.startsWith("-"))) return undefined;
  const { checkedId } = await import("../catalogue/problems.ts");
  const { run } = await import(new URL("./commands/judge.ts", import.meta.url).href);
  return await run(await checkedId(id), file, { json });
}

export async function main(args: string[]): Promise<number> {
  onNotice(note);
  try {
    return await runPlain(args) ?? await (await import("./verbs.ts")).runVerb(args);
  } finally {
    await finishBackups();
  }
}
