/** Checks an attempt, and commits it on a branch for a pull request. It asks no questions. */
import { join } from "@std/path";
import { decode } from "@shared/authoring/text/text.ts";
import { checkedHandle } from "../catalogue/handle.ts";
import { loadCatalogueFolder, type LoadedProblem } from "../catalogue/problems.ts";
import { judgeFile } from "../judge/judge_file.ts";
import { refuseDuringMock } from "../practice/mock.ts";
import { notice, status } from "../practice/notices.ts";
import { readProgress, updateProgress } from "../practice/progress.ts";
import { commitSolution, destinationOf, solutionBranches } from "../publish/branch.ts";
import { linesOf, requireRepository } from "../publish/commits.ts";
import { lostEdit } from "../publish/edits.ts";
import { asOneFile } from "../publish/one_file.ts";
import { fetchBranches, type Push, push } from "../publish/remote.ts";
import { UsageError } from "../system/errors.ts";
import { scratchFolder } from "../system/exit.ts";
import { textOf } from "../system/files.ts";
import { tryGit } from "../system/git.ts";
import { type Judged, judgeSubject } from "./common/judging.ts";
import { type KataRequest, requireWritten, type Subject, subjectOf } from "./common/subject.ts";

/** A squash on a fork's parent is invisible from the fork alone. */
const UNSEEN_MERGE = "This builds on your earlier submission. If that was merged, and your " +
  "remote's main does not show it yet, bring that main up to date and submit again.";
const NOT_ONE_FILE = "Your attempt passes, but not as one file with its helpers. Move what it " +
  "needs into the solution's own file.";

export interface SubmitRequest extends KataRequest {
  /** The default is the one that was last given. */
  handle?: string;
  push?: boolean;
  /** Commit it even if it fails. */
  draft?: boolean;
  /** Discard an edit that someone made to the submitted file. */
  replace?: boolean;
}

export interface Check {
  name: string;
  /** Empty if it passed. */
  complaint: string;
  /** It passed only because the file's first lines switch it off. */
  isWaived?: boolean;
}

export interface Submitted {
  /** Nothing is committed after `failed` or `edited`, and nothing is left to push after `merged`. */
  outcome: "failed" | "edited" | "committed" | "unchanged" | "merged";
  /** The checks besides the judge, up to the first that failed. */
  checks: Check[];
  /** Missing if a check failed first. */
  judged?: Judged;
  isDraft: boolean;
  path: string;
  branch: string;
  /** For `edited`: someone's change that the attempt lacks, as a patch. */
  edit?: string;
  /** What is left to do, when the branch holds the solution. */
  push?: Push;
}

type Examined = Pick<Submitted, "checks" | "judged"> & { source: string };

/** The learner's own files are only read. One that cannot be made one file is left as it is. */
async function examine(loaded: LoadedProblem, subject: Subject): Promise<Examined> {
  const attempt = subject.file!, language = subject.language!, checks: Check[] = [];
  const whole = await asOneFile(loaded.problem, attempt);
  if ("complaint" in whole) {
    const source = decode(Deno.readFileSync(attempt));
    return { source, checks: [{ name: "imports and syntax", ...whole }] };
  }
  using scratch = scratchFolder();
  const source = whole.text, copy = join(scratch.path, language.solutionFile);
  Deno.writeTextFileSync(copy, source);

  // The copy is what gets committed, so it decides. The attempt has the line numbers to show.
  for (const [name, check] of Object.entries((await language.sharing?.())?.checks ?? {})) {
    status(`Checking ${name}`);
    const ofCopy = await check(copy), own = ofCopy && whole.isAsWritten && await check(attempt);
    const complaint = own || ofCopy.replaceAll(copy, "the submitted file");
    checks.push({ name, complaint, isWaived: !complaint && whole.waived.includes(name) });
    if (complaint) return { source, checks };
  }
  const judged = await judgeSubject(subject, { hunt: "long" }, loaded.folder);
  if (judged.report.verdict === "accepted" && source !== textOf(attempt)) {
    const { verdict, error } = await judgeFile(loaded, copy);
    const complaint = `${NOT_ONE_FILE}\n${verdict}: ${error?.message ?? ""}`;
    if (verdict !== "accepted") checks.push({ name: "one file", complaint });
  }
  return { source, checks, judged };
}

async function requireIdentity(): Promise<void> {
  for (const role of ["GIT_AUTHOR_IDENT", "GIT_COMMITTER_IDENT"]) {
    if ((await tryGit(["-c", "user.useConfigOnly=true", "var", role])).ok) continue;
    throw new UsageError(
      'git has no identity for you. Set one with:\n  git config user.name "Your Name"\n  git config user.email <address>',
    );
  }
}

export async function submit(request: SubmitRequest): Promise<Submitted> {
  const { id, lang, handle: typed = readProgress().handle } = request;
  if (typed === undefined) {
    throw new UsageError("Give your GitHub name once, with --handle <name>.");
  }
  const handle = checkedHandle(typed), subject = await subjectOf({ id, lang });
  const loaded = await loadCatalogueFolder(id);
  refuseDuringMock(id, "submission");
  requireWritten(loaded.problem, subject);
  await requireRepository();
  await requireIdentity();
  const remotes = await linesOf(["remote"]), hasUpstream = remotes.includes("upstream");
  const fork = remotes.includes("origin") ? "origin" : remotes.at(0);
  if (request.push && !fork) {
    throw new UsageError(
      "There is no remote to push to. Add one: git remote add origin <your fork>",
    );
  }
  // A first submission needs no network, unless there is an upstream to follow.
  if (fork && (request.push || hasUpstream || (await solutionBranches(id, fork)).length > 0)) {
    await fetchBranches(id, fork);
  }
  const to = await destinationOf({ id, handle, language: subject.language! }, fork);
  updateProgress((progress) => progress.handle = handle);

  const { source, checks, judged } = await examine(loaded, subject);
  const isDraft = judged?.report.verdict !== "accepted" || checks.some((one) => one.complaint);
  const result = { checks, judged, isDraft, path: to.path, branch: to.branch };
  if (isDraft && !request.draft) return { ...result, outcome: "failed" };
  const edit = request.replace ? undefined : await lostEdit(to, source);
  if (edit) return { ...result, outcome: "edited", edit };
  const outcome = await commitSolution(to, source, isDraft);
  if (outcome === "merged") return { ...result, outcome };
  if (to.pushed && !hasUpstream) notice(UNSEEN_MERGE);
  return { ...result, outcome, push: await push(to.branch, fork, request.push) };
}
