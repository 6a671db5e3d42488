import { UsageError } from "../../system/errors.ts";
import { scratchFolder } from "../../system/exit.ts";
import { nearestMain } from "../../publish/branch.ts";
import { changesBetween, type Review, review } from "../../publish/changes.ts";
import { askCopy, unpack } from "../../publish/checkout.ts";
import { commitOf, pathsIn, requireCommit, requireRepository } from "../../publish/commits.ts";
import { checkSolution } from "../../publish/solution_check.ts";
import { conclude } from "../findings.ts";
import { type Finding, score } from "../../publish/summary.ts";
import { progress } from "../../system/terminal.ts";

interface Options {
  author: string;
  base?: string;
  head: string;
  runHead?: boolean;
  summary?: string;
}

/** The merged submissions under the proposed judge, which means running the proposal's code. */
async function rejudged(
  head: string,
  affected: Review["affected"],
  allowed: boolean,
): Promise<Finding[]> {
  if (affected !== "all" && affected.length === 0) return [];
  const paths = await pathsIn(
    head,
    ...(affected === "all" ? ["problems"] : affected.map((id) => `problems/${id}`)),
  );
  if (!paths.some((path) => path.includes("/submissions/"))) return [];
  if (!allowed && head !== await commitOf("HEAD")) {
    throw new UsageError(
      "This changes the project, so rejudging runs its code with no sandbox. Read it, and then add --run-head.",
    );
  }
  using copy = scratchFolder();
  await unpack(head, paths, copy.path);
  return (await askCopy<{ findings: Finding[] }>(copy.path, ["rejudge"])).findings;
}

export async function run(options: Options): Promise<number> {
  await requireRepository();
  const head = await requireCommit(options.head);
  const base = await requireCommit(options.base ?? await nearestMain(head));
  const { objections, solutions, affected } = review(
    await changesBetween(base, head),
    options.author,
  );
  if (objections.length > 0) {
    const findings = objections.map(({ path, reason }) => ({ path, ok: false, outcome: reason }));
    return conclude(
      "A solution's pull request may change only its author's submission files",
      findings,
      options,
    );
  }
  progress("Judging");
  const findings = await rejudged(head, affected, options.runHead ?? false);
  for (const solution of solutions) findings.push(await checkSolution(base, head, solution));
  const verb = solutions.length > 0 ? "Judged" : "Rejudged";
  const title = findings.length === 0
    ? "No submission is added or affected"
    : `${verb} ${score(findings)}`;
  return conclude(title, findings, options);
}
