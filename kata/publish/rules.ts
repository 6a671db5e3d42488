/** What the rules make of a pull request's changes. */
import { ID_PATTERN } from "../catalogue/problems.ts";
import type { Change } from "./commits.ts";
import { submissionAt } from "./submissions.ts";

export interface Review {
  /** Why the pull request cannot be merged as it is. */
  objections: { path: string; reason: string }[];
  /** The new or changed solutions. */
  solutions: Change[];
  /** The problems whose merged submissions must be judged again. */
  affected: string[] | "all";
}

const SUBMISSION = /^problems\/([^/]+)\/submissions(\/|$)/i;
/** Files of a problem that no verdict depends on. */
const INERT = /^(README\.md|sample\.svg|spoilers\/.*|__snapshots__\/.*|[^/]+_test\.ts)$/;

function affectedBy(changes: Change[]): Review["affected"] {
  if (changes.some(({ path }) => /^(shared\/|kata\/|deno\.jsonc?$)/.test(path))) return "all";
  const ids = changes.flatMap(({ path }) => {
    const [, id = "", file] = path.match(/^problems\/([^/]+)\/([^]+)$/) ?? [];
    return ID_PATTERN.test(id) && !INERT.test(file) && !SUBMISSION.test(path) ? [id] : [];
  });
  return [...new Set(ids)];
}

export function review(changes: Change[], author: string): Review {
  const solutions = changes.filter(({ path, mode }) => SUBMISSION.test(path) && mode !== "000000");
  const affected = solutions.length > 0 ? [] : affectedBy(changes);

  function objectionTo({ path, mode }: Change): string | false {
    const id = path.match(SUBMISSION)?.[1];
    const isOwn = submissionAt(path)?.handle.toLowerCase() === author.toLowerCase();
    if (id === undefined) {
      return solutions.length > 0 &&
        "is not a submission. Send other changes in a pull request of their own";
    }
    if (mode === "000000") {
      // A stronger judge may take out the submissions that it now rejects.
      const isRejudged = affected === "all" || affected.includes(id);
      return !isOwn && !isRejudged && "is not the author's own submission, and this deletes it";
    }
    if (!isOwn) return "is not the author's own submission file, <handle>.ts, .py, .cpp or .java";
    return mode !== "100644" && "is not a plain file, but a link, a submodule or an executable";
  }

  const objections = changes.map((change) => ({ ...change, reason: objectionTo(change) || "" }));
  return { objections: objections.filter(({ reason }) => reason), solutions, affected };
}
