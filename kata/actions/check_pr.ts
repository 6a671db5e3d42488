/** Checks a pull request, as the Submissions workflow does. */
import { join } from "@std/path";
import { printable } from "@shared/authoring/text/text.ts";
import { loadLanguage } from "../languages/languages.ts";
import { status } from "../practice/notices.ts";
import {
  type Change,
  changesBetween,
  pathsIn,
  requireCommit,
  requireRepository,
  withIndex,
} from "../publish/commits.ts";
import { nearestMain } from "../publish/mains.ts";
import { review } from "../publish/rules.ts";
import { submissionAt } from "../publish/submissions.ts";
import { UsageError } from "../system/errors.ts";
import { scratchFolder } from "../system/exit.ts";
import { copy, statOf } from "../system/files.ts";
import { git, tryGit } from "../system/git.ts";
import { ROOT } from "../system/paths.ts";
import { deno } from "../system/subprocess.ts";
import { type Finding, type Findings, titled } from "./rejudge.ts";

const MOST_BYTES = 256 * 1024;

export interface PullRequest {
  author: string;
  base?: string;
  head: string;
  runHead?: boolean;
}

/**
 * Runs a commit's own `rejudge`, in a scratch folder that has its tool, these of its paths, and the
 * added files. The JSON is the same in every version.
 */
async function rejudgeIn(commit: string, paths: string[], added: Change[]): Promise<Finding[]> {
  using scratch = scratchFolder();
  const cwd = scratch.path, offline = join(ROOT, ".offline");
  const tool = await pathsIn(commit, "deno.json", "kata", "shared");
  const input = [...tool, ...paths, ...added.map(({ path }) => path)].join("\0");
  await withIndex(commit, added, ["checkout-index", "-z", "--stdin", `--prefix=${cwd}/`], input);
  if (statOf(offline)) copy(offline, join(cwd, ".offline"));

  const args = ["run", "-A", join("kata", "main.ts"), "rejudge", "--json"];
  const { code, stdout, stderr } = await deno(args, { cwd, env: { INIT_CWD: cwd } });
  try {
    if (code <= 1) return JSON.parse(stdout).findings;
  } catch { /* Reported below. */ }
  throw new UsageError(`The judge of that commit did not run:\n${printable(stderr.trim())}`);
}

/** Judges a solution with the base commit's judge and cases. */
async function checkSolution(base: string, head: string, solution: Change): Promise<Finding> {
  const { path, blob } = solution, { id, language } = submissionAt(path)!;
  const refused = (outcome: string): Finding => ({ path, ok: false, outcome });
  const folder = `problems/${id}`, submissions = `${folder}/submissions/`;
  const parts = (await pathsIn(base, folder)).filter((part) => !part.startsWith(submissions));
  if (!parts.includes(`${folder}/problem.ts`)) {
    return refused("is for a problem that the base branch does not have");
  }
  const others = (await pathsIn(head, submissions)).filter((other) => other !== path);
  if (others.some((other) => other.toLowerCase() === path.toLowerCase())) {
    return refused("differs from another submission only in upper and lower case");
  }
  const size = Number(await git(["cat-file", "-s", blob]));
  if (size > MOST_BYTES) return refused("is larger than 256 KiB");

  const [finding] = await rejudgeIn(base, parts, [solution]);
  if (!finding) return refused(`is ${language.name}, which the base branch does not take`);
  if (!finding.ok) return finding;

  using scratch = scratchFolder();
  const file = join(scratch.path, language.solutionFile);
  Deno.writeFileSync(file, (await tryGit(["cat-file", "blob", blob])).bytes);
  const sharing = await (await loadLanguage(language)).sharing?.();
  for (const check of Object.values(sharing?.checks ?? {})) {
    const complaint = (await check(file)).replaceAll(file, path);
    const outcome = "is accepted by the judge, but fails format, lint or types";
    if (complaint) return { ...refused(outcome), blocks: [["details", complaint]] };
  }
  return finding;
}

export async function checkPullRequest(request: PullRequest): Promise<Findings> {
  await requireRepository();
  const head = await requireCommit(request.head);
  const base = await requireCommit(request.base ?? await nearestMain(head));
  const changes = await changesBetween(base, head);
  const { objections, solutions, affected } = review(changes, request.author);
  if (objections.length > 0) {
    const findings = objections.map(({ path, reason }) => ({ path, ok: false, outcome: reason }));
    const title = "A solution's pull request may change only its author's submission files";
    return { title, findings };
  }
  status("Judging");
  const findings: Finding[] = [];
  for (const solution of solutions) findings.push(await checkSolution(base, head, solution));
  if (findings.length > 0) return titled("Judged", findings);

  const paths = (await pathsIn(head, "problems"))
    .filter((path) => affected === "all" || affected.includes(path.split("/")[1]));
  if (!paths.some((path) => path.includes("/submissions/"))) {
    return { title: "No submission is added or affected", findings };
  }
  if (!request.runHead && head !== await requireCommit("HEAD")) {
    throw new UsageError(
      "This changes the project, so rejudging runs its code with no sandbox. Read it, and then add --run-head.",
    );
  }
  return titled("Rejudged", await rejudgeIn(head, paths, []));
}
