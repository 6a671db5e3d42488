/** A job's process: it loads the actions, takes one call on standard input, and replies line by line. */
import { createInterface } from "node:readline";
import { loadLanguage } from "../languages/languages.ts";
import { usualLanguage } from "../practice/language_choice.ts";
import { onNotice, onStatus } from "../practice/notices.ts";
import { finishBackups, recoverFromSync } from "../practice/repository.ts";
import { exit } from "../system/exit.ts";
import { perform, send } from "./protocol.ts";
import { QUICK_ACTIONS } from "./quick_actions.ts";
import { SLOW_ACTIONS } from "./slow_actions.ts";

onNotice((warning) => send({ warning }));
onStatus((status) => send({ status }));
(await loadLanguage(usualLanguage())).warmUp?.();
// The input ends only if the server has gone.
createInterface({ input: process.stdin }).on("close", () => exit(0)).on("line", async (line) => {
  await recoverFromSync();
  send(await perform({ ...QUICK_ACTIONS, ...SLOW_ACTIONS }, JSON.parse(line)));
  await finishBackups();
  await exit(0);
});
