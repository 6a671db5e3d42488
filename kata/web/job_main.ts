/** A job's process: it loads the actions, takes one call on standard input, and replies line by line. */
import { createInterface } from "node:readline";
import { loadLanguage } from "../languages/languages.ts";
import { usualLanguage } from "../practice/language_choice.ts";
import { onNotice } from "../practice/notices.ts";
import { finishBackups, recoverFromSync } from "../practice/repository.ts";
import { exit } from "../system/exit.ts";
import { perform, type Reply } from "./protocol.ts";
import { QUICK_ACTIONS } from "./quick_actions.ts";
import { SLOW_ACTIONS } from "./slow_actions.ts";

/** It begins each reply, since a problem's own code may print too. */
const [marker] = Deno.args;
const send = (reply: Reply): void => console.log(`\n${marker}${JSON.stringify(reply)}`);

onNotice((warning) => send({ progress: { warning } }));
(await loadLanguage(usualLanguage())).warmUp?.();
// The input ends only if the server has gone.
createInterface({ input: process.stdin }).on("close", () => exit(0)).on("line", async (line) => {
  await recoverFromSync();
  await perform({ ...QUICK_ACTIONS, ...SLOW_ACTIONS }, JSON.parse(line), send);
  await finishBackups();
  await exit(0);
});
