/** The stored cases keep the limits, and have right answers. */
import type { Input } from "@shared/authoring/contract.ts";
import { InputError } from "@shared/authoring/text/input_error.ts";
import { breach } from "@shared/authoring/declaration/limits.ts";
import { mismatch, tidyAnswer } from "@shared/authoring/declaration/output.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import type { Defect } from "./defect.ts";

export function* unsoundCases({ problem, cases, reference }: LoadedProblem): Iterable<Defect> {
  for (const { name, input, output } of cases()) {
    const file = `cases/${name}.in`;
    let args: Input;
    try {
      args = problem.parse(input);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield { file, what: `does not parse: ${error.message}`, remedy: "Mend the case" };
      continue;
    }
    const beyond = breach(problem, args);
    if (beyond) {
      yield { file, what: `breaks a limit: ${beyond}`, remedy: "Bring the case within the limits" };
      continue;
    }
    if (problem.format(args) !== input) {
      const remedy = "Write it exactly as format does";
      yield { file, what: "does not round-trip through parse and format", remedy, advice: true };
    }
    const stored = tidyAnswer(problem, output), answer = reference!(args);
    // Both ways round, since a checker may trust the answer that it is given as the right one.
    if (
      (mismatch(problem, args, answer, stored) ?? mismatch(problem, args, stored, answer)) !==
        undefined
    ) {
      yield {
        file: `cases/${name}.out`,
        what: `says ${output.trim()}, and the reference says ${answer}`,
        remedy: "Mend whichever is wrong",
      };
    }
  }
}
