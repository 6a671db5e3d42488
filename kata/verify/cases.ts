/** The stored cases keep the limits, and have right answers. */
import { mismatch, tidyAnswer } from "@shared/authoring/declaration/output.ts";
import { InputError } from "@shared/authoring/text/input_error.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import { advice, type Defect, flaw } from "./defect.ts";

export function* unsoundCases({ problem, cases, reference }: LoadedProblem): Iterable<Defect> {
  for (const { name, input, output } of cases()) {
    const file = `cases/${name}.in`;
    try {
      const args = problem.parse(input), beyond = problem.breach(args);
      if (beyond) {
        yield flaw(file, `breaks a limit: ${beyond}`, "Bring the case within the limits");
        continue;
      }
      if (problem.format(args) !== input) {
        yield advice(
          file,
          "does not round-trip through parse and format",
          "Write it as format does",
        );
      }
      const stored = tidyAnswer(problem, output), answer = reference!(args);
      // Both ways round, since a checker may trust the answer that it is given as the right one.
      const reason = mismatch(problem, args, answer, stored) ??
        mismatch(problem, args, stored, answer);
      if (reason === undefined) continue;
      const what = `says ${output.trim()}, and the reference says ${answer}`;
      yield flaw(`cases/${name}.out`, what, "Mend whichever is wrong");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield flaw(file, `does not parse: ${error.message}`, "Mend the case");
    }
  }
}
