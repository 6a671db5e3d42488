import { printable } from "@shared/authoring/text.ts";
import { UsageError } from "../../system/errors.ts";
import { forLeetCode, forNode } from "../../languages/typescript/linking/bundle.ts";
import { newerCalls } from "../../languages/typescript/linking/newer_calls.ts";
import { readSolution } from "../../languages/typescript/linking/sources.ts";
import { judge } from "../../judge/judge.ts";
import { referenceOracle } from "../../judge/oracle.ts";
import { storedCases } from "../../judge/plan.ts";
import { Sandbox } from "../../languages/typescript/sandbox.ts";
import { DEFAULT_LANGUAGE } from "../../languages/languages.ts";
import { solutionFile } from "../subject.ts";
import { shown } from "../../system/paths.ts";
import { loadProblemFolder } from "../../catalogue/problems.ts";
import { note, write } from "../../system/terminal.ts";

export async function run(
  id: string,
  typed: string | undefined,
  { format }: { format: "leetcode" | "node" },
): Promise<void> {
  const file = await solutionFile(id, typed, typed === undefined ? DEFAULT_LANGUAGE : undefined),
    sources = readSolution(file),
    loaded = await loadProblemFolder(id);
  const script = format === "node"
    ? await forNode(loaded.problem, loaded.folder, sources)
    : await forLeetCode(loaded.problem, sources);
  // Some faults show only when the module runs, so load it as the judge would.
  const [first] = storedCases(loaded);
  await using runner = new Sandbox(loaded.problem, file);
  const { verdict, error } = await judge({ loaded, runner, oracle: referenceOracle(loaded) }, [{
    name: "load",
    inputs: [first],
  }]);
  if (verdict === "compile-error") {
    throw new UsageError(`${shown(file)} does not load: ${printable(error!.message)}`);
  }
  write(Deno.stdout, script);
  const [version, place] = format === "node" ? [20, "Node 20"] : [22, "LeetCode's Node 22"];
  for (const warning of newerCalls(sources, version, place)) note(warning);
}
