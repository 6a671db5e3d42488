/** The checks that start Deno. One run for a hundred problems costs much less than one for each. */
import { join } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { typeErrors } from "../languages/typescript/checks.ts";
import { scratchFolder } from "../system/exit.ts";
import { isFile } from "../system/files.ts";
import { problemPath } from "../system/paths.ts";
import { deno } from "../system/subprocess.ts";
import { type Defect, flaw } from "./defect.ts";
import { SUITE } from "./folder.ts";

export async function* illTypedStarters(problems: Problem[]): AsyncIterable<Defect> {
  using scratch = scratchFolder();
  const index = join(scratch.path, "index.ts");
  problems.forEach(({ starter }, i) =>
    Deno.writeTextFileSync(join(scratch.path, `${i}.ts`), starter)
  );
  Deno.writeTextFileSync(index, problems.map((_, i) => `import "./${i}.ts";\n`).join(""));
  if (!await typeErrors(index)) return;
  const remedy = "Rename the entry or the argument that TypeScript refuses";
  yield flaw("problem.ts", "has a starter that does not compile", remedy);
}

/** The folders' own tests, which hold their snapshots. */
export async function* failingTests(problems: Problem[]): AsyncIterable<Defect> {
  const folders = problems.filter(({ id }) => isFile(problemPath(id, SUITE))).map(({ id }) =>
    `problems/${id}`
  );
  if (folders.length === 0) return;
  const { ok, stdout, stderr } = await deno(["test", "--no-check", "--parallel", ...folders]);
  if (ok) return;
  const failed = stdout.match(/^(?:\S+ => )?(.+) \.\.\. FAILED/m)?.[1] ??
    oneLine((stdout + stderr).match(/^error: .*/m)?.[0] ?? stderr.trim(), 200);
  const remedy = `Run, and read what changes: deno test -u ${folders}`;
  yield /snapshot/i.test(stdout.slice(stdout.indexOf("ERRORS")))
    ? flaw("__snapshots__", `is stale or missing for "${failed}"`, remedy)
    : flaw(SUITE, `fails: ${failed}`, `See why: deno test ${folders}`);
}
