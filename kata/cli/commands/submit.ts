import { join } from "@std/path";
import type { Signature } from "@shared/authoring/call.ts";
import { printable } from "@shared/authoring/text.ts";
import { UsageError } from "../../system/errors.ts";
import { scratchFolder } from "../../system/exit.ts";
import { DEFAULT_LANGUAGE, runnerFor } from "../../languages/languages.ts";
import { judgeAndRecord, type Judged } from "../judging.ts";
import { present } from "../present.ts";
import { sandboxedFile } from "../sandboxed_file.ts";
import { headline } from "../report_text.ts";
import { type Subject, subjectOf } from "../subject.ts";
import { isInside, ROOT, shellWord, USER_FOLDER } from "../../system/paths.ts";
import { readProgress, updateProgress } from "../../practice/progress.ts";
import { loadProblemFolder } from "../../catalogue/problems.ts";
import {
  commitSolution,
  dependsOnRemotes,
  destinationOf,
  requireIdentity,
} from "../../publish/branch.ts";
import {
  fetchBranches,
  hasUpstream,
  pullRequestAddress,
  pushRemote,
} from "../../publish/remote.ts";
import { LinkError, readSolution } from "../../languages/typescript/linking/read.ts";
import { asModule } from "../../languages/typescript/linking/submission.ts";
import { formatted, GATES } from "../../languages/typescript/checks.ts";
import { tryGit } from "../../system/git.ts";
import { requireRepository } from "../../publish/commits.ts";
import { checkedHandle } from "../../publish/handle.ts";
import { green, note, print, progress, red } from "../../system/terminal.ts";

const NO_UPSTREAM =
  "If an earlier request of this branch was merged, and your fork's main does not " +
  "show it, this one will conflict. In that case, run the line below, and submit again:\n" +
  "  git remote add upstream <the address that you forked>";

function passes(gate: string, complaint: string): boolean {
  print(complaint ? `${red(`✗ ${gate}`)}\n${printable(complaint)}` : green(`✓ ${gate}`));
  return complaint === "";
}

/** The attempt as one formatted module, and whether it was one already. */
async function moduleOf(
  attempt: string,
  signature: Signature,
): Promise<{ text: string; isAsWritten: boolean } | undefined> {
  let source = await formatted(Deno.readFileSync(attempt)), merged: string | undefined;
  try {
    if ("text" in source) merged = await asModule(signature, readSolution(attempt, signature));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return void passes("imports", error.message);
  }
  if (merged !== undefined) source = await formatted(merged);
  passes("format", "complaint" in source ? source.complaint : "");
  return "text" in source ? { text: source.text, isAsWritten: merged === undefined } : undefined;
}

/** What to commit, if it passes every check. The learner's own files are only read. */
async function checkedSource(id: string, subject: Subject): Promise<string | undefined> {
  const attempt = subject.file!, loaded = await loadProblemFolder(id);
  const source = await moduleOf(attempt, loaded.problem.signature!);
  if (!source) return;
  using scratch = scratchFolder();
  const copy = join(scratch.path, DEFAULT_LANGUAGE.solutionFile);
  Deno.writeTextFileSync(copy, source.text);

  // The copy is what gets committed, so it decides. The attempt has the line numbers to show.
  for (const [gate, check] of Object.entries(GATES)) {
    progress(`Checking ${gate}`);
    const complaint = await check(copy);
    const own = complaint && source.isAsWritten && await check(attempt);
    if (!passes(gate, own || complaint.replaceAll(copy, "the merged module"))) return;
  }
  progress("Judging");
  const judged = async (file: string): Promise<Judged> => {
    await using runner = await runnerFor(loaded.problem, file);
    return await judgeAndRecord(loaded, subject, runner, { warn: note, hunt: "long" });
  };
  const first = await judged(copy);
  if (first.report.verdict === "accepted") {
    print(headline(first.report));
    return source.text;
  }
  const own = first.report.error?.line ? await judged(attempt) : first;
  await present(loaded, subject, own.report.verdict === "accepted" ? first : own, {});
}

export async function run(
  id: string,
  options: { handle?: string; push?: boolean },
): Promise<number> {
  const typed = options.handle ?? readProgress().handle;
  if (typed === undefined) {
    throw new UsageError("Give your GitHub name once, with --handle <name>.");
  }
  const handle = checkedHandle(typed);
  await sandboxedFile(id, undefined, "submit");
  const subject = await subjectOf(id, undefined, { lang: DEFAULT_LANGUAGE });
  await requireRepository();
  await requireIdentity();
  const remote = await pushRemote();
  if (options.push && !remote) {
    throw new UsageError(
      "There is no remote to push to. Add one: git remote add origin <your fork>",
    );
  }
  if (remote && (options.push || await dependsOnRemotes(id, remote.name))) {
    for (const name of await fetchBranches(id, remote.name)) {
      note(`${printable(name)} could not be fetched, so this builds on what was last seen of it.`);
    }
  }
  const destination = await destinationOf(id, handle, remote?.name);
  updateProgress((progress) => progress.handle = handle);

  const source = await checkedSource(id, subject);
  if (source === undefined) {
    print("", "Nothing was submitted.");
    return 1;
  }
  const { branch, path } = destination;
  const outcome = await commitSolution(destination, source);
  print(
    "",
    {
      committed: `Committed ${path} on ${branch}`,
      unchanged: `${branch} has this solution already`,
      merged: "The main branch has this solution already, so there is nothing to push.",
    }[outcome],
  );
  if (outcome === "merged") return 0;
  if (destination.pushed && !await hasUpstream()) note(NO_UPSTREAM);

  const push = [
    "push",
    ...(remote?.name.startsWith("-") ? ["--"] : []),
    remote?.name ?? "origin",
    branch,
  ];
  const where = isInside(ROOT, USER_FOLDER) ? [] : ["-C", ROOT];
  const command = printable(["git", ...where, ...push].map(shellWord).join(" "));
  if (!remote) print("  Add your fork:    git remote add origin <address>");
  if (!options.push) print(`  Push it:          ${command}`);
  else if (!(await tryGit(push, { inherit: true })).ok) {
    print(
      `The push failed, and the commit is kept. Try again with: ${command}`,
      "If the branch has moved on your fork, submit again, which builds on what the fork has.",
    );
    return 1;
  }
  const address = remote && pullRequestAddress(remote.url, branch);
  if (address) print(`  Open the request: ${address}`);
  return 0;
}
