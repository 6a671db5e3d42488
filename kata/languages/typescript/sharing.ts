/** What `export`, `submit` and `check-pr` need of TypeScript. */
import type { Problem } from "@shared/authoring/contract.ts";
import type { ExportFormat, LocatedProblem, Sharing } from "../language.ts";
import { formatErrors, formatted, importErrors, lintErrors, typeErrors } from "./checks.ts";
import { forLeetCode } from "./linking/leetcode.ts";
import { newerCalls } from "./linking/newer_calls.ts";
import { forNode, isContest } from "./linking/node_program.ts";
import { LinkError, readSolution } from "./linking/read.ts";
import { asModule } from "./linking/submission.ts";

const WAIVERS: Record<string, RegExp> = {
  lint: /^\/\/ *deno-lint-ignore-file/m,
  types: /^\/\/ *@ts-nocheck/m,
};

async function exportAs(
  format: ExportFormat,
  located: LocatedProblem,
  file: string,
): ReturnType<Sharing["exportAs"]> {
  const signature = located.problem.signature, solution = readSolution(file, signature);
  const [script, version, place] = format === "leetcode"
    ? [await forLeetCode(signature, solution), 22, "LeetCode's Node 22"]
    : isContest(located.problem)
    ? [await forNode(located, solution), 15, "Node 15.8"]
    : [await forNode(located, solution), 20, "Node 20"];
  return { script, warnings: newerCalls(solution.sources, script, version, place) };
}

async function moduleOf({ signature }: Problem, file: string): ReturnType<Sharing["moduleOf"]> {
  try {
    const solution = readSolution(file, signature), module = await asModule(signature, solution);
    const source = await formatted(module ?? solution.text);
    if ("complaint" in source) return source;
    const waived = Object.keys(WAIVERS).filter((check) => WAIVERS[check].test(source.text));
    return { ...source, isAsWritten: module === undefined, waived };
  } catch (error) {
    if (error instanceof LinkError) return { complaint: error.message };
    throw error;
  }
}

export const sharing: Sharing = {
  exportAs,
  moduleOf,
  checks: { format: formatErrors, imports: importErrors, lint: lintErrors, types: typeErrors },
};
