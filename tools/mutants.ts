/** `deno task mutants [id…]`: judges mutants of the plain solutions. `docs/judge.md` has the method. */
import { basename } from "@std/path";
import { UsageError } from "../kata/system/errors.ts";
import { changedSince } from "../kata/catalogue/changed.ts";
import { textOf } from "../kata/system/files.ts";
import { judgeSource } from "../kata/judge/judge_file.ts";
import { table } from "../kata/cli/layout.ts";
import { mutantsOf } from "./mutation/mutate.ts";
import { problemPath, shown } from "../kata/system/paths.ts";
import {
  checkedId,
  loadCatalogueFolder,
  plainFiles,
  problemIds,
} from "../kata/catalogue/problems.ts";
import { print, progress } from "../kata/system/terminal.ts";

/** For each approach's file, the mutants that cannot give a wrong answer, each with the reason. */
type Equivalents = Record<string, Record<string, string>>;

function labelsOf(id: string): Equivalents {
  const file = problemPath(id, "spoilers", "equivalent_mutants.json");
  try {
    return { ...JSON.parse(textOf(file) ?? "{}") };
  } catch (error) {
    throw new UsageError(`${shown(file)} is not JSON: ${(error as Error).message}`);
  }
}

async function chosen(args: string[]): Promise<string[]> {
  if (args.length === 2 && args[0] === "--changed") return await changedSince(args[1]);
  if (args.some((id) => id.startsWith("-"))) {
    throw new UsageError("Usage: deno task mutants [id… | --changed <revision>]");
  }
  for (const id of args) await checkedId(id, problemIds());
  return args.length > 0 ? args : problemIds();
}

export async function main(args: string[]): Promise<number> {
  const rows: string[][] = [];
  let code = 0;
  for (const id of await chosen(args)) {
    const loaded = await loadCatalogueFolder(id);
    const labels = labelsOf(id);
    const tally = { mutants: 0, rejected: 0, equivalent: 0, survived: 0 };
    for (const approach of plainFiles(id)) {
      const mutants = mutantsOf(Deno.readTextFileSync(approach));
      for (const label of Object.keys(labels[basename(approach)] ?? {})) {
        if (!mutants.some(({ name }) => name === label)) {
          print(`unused label: ${id} ${basename(approach)}: ${label}`);
        }
      }
      for (const { name, source } of mutants) {
        progress(`${id}: mutant ${tally.mutants + 1}`);
        const { verdict } = await judgeSource(loaded, source);
        if (verdict === "compile-error") continue; // Not a program, so no credit for rejecting it.
        const labelled = labels[basename(approach)]?.[name] !== undefined;
        tally.mutants++;
        tally[verdict !== "accepted" ? "rejected" : labelled ? "equivalent" : "survived"]++;
        if (
          labelled
            ? verdict === "accepted" || /-limit$|too-slow/.test(verdict)
            : verdict !== "accepted"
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
