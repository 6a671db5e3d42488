import { join } from "@std/path";
import { decode, printable } from "@shared/authoring/text/text.ts";
import { UsageError } from "../../system/errors.ts";
import { scratchFolder } from "../../system/exit.ts";
import type { Module } from "../../languages/language.ts";
import { DEFAULT_LANGUAGE, loadSharing, runnerFor } from "../../languages/languages.ts";
import { judgeAndRecord, type Judged } from "../judging.ts";
import { present } from "../present.ts";
import { sandboxedFile } from "../sandboxed_file.ts";
import { headline } from "../report_text.ts";
import { type Subject, subjectOf } from "../subject.ts";
import { isInside, KATA, ROOT, shellWord, USER_FOLDER } from "../../system/paths.ts";
import { readProgress, updateProgress } from "../../practice/progress.ts";
import { loadCatalogueFolder, type LoadedProblem } from "../../catalogue/problems.ts";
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
import { lostEdit } from "../../publish/edits.ts";
import { tryGit } from "../../system/git.ts";
import { requireRepository } from "../../publish/commits.ts";
import { checkedHandle } from "../../catalogue/handle.ts";
import { dim, green, note, print, progress, red } from "../../system/terminal.ts";

/** A squash on a fork's parent is invisible from the fork alone. */
const UNSEEN_MERGE = "This builds on your earlier submission. If that was merged, and your " +
  "remote's main does not show it yet, bring that main up to date and submit again.";

interface Options {
  handle?: string;
  push?: boolean;
  draft?: boolean;
  replace?: boolean;
}

function passes(gate: string, complaint: string): boolean {
  print(complaint ? `${red(`✗ ${gate}`)}\n${printable(complaint)}` : green(`✓ ${gate}`));
  return complaint === "";
}

/** Whether a module passes every check. The learner's own files are only read. */
async function isSound(
  loaded: LoadedProblem,
  subject: Subject,
  { text, isAsWritten, waived }: Module,
): Promise<boolean> {
  const attempt = subject.file!;
  using scratch = scratchFolder();
  const copy = join(scratch.path, DEFAULT_LANGUAGE.solutionFile);
  Deno.writeTextFileSync(copy, text);

  // The copy is what gets committed, so it decides. The attempt has the line numbers to show.
  for (const [name, check] of Object.entries((await loadSharing()).checks)) {
    progress(`Checking ${name}`);
    const complaint = await check(copy), own = complaint && isAsWritten && await check(attempt);
    if (!complaint && waived.includes(name)) print(dim(`- ${name}: waived at the top of the file`));
    else if (!passes(name, own || complaint.replaceAll(copy, "the submitted file"))) return false;
  }
  progress("Judging");
  const judged = async (file: string): Promise<Judged> => {
    await using runner = await runnerFor(loaded.problem, file);
    return await judgeAndRecord(loaded, subject, runner, { warn: note, hunt: "long" });
  };
  const first = await judged(copy);
  if (first.report.verdict === "accepted") {
    print(headline(first.report));
    return true;
  }
  const own = first.report.error?.line ? await judged(attempt) : first;
  await present(loaded, subject, own.report.verdict === "accepted" ? first : own, {});
  return false;
}

/** What there is to commit. A file that cannot be made a module is as the learner has it. */
async function candidate(id: string, subject: Subject): Promise<{ source: string; ok: boolean }> {
  const loaded = await loadCatalogueFolder(id);
  const module = await (await loadSharing()).moduleOf(loaded.problem, subject.file!);
  if ("text" in module) return { source: module.text, ok: await isSound(loaded, subject, module) };
  return {
    source: decode(Deno.readFileSync(subject.file!)),
    ok: passes("imports and syntax", module.complaint),
  };
}

export async function run(id: string, options: Options): Promise<number> {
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

  const { source, ok } = await candidate(id, subject), { branch, path } = destination;
  if (!ok && !options.draft) {
    print("", `Nothing was submitted. To ask for a review of it: ${KATA} submit ${id} --draft`);
    return 1;
  }
  const edit = options.replace ? undefined : await lostEdit(destination, source);
  if (edit) {
    print(
      "",
      `${
        red("✗")
      } Someone has edited ${path} since you submitted it, and your attempt lacks the edit:`,
      "",
      printable(edit),
      "",
      "Nothing was submitted. Make that edit in your attempt, or discard it with --replace.",
    );
    return 1;
  }
  const outcome = await commitSolution(destination, source, !ok);
  print(
    "",
    {
      committed: `Committed ${path} on ${branch}${ok ? "" : " as a draft. Its check will fail."}`,
      unchanged: `${branch} has this solution already`,
      merged: "The main branch has this solution already, so there is nothing to push.",
    }[outcome],
  );
  if (outcome === "merged") return 0;
  if (destination.pushed && !await hasUpstream()) note(UNSEEN_MERGE);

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
      "If the branch has moved on the remote, submit again, which builds on what is there.",
    );
    return 1;
  }
  const address = remote && pullRequestAddress(remote.url, branch);
  if (address) print(`  Open the request: ${address}`);
  return 0;
}
