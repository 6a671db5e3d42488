import { rejudge, type RejudgeRequest } from "../../actions/rejudge.ts";
import { conclude, type FindingsOptions } from "../findings.ts";

export async function command(request: RejudgeRequest & FindingsOptions): Promise<number> {
  return conclude(await rejudge(request), request);
}
