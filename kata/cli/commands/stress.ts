import { stress, type StressRequest } from "../../actions/stress.ts";
import { print } from "../../system/terminal.ts";
import { exitCode, printVerdict, verdictJson } from "../verdict_text.ts";

export async function command(request: StressRequest & { json?: boolean }): Promise<number> {
  const judged = await stress(request);
  if (request.json) print(JSON.stringify({ ...verdictJson(judged), seed: judged.seed }));
  else await printVerdict(judged);
  return exitCode(judged);
}
