import { stress, type StressRequest } from "../../actions/stress.ts";
import { print } from "../../system/terminal.ts";
import { exitCode, printVerdict, TERMINAL_EVENTS, verdictJson } from "../verdict_text.ts";

export async function run(
  id: string,
  file: string | undefined,
  { json, ...options }: Omit<StressRequest, "id"> & { json?: boolean },
): Promise<number> {
  const judged = await stress({ ...options, id, file }, TERMINAL_EVENTS);
  if (json) print(JSON.stringify({ ...verdictJson(judged), seed: judged.seed }));
  else printVerdict(judged);
  return exitCode(judged);
}
