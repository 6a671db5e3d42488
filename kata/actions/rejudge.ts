/** Judges the merged submissions again. `check-pr` judges a new one in this way too. */
import { basename, join } from "@std/path";
import { count } from "@shared/authoring/text/text.ts";
import { loadCatalogueFolder, problemIds, submissionFiles } from "../catalogue/problems.ts";
import { judgeFile } from "../judge/judge_file.ts";
import { fullSizeMs } from "../judge/report.ts";
import { requireConfinement, requireLanguageOf } from "../languages/languages.ts";
import { status } from "../practice/notices.ts";
import { modelBeside } from "../publish/submissions.ts";
import { duration, factor } from "../system/amounts.ts";
import { scratchFolder } from "../system/exit.ts";

export interface RejudgeRequest {
  /** None means all. */
  ids: string[];
  shard?: [part: number, parts: number];
}

/** The result for one file. Every string in it may be an author's. */
export interface Finding {
  path: string;
  ok: boolean;
  outcome: string;
  /** Labelled blocks of text. */
  blocks?: [label: string, text: string][];
}

export interface Findings {
  title: string;
  findings: Finding[];
}

export function titled(verb: string, findings: Finding[]): Findings {
  const failing = findings.filter(({ ok }) => !ok).length;
  return { title: `${verb} ${count(findings.length, "submission")}: ${failing} failing`, findings };
}

/** It runs alone in a folder, where it cannot take another submission as its helper. */
async function judgeSubmission(id: string, file: string): Promise<Finding> {
  requireConfinement(file);
  using scratch = scratchFolder();
  const copy = join(scratch.path, requireLanguageOf(file).solutionFile);
  Deno.copyFileSync(file, copy);
  const loaded = await loadCatalogueFolder(id);
  const path = `problems/${id}/submissions/${basename(file)}`;
  const report = await judgeFile(loaded, copy, { investigate: true, hunt: "long" });
  const { verdict, counterexample, error, mistake, growth } = report;
  if (verdict === "accepted") {
    const ms = fullSizeMs(report), model = modelBeside(id, file);
    const modelMs = model && fullSizeMs(await judgeFile(loaded, model, { hunt: "off" }));
    const ratio = modelMs ? `, ${factor(ms / modelMs)} the reference's time` : "";
    return { path, ok: true, outcome: `accepted: ${duration(ms)} on the full-size cases${ratio}` };
  }
  const evidence = growth ? { growth } : counterexample ?? { error: error?.message ?? "" };
  const blocks = Object.entries({ ...evidence, ...mistake && { "likely mistake": mistake } });
  const outcome = error?.line ? `${verdict} at line ${error.line}` : verdict;
  return { path, ok: false, outcome, blocks };
}

export async function rejudge({ ids, shard = [1, 1] }: RejudgeRequest): Promise<Findings> {
  const [part, parts] = shard, findings: Finding[] = [];
  // Dealt out in turn, so that each shard gets its share of the slow problems.
  const share = problemIds().filter((id) => ids.length === 0 || ids.includes(id))
    .flatMap((id) => submissionFiles(id).map((file) => ({ id, file })))
    .filter((_, i) => i % parts === part - 1);
  for (const { id, file } of share) {
    status(`Judging ${findings.length + 1} of ${share.length}`);
    findings.push(await judgeSubmission(id, file));
  }
  return titled("Rejudged", findings);
}
