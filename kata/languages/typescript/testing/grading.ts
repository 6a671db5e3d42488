/** Runs the learner's tests under an import map that puts a stand-in in the place of `solution.ts`. */
import { join, toFileUrl } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { scratchFolder } from "../../../system/exit.ts";
import { isFile } from "../../../system/files.ts";
import { CONFIG, practicePath, problemPath } from "../../../system/paths.ts";
import { OUT_OF_REACH, type TestRun } from "../../language.ts";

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
function importMap(id: string, scratch: string): object {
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
        [href(problemPath(id, "problem.ts"))]: href(problemPath(id, "problem.ts")),
        [href(problemPath(id, "cases", "index.ts"))]: empty,
        [`${href(problemPath(""))}/`]: nowhere,
      },
    },
  };
}

/** `runWith` runs the tests with one more flag. */
export async function runAgainst(
  { id, signature: { entry, decoder } }: Problem,
  standIn: string,
  runWith: (flag: string) => Promise<TestRun>,
): Promise<TestRun> {
  using folder = scratchFolder();
  const scratch = folder.path;
  const write = (name: string, text: string): void =>
    Deno.writeTextFileSync(join(scratch, name), text);
  const names = [entry, `${entry} as default`, decoder ?? []].flat().join(", ");
  const played = `export { ${names} } from ${JSON.stringify(href(standIn))};\n`;
  const attempt = practicePath(id, "solution.ts"),
    flag = `--import-map=${join(scratch, "map.json")}`;
  write("played.ts", played);
  write("empty.ts", "export const cases = [], testAttempt = () => {};\n");
  write("map.json", JSON.stringify(importMap(id, scratch)));
  let run = await runWith(flag);
  // The attempt may not load, so its other exports are there only for tests that import one.
  if (
    isFile(attempt) && run.failures.some(({ message }) => /provide an export named/.test(message))
  ) {
    write("played.ts", `export * from ${JSON.stringify(href(attempt))};\n${played}`);
    run = await runWith(flag);
  }
  for (const failure of run.failures) {
    if (failure.message.includes(NOWHERE)) failure.message = OUT_OF_REACH;
  }
  return run;
}
