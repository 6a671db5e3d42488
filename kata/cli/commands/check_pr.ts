import { checkPullRequest, type PullRequest } from "../../actions/check_pr.ts";
import { progress } from "../../system/terminal.ts";
import { conclude, type FindingsOptions } from "../findings.ts";

export async function run(options: PullRequest & FindingsOptions): Promise<number> {
  return conclude(await checkPullRequest(options, progress), options);
}
