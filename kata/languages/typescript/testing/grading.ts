/** Runs the learner's tests under an import map that puts a stand-in in the place of `solution.ts`. */
import { join, toFileUrl } from "@std/path";
import { scratchFolder } from "../../../system/exit.ts";
import { isFile } from "../../../system/files.ts";
import { CONFIG, practicePath, projectPath } from "../../../system/paths.ts";
import {
  type LocatedProblem,
  OUT_OF_REACH,
  type RunAgainst,
  type TestFailure,
} from "../../language.ts";
import { preloadFlags, runTests } from "./own_tests.ts";
import { withAdvice } from "./test_advice.ts";

const NOWHERE = "out-of-reach";
const href = (path: string): string => toFileUrl(path).href;

/** As a plain import map must have them, since one replaces those of `deno.json`. */
function projectImports(): Record<string, string> {
  const { imports } = JSON.parse(Deno.readTextFileSync(CONFIG));
  return Object.fromEntries(
    Object.entries<string>(imports).flatMap(([name, target]) =>
      /^(jsr|npm):/.test(target)
        ? [[name, target], [`${name}/`, `${target.replace(":", ":/")}/`]]
        : [[name, new URL(target, href(CONFIG)).href]]
    ),
  );
}

/** For the learner's files only: the supplied suite and all stored cases are empty, or gone. */
function importMap({ problem: { id }, folder }: LocatedProblem, scratch: string): object {
  const [played, empty, nowhere] = ["played.ts", "empty.ts", `${NOWHERE}/`]
    .map((name) => `${href(scratch)}/${name}`);
  const own = (...parts: string[]): string => href(practicePath(id, ...parts));
  return {
    imports: projectImports(),
    scopes: {
      [`${href(practicePath())}/`]: {
        [own("solution.ts")]: played,
        [own("solution_test.ts")]: empty,
        "@shared/authoring/practice_suite.ts": empty,
        [own("counterexamples", "index.ts")]: empty,
        [`${own("counterexamples")}/`]: nowhere,
        [href(join(folder, "problem.ts"))]: href(join(folder, "problem.ts")),
        [href(join(folder, "cases", "index.ts"))]: empty,
        [`${href(projectPath("problems"))}/`]: nowhere,
      },
    },
  };
}

export function runAgainst(located: LocatedProblem, files: string[]): RunAgainst {
  const { id, entry, signature } = located.problem, attempt = practicePath(id, "solution.ts");
  const names = [entry, `${entry} as default`, signature.decoder ?? []].flat().join(", ");
  const explained = (failure: TestFailure): TestFailure =>
    failure.message.includes(NOWHERE)
      ? { ...failure, message: OUT_OF_REACH }
      : withAdvice(id, failure);
  /** The attempt's other exports, once it is known that the tests import one. */
  let others = "";

  return async function against(standIn, options): ReturnType<RunAgainst> {
    using scratch = scratchFolder();
    const write = (name: string, text: string): void =>
      Deno.writeTextFileSync(join(scratch.path, name), text);
    write("played.ts", `${others}export { ${names} } from ${JSON.stringify(href(standIn))};\n`);
    write("empty.ts", "export const cases = [], testAttempt = () => {};\n");
    write("map.json", JSON.stringify(importMap(located, scratch.path)));
    const flags = [`--import-map=${join(scratch.path, "map.json")}`, ...preloadFlags(files)];
    if (options.failFast) flags.push("--fail-fast");
    const run = await runTests(files, { limitMs: options.limitMs, flags });
    const lacksName = run.failures.some(({ message }) => /provide an export named/.test(message));
    if (others || !lacksName || !isFile(attempt)) {
      return { ...run, failures: run.failures.map(explained) };
    }
    others = `export * from ${JSON.stringify(href(attempt))};\n`;
    return await against(standIn, options);
  };
}
