/** Judges a pull request's solutions with the base commit's judge and cases. */
import { join } from "@std/path";
import { loadLanguage } from "../languages/languages.ts";
import { scratchFolder } from "../system/exit.ts";
import { git, tryGit } from "../system/git.ts";
import type { Review } from "./changes.ts";
import { rejudgeIn } from "./checkout.ts";
import { pathsIn } from "./commits.ts";
import type { Finding } from "./summary.ts";

const MOST_BYTES = 256 * 1024;

export async function checkSolution(
  base: string,
  head: string,
  { id, path, blob, language }: Review["solutions"][0],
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

  const { bytes } = await tryGit(["cat-file", "blob", blob]);
  const [finding] = await rejudgeIn(base, parts, { [path]: bytes });
  if (!finding) return refused(`is ${language.name}, which the base branch does not take`);
  if (!finding.ok) return finding;

  using scratch = scratchFolder();
  const file = join(scratch.path, language.solutionFile),
    { sharing } = await loadLanguage(language);
  Deno.writeFileSync(file, bytes);
  for (const check of Object.values((await sharing?.())?.checks ?? {})) {
    const complaint = await check(file);
    if (!complaint) continue;
    return {
      ...refused("is accepted by the judge, but fails format, lint or types"),
      blocks: [["details", complaint.replaceAll(file, path)]],
    };
  }
  return finding;
}
