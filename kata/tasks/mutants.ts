/** `deno task mutants [id…]`: judges mutants of the plain approaches. `docs/judge.md` has the method. */
import { basename, join } from "@std/path";
import { scratchFolder } from "../exit.ts";
import { textOf } from "../files.ts";
import { judgeFile } from "../judge/judge.ts";
import { table } from "../layout.ts";
import { mutantsOf } from "../mutation/mutate.ts";
import { problemPath } from "../paths.ts";
import { approachFiles, checkedId, loadKit, problemIds } from "../problems.ts";
import { print, progress } from "../terminal.ts";

/** For each approach's file, the mutants that cannot give a wrong answer, each with the reason. */
type Equivalents = Record<string, Record<string, string>>;

export async function main(ids: string[]): Promise<number> {
  using scratch = scratchFolder();
  const file = join(scratch.path, "mutant.ts"), rows: string[][] = [];
  let code = 0;
  for (const id of ids.length > 0 ? ids : problemIds()) {
    const kit = await loadKit(await checkedId(id));
    const labels: Equivalents = JSON.parse(
      textOf(problemPath(id, "spoilers", "equivalent_mutants.json")) ?? "{}",
    );
    const tally = { mutants: 0, rejected: 0, equivalent: 0, survived: 0 };
    for (const approach of approachFiles(id)) {
      for (const { name, source } of mutantsOf(Deno.readTextFileSync(approach))) {
        progress(`${id}: mutant ${tally.mutants + 1}`);
        Deno.writeTextFileSync(file, source);
        const { verdict } = await judgeFile(kit, file);
        if (verdict === "compile-error") continue; // Not a program, so no credit for rejecting it.
        const labelled = labels[basename(approach)]?.[name] !== undefined;
        tally.mutants++;
        tally[verdict !== "accepted" ? "rejected" : labelled ? "equivalent" : "survived"]++;
        if (
          labelled ? verdict === "accepted" || verdict.endsWith("-limit") : verdict !== "accepted"
        ) continue;
        print(
          `${labelled ? "wrongly labelled" : "survived"}: ${id} ${basename(approach)}: ${name}`,
        );
        code = 1;
      }
    }
    rows.push([id, ...Object.values(tally).map(String)]);
  }
  print(
    ...table([["problem", "mutants", "rejected", "equivalent", "survived"], ...rows], [1, 2, 3, 4]),
  );
  return code;
}
