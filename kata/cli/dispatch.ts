/** What happens around every verb. Its own code is `commands/<verb>.ts`, loaded only when it runs. */
import { allIds, checkedId, problemIds } from "../catalogue/problems.ts";
import { onNotice, onStatus } from "../practice/notices.ts";
import { finishBackups, recoverFromSync } from "../practice/repository.ts";
import { later } from "../system/lazy.ts";
import { note, progress } from "../system/terminal.ts";
import type { Call } from "./verbs.ts";

/** Verbs that have no meaning for an imported problem. */
const CATALOGUE_ONLY = ["submit", "solutions", "verify", "rejudge"];
/** Verbs whose `id` is one that no problem has yet. */
const NAMING = ["new", "import"];

/** The parser of flags is slow to load, so a plain `list` or `judge` does without it. */
async function callOf(args: string[]): Promise<Call | number> {
  const words = args.filter((word) => word !== "--json"), json = words.length < args.length;
  const [verb = "list", id, file] = words, hasFlags = words.some((word) => word.startsWith("-"));
  const isPlain = verb === "list" ? words.length < 2 : verb === "judge" && id && words.length < 4;
  if (isPlain && !hasFlags) return { verb, request: { id, file, json } };
  return (await later<typeof import("./verbs.ts")>("./verbs.ts", import.meta)).parse(args);
}

export async function runVerb(args: string[]): Promise<number> {
  onNotice(note);
  onStatus(progress);
  try {
    await recoverFromSync();
    const call = await callOf(args);
    if (typeof call === "number") return call;
    const { verb, request } = call, known = CATALOGUE_ONLY.includes(verb) ? problemIds : allIds;
    const checked = (typed: string): Promise<string> => checkedId(typed, known());
    if (request.id !== undefined && !NAMING.includes(verb)) request.id = await checked(request.id);
    request.ids &&= await Promise.all(request.ids.map(checked));
    const module = await import(import.meta.resolve(`./commands/${verb.replace("-", "_")}.ts`));
    return await module.command(request) ?? 0;
  } finally {
    await finishBackups();
  }
}
