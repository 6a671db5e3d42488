/** Judges a pull request's solutions with the base commit's judge and cases. */
import { join } from "@std/path";
import { scratchFolder } from "../system/exit.ts";
import type { Report } from "../judge/report.ts";
import type { Review } from "./changes.ts";
import { askCopy, unpack } from "./checkout.ts";
import { DEFAULT_LANGUAGE, loadSharing } from "../languages/languages.ts";
import { git, tryGit } from "../system/git.ts";
import { pathsIn } from "./commits.ts";
import { type Finding, findingOf } from "./summary.ts";

const MOST_BYTES = 256 * 1024;
/** A variable and not a flag, which the judge of an older commit would refuse. */
const LONG_HUNT = { KATA_LONG_HUNT: "1" };

async function styleErrors(file: string): Promise<string> {
  for (const check of Object.values((await loadSharing()).checks)) {
    const complaint = await check(file);
    if (complaint) return complaint;
  }
  return "";
}

export async function checkSolution(
  base: string,
  head: string,
  { id, path, blob }: Review["solutions"][0],
): Promise<Finding> {
  const refused = (outcome: string): Finding => ({ path, ok: false, outcome });
  const folder = `problems/${id}`;
  const parts = (await pathsIn(base, folder)).filter((part) =>
    !part.startsWith(`${folder}/submissions/`)
  );
  if (!parts.includes(`${folder}/problem.ts`)) {
    return refused("is for a problem that the base branch does not have");
  }
  const twins = (await pathsIn(head, `${folder}/submissions`)).filter((other) =>
    other.toLowerCase() === path.toLowerCase()
  );
  if (twins.length > 1) {
    return refused("differs from another submission only in upper and lower case");
  }
  if (Number(await git(["cat-file", "-s", blob])) > MOST_BYTES) {
    return refused("is larger than 256 KiB");
  }

  using copy = scratchFolder();
  using aside = scratchFolder();
  await unpack(base, parts, copy.path);
  const file = join(aside.path, DEFAULT_LANGUAGE.solutionFile),
    { bytes } = await tryGit(["cat-file", "blob", blob]);
  Deno.writeFileSync(file, bytes);
  const report = await askCopy<Report>(copy.path, ["judge", id, file], LONG_HUNT);
  if (report.verdict !== "accepted") return findingOf(path, report);
  const complaint = await styleErrors(file);
  if (complaint) {
    return {
      ...refused("is accepted by the judge, but fails format, lint or types"),
      blocks: [["details", complaint.replaceAll(file, path)]],
    };
  }
  const tuned = `${folder}/fast.ts`;
  const reference = parts.includes(tuned) ? tuned : `${folder}/${DEFAULT_LANGUAGE.solutionFile}`;
  return findingOf(path, report, await askCopy<Report>(copy.path, ["judge", id, reference]));
}
