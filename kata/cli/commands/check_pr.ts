import { checkPullRequest, type PullRequest } from "../../actions/check_pr.ts";
import { conclude, type FindingsOptions } from "../findings.ts";

export async function command(request: PullRequest & FindingsOptions): Promise<number> {
  return conclude(await checkPullRequest(request), request);
}
