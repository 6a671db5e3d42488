/** Judges the merged submissions again. `check-pr` judges a new one in this way too. */
import { basename } from "@std/path";
import { loadCatalogueFolder, problemIds, submissionFiles } from "../catalogue/problems.ts";
import { judgeFile } from "../judge/judge_file.ts";
import { judgeSubmission, modelBeside } from "../publish/judging.ts";
import { type Finding, findingOf, type Findings, score } from "../publish/summary.ts";

export interface RejudgeRequest {
  /** None means all. */
  ids: string[];
  shard?: [part: number, parts: number];
}

export async function rejudge(
  { ids, shard: [part, parts] = [1, 1] }: RejudgeRequest,
  onStep: (text: string) => void,
): Promise<Findings> {
  // Dealt out in turn, so that each shard gets its share of the slow problems.
  const share = problemIds().filter((id) => ids.length === 0 || ids.includes(id))
    .flatMap((id) => submissionFiles(id).map((file) => ({ id, file })))
    .filter((_, i) => i % parts === part - 1);
  const findings: Finding[] = [];
  for (const { id, file } of share) {
    onStep(`Judging ${findings.length + 1} of ${share.length}`);
    const loaded = await loadCatalogueFolder(id);
    const report = await judgeSubmission(loaded, file, { investigate: true, hunt: "long" });
    const model = report.verdict === "accepted" && modelBeside(id, file);
    const reference = model ? await judgeFile(loaded, model, { hunt: "off" }) : undefined;
    findings.push(findingOf(`problems/${id}/submissions/${basename(file)}`, report, reference));
  }
  return { title: `Rejudged ${score(findings)}`, findings };
}
