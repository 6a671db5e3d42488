import { basename } from "@std/path";
import { judgeFile } from "../../judge/judge_file.ts";
import { loadCatalogueFolder, problemIds, submissionFiles } from "../../catalogue/problems.ts";
import { conclude } from "../findings.ts";
import { type Finding, findingOf, score } from "../../publish/summary.ts";
import { progress } from "../../system/terminal.ts";

interface Options {
  shard?: [part: number, parts: number];
  summary?: string;
  json?: boolean;
}

export async function run(ids: string[], options: Options): Promise<number> {
  const [part, parts] = options.shard ?? [1, 1];
  // Dealt out in turn, so that each shard gets its share of the slow problems.
  const share = problemIds().filter((id) => ids.length === 0 || ids.includes(id))
    .flatMap((id) => submissionFiles(id).map((file) => ({ id, file })))
    .filter((_, i) => i % parts === part - 1);
  const findings: Finding[] = [];
  for (const { id, file } of share) {
    progress(`Judging ${findings.length + 1} of ${share.length}`);
    const report = await judgeFile(await loadCatalogueFolder(id), file, {
      investigate: true,
      hunt: "long",
    });
    findings.push(findingOf(`problems/${id}/submissions/${basename(file)}`, report));
  }
  return conclude(`Rejudged ${score(findings)}`, findings, options);
}
