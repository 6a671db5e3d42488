/** Checks a pull request, as the Submissions workflow does. */
import { UsageError } from "../system/errors.ts";
import { nearestMain } from "../publish/branch.ts";
import { changesBetween, type Review, review } from "../publish/changes.ts";
import { rejudgeIn } from "../publish/checkout.ts";
import { commitOf, pathsIn, requireCommit, requireRepository } from "../publish/commits.ts";
import { checkSolution } from "../publish/solution_check.ts";
import { type Finding, type Findings, score } from "../publish/summary.ts";

export interface PullRequest {
  author: string;
  base?: string;
  head: string;
  runHead?: boolean;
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
  return await rejudgeIn(head, paths);
}

export async function checkPullRequest(
  options: PullRequest,
  onStep: (text: string) => void,
): Promise<Findings> {
  await requireRepository();
  const head = await requireCommit(options.head);
  const base = await requireCommit(options.base ?? await nearestMain(head));
  const { objections, solutions, affected } = review(
    await changesBetween(base, head),
    options.author,
  );
  if (objections.length > 0) {
    const findings = objections.map(({ path, reason }) => ({ path, ok: false, outcome: reason }));
    const title = "A solution's pull request may change only its author's submission files";
    return { title, findings };
  }
  onStep("Judging");
  const findings = await rejudged(head, affected, options.runHead ?? false);
  for (const solution of solutions) findings.push(await checkSolution(base, head, solution));
  const verb = solutions.length > 0 ? "Judged" : "Rejudged";
  const title = findings.length === 0
    ? "No submission is added or affected"
    : `${verb} ${score(findings)}`;
  return { title, findings };
}
