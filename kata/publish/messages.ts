/** The messages of the commits that `submit` makes. `board` and later submissions read them back. */
import { DEFAULT_LANGUAGE } from "../languages/languages.ts";
import { git } from "../system/git.ts";
import { hashOf, linesOf } from "./commits.ts";
import { type Submission, submissionAt } from "./submissions.ts";

const VERSION = /(?:((?:Solve|Draft) \S+ as \S+(?: in \S+)?).*\s+)?Blob: ([\da-f]{40,64})$/gm;

export function subjectOf({ id, handle, language }: Submission, isDraft: boolean): string {
  const ending = language.id === DEFAULT_LANGUAGE.id ? "" : ` in ${language.name}`;
  return `${isDraft ? "Draft" : "Solve"} ${id} as ${handle}${ending}`;
}

export const subjectsOf = (submission: Submission): string[] =>
  [true, false].map((isDraft) => subjectOf(submission, isDraft).toLowerCase());

/** It names the version of the file, so that an edit shows even in an amended or squashed commit. */
export const messageOf = (subject: string, blob: string): string => `${subject}\n\nBlob: ${blob}`;

/** Whether the last submission of this solution, as of a commit, was a draft. */
export async function isDraft(commit: string, submission: Submission): Promise<boolean> {
  const patterns = subjectsOf(submission).map((subject) => `--grep=^${subject}$`);
  const flags = ["-1", "-i", "--basic-regexp", "--format=%s", "--no-show-signature"];
  return /^Draft /.test(await git(["log", ...flags, ...patterns, commit, "--"]));
}

/** The versions of a file that `submit` wrote in a commit's past, newest first. A squash has several. */
export async function submitted(commit: string, path: string): Promise<string[][]> {
  const subjects = subjectsOf(submissionAt(path)!), versions: string[][] = [];
  const flags = ["-z", "--full-history", "--no-follow", "--no-show-signature", "--format=%H %B"];
  for (const entry of await linesOf(["log", ...flags, commit, "--", path])) {
    const named = [...entry.matchAll(VERSION)]
      .filter(([, subject]) => !subject || subjects.includes(subject.toLowerCase()))
      .map(([, , blob]) => blob);
    // Earlier releases did not name the version in the message.
    const made = entry.match(/^(\w+) (Solve|Draft) \S+ as \S+\n/)?.[1];
    if (named.length > 0) versions.push(named.reverse());
    else if (made) versions.push([await hashOf(`${made}:${path}`) ?? ""]);
  }
  return versions;
}
