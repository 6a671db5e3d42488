import { printable } from "@shared/authoring/text.ts";
import { UsageError } from "../../system/errors.ts";
import { forLeetCode } from "../../languages/typescript/linking/leetcode.ts";
import { newerCalls } from "../../languages/typescript/linking/newer_calls.ts";
import { forNode, isContest } from "../../languages/typescript/linking/node_program.ts";
import { readSolution } from "../../languages/typescript/linking/read.ts";
import { judge } from "../../judge/judge.ts";
import { referenceOracle } from "../../judge/oracle.ts";
import { storedCases } from "../../judge/plan.ts";
import { runnerFor } from "../../languages/languages.ts";
import { sandboxedFile } from "../sandboxed_file.ts";
import { shown } from "../../system/paths.ts";
import { loadProblemFolder } from "../../catalogue/problems.ts";
import { note, write } from "../../system/terminal.ts";

export async function run(
  id: string,
  typed: string | undefined,
  { format }: { format: "leetcode" | "node" },
): Promise<void> {
  const file = await sandboxedFile(id, typed, "export"), loaded = await loadProblemFolder(id);
  const signature = loaded.problem.signature!, solution = readSolution(file, signature);
  const script = format === "node"
    ? await forNode(loaded, solution)
    : await forLeetCode(signature, solution);
  // Some faults show only when the module runs, so load it as the judge would.
  const [first] = storedCases(loaded);
  await using runner = await runnerFor(loaded.problem, file);
  const { verdict, error } = await judge({ loaded, runner, oracle: referenceOracle(loaded) }, [{
    name: "load",
    inputs: [first],
  }]);
  if (verdict === "compile-error") {
    throw new UsageError(`${shown(file)} does not load: ${printable(error!.message)}`);
  }
  write(Deno.stdout, script);
  const [version, place] = format === "leetcode"
    ? [22, "LeetCode's Node 22"]
    : isContest(loaded.problem)
    ? [15, "Node 15.8"]
    : [20, "Node 20"];
  for (const warning of newerCalls(solution.sources, script, version, place)) note(warning);
}
