import { rejudge, type RejudgeRequest } from "../../actions/rejudge.ts";
import { progress } from "../../system/terminal.ts";
import { conclude, type FindingsOptions } from "../findings.ts";

export async function run(
  ids: string[],
  options: RejudgeRequest & FindingsOptions,
): Promise<number> {
  return conclude(await rejudge({ ...options, ids }, progress), options);
}
