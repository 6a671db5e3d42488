/** What a pull request changes, and what the rules make of it. */
import { ID_PATTERN } from "../catalogue/problems.ts";
import { git } from "../system/git.ts";
import { type Submission, submissionAt } from "./submissions.ts";

export interface Change {
  path: string;
  /** Git's mode for the new file: 100644 for a plain one, and 000000 for a deleted one. */
  mode: string;
  blob: string;
}

export interface Review {
  /** Why the pull request cannot be merged as it is. */
  objections: { path: string; reason: string }[];
  /** The author's own new or changed solutions. */
  solutions: (Change & Submission)[];
  /** The problems whose merged submissions must be judged again. */
  affected: string[] | "all";
}

const SUBMISSION = /^problems\/([^/]+)\/submissions(\/|$)/i;
/** Files of a problem that no verdict depends on. */
const INERT = /^(README\.md|sample\.svg|spoilers\/.*|__snapshots__\/.*|[^/]+_test\.ts)$/;

export async function changesBetween(base: string, head: string): Promise<Change[]> {
  const fork = await git(["merge-base", base, head]);
  const fields = (await git(["diff-tree", "-r", "-z", "--no-renames", "--no-abbrev", fork, head]))
    .split("\0");
  const changes: Change[] = [];
  for (let i = 0; i + 1 < fields.length; i += 2) {
    const [, mode, , blob] = fields[i].split(" ");
    changes.push({ path: fields[i + 1], mode, blob });
  }
  return changes;
}

function affectedBy(changes: Change[]): Review["affected"] {
  if (changes.some(({ path }) => /^(shared\/|kata\/|deno\.jsonc?$)/.test(path))) return "all";
  const ids = changes.map(({ path }) => path.match(/^problems\/([^/]+)\/([^]+)$/))
    .flatMap((match) =>
      match && ID_PATTERN.test(match[1]) && !INERT.test(match[2]) ? [match[1]] : []
    );
  return [...new Set(ids)];
}

export function review(changes: Change[], author: string): Review {
  const others = changes.filter(({ path }) => !SUBMISSION.test(path));
  const result: Review = { objections: [], solutions: [], affected: affectedBy(others) };
  let isSolution = false;
  for (const change of changes.filter(({ path }) => SUBMISSION.test(path))) {
    const { path, mode } = change, [, id] = path.match(SUBMISSION)!;
    const object = (reason: string): number => result.objections.push({ path, reason });
    const submission = submissionAt(path);
    const own = submission?.handle.toLowerCase() === author.toLowerCase();
    if (mode === "000000") {
      // A stronger judge may take out the submissions that it now rejects.
      const rejudged = result.affected === "all" || result.affected.includes(id);
      if (!own && !rejudged) object("is not the author's own submission, and this deletes it");
      continue;
    }
    isSolution = true;
    if (!own) object("is not the author's own submission file, <handle>.ts, .py, .cpp or .java");
    else if (mode !== "100644") {
      object("is not a plain file, but a link, a submodule or an executable");
    } else result.solutions.push({ ...change, ...submission! });
  }
  if (!isSolution) return result;
  for (const { path } of others) {
    result.objections.push({
      path,
      reason: "is not a submission. Send other changes in a pull request of their own",
    });
  }
  return { ...result, affected: [] };
}
