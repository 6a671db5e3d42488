/** The test file that `kata start` gives a learner. */
import type { LocatedProblem } from "../../language.ts";
import { create, replace, textOf } from "../../../system/files.ts";
import { practicePath } from "../../../system/paths.ts";

function imports(folder: string): string {
  return `import { testAttempt } from "@shared/authoring/practice_suite.ts";
import { cases } from "${folder}/cases/index.ts";
import { problem } from "${folder}/problem.ts";
import { cases as counterexamples } from "./counterexamples/index.ts";
`;
}

/** A `Reader` of the folder whose name `start` is, as source. */
function reader(start: string): string {
  return `(path: string) =>
  path.endsWith(".json")
    ? import(\`${start}\${path}\`, { with: { type: "json" } })
    : import(\`${start}\${path}\`, { with: { type: "text" } });`;
}

const LIBRARY_READER =
  `// Written by kata. It lets each solution_test.ts read lib/ with no permission.
export const library = ${reader("./lib/")}
`;

function testSource(folder: string): string {
  return `${imports(folder)}import { library } from "../.lib_reader.ts";
import solution from "./solution.ts" with { type: "text" };

// Your files come in as text, so that they run as the judge runs them, in any form.
const own = ${reader("./")}

const files = { url: import.meta.url, solution, own, library };
await testAttempt({ problem, cases, counterexamples, files });
`;
}

/** The first release's file, which takes only a module that exports its function. */
function firstTestSource(folder: string): string {
  return `${imports(folder)}
await testAttempt({ problem, cases, counterexamples, load: () => import("./solution.ts") });
`;
}

/** Writes the test file if it is missing, or is an older one that the learner has not changed. */
export function layOutSuite({ problem: { id }, folder: home }: LocatedProblem): void {
  const path = practicePath(id, "solution_test.ts");
  const folder = home === practicePath(id) ? "." : `../../problems/${id}`;
  create(practicePath(".lib_reader.ts"), LIBRARY_READER);
  const isOld = textOf(path)?.replaceAll("\r\n", "\n") === firstTestSource(folder);
  (isOld ? replace : create)(path, testSource(folder));
}
