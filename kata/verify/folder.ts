/** What the folder holds and lacks. Only a few files are needed; the rest is advice. */
import { basename, relative } from "@std/path";
import { count, oneLine } from "@shared/authoring/text/text.ts";
import { CASE_NAME, indexSource, stemOf } from "../catalogue/case_files.ts";
import { isHandle } from "../catalogue/handle.ts";
import { foreignReference, hintsOf, plainFiles, submissionFiles } from "../catalogue/problems.ts";
import { entriesOf, filesIn, filesUnder, isFile, textOf } from "../system/files.ts";
import { KATA, problemPath } from "../system/paths.ts";
import { advice, type Defect, flaw } from "./defect.ts";

export const SUITE = "solution_test.ts", BRUTE_FORCE = "spoilers/brute_force.ts";
const EDITORIAL = "spoilers/editorial.md";

export function inProblem(id: string, path: string): string {
  return relative(problemPath(id), path).replaceAll("\\", "/");
}

/** Without these, no other check can run. */
export function essentialFiles(id: string): string[] {
  return ["README.md", "problem.ts", basename(foreignReference(id) ?? plainFiles(id)[0])];
}

export function* tooFew(file: string, noun: string, { length }: unknown[]): Iterable<Defect> {
  if (length >= 3) return;
  yield advice(file, `has too few: ${length} of ${count(3, noun)}`, `Add ${3 - length} more`);
}

export function* unsoundFolder(id: string): Iterable<Defect> {
  const essential = essentialFiles(id);
  for (const file of [...essential, SUITE, BRUTE_FORCE, EDITORIAL]) {
    if (isFile(problemPath(id, file))) continue;
    const defect = essential.includes(file) ? flaw : advice;
    yield defect(file, "is missing", "Write it; docs/authoring.md says what it holds");
  }
  yield* tooFew("spoilers/hints.md", "hint", hintsOf(id, problemPath(id)));

  const suite = textOf(problemPath(id, SUITE));
  const solvers = [...plainFiles(id), problemPath(id, "fast.ts"), problemPath(id, BRUTE_FORCE)];
  for (const solver of solvers.filter(isFile).map((file) => inProblem(id, file))) {
    if (suite?.includes(solver) !== false) continue;
    yield advice(SUITE, `leaves out ${solver}`, 'Import it, and add it to "others"');
  }
  const submitted = submissionFiles(id).map((file) => basename(file));
  for (const { name } of entriesOf(problemPath(id, "submissions"))) {
    if (submitted.includes(name) && isHandle(stemOf(name))) continue;
    const what = "is not a plain file named <handle>.ts, .py, .cpp or .java";
    yield flaw(`submissions/${name}`, what, "Rename or remove it");
  }
  yield* [...unsoundCaseFiles(id), ...placeholders(id), ...patternLink(id)];
}

function* unsoundCaseFiles(id: string): Iterable<Defect> {
  const folder = problemPath(id, "cases"), write = `Run: ${KATA} verify ${id} --write`;
  const [inputs, outputs] = [".in", ".out"].map((end) => filesIn(folder, end).map(stemOf));
  if (!inputs.some((name) => name.startsWith("sample-"))) {
    yield flaw("cases", "has no sample", "Add sample-1.in");
  }
  yield* tooFew("cases", "edge case", inputs.filter((name) => name.startsWith("edge-")));
  for (const name of new Set([...inputs, ...outputs])) {
    const file = `cases/${name}.${inputs.includes(name) ? "in" : "out"}`;
    if (!CASE_NAME.test(name) || !/^(sample|edge)-/.test(name) || name.length > 50) {
      yield flaw(
        file,
        "has an unusable name",
        "Use sample-… or edge-…, in up to 50 of a-z, 0-9 and -",
      );
    } else if (!outputs.includes(name)) yield flaw(file, "has no .out file", write);
    else if (!inputs.includes(name)) yield flaw(file, "has no .in file", "Add it, or remove this");
  }
  const file = "cases/index.ts", index = textOf(problemPath(id, file));
  if (index === undefined && !isFile(problemPath(id, SUITE))) {
    yield advice(file, "is missing", write);
  } else if (index !== indexSource(folder)) yield flaw(file, "is out of date", write);
}

function* placeholders(id: string): Iterable<Defect> {
  for (const path of filesUnder(problemPath(id))) {
    const file = inProblem(id, path);
    if (!/\.(ts|md)$/.test(file) || file.startsWith("submissions/")) continue;
    for (const [i, line] of Deno.readTextFileSync(path).split("\n").entries()) {
      const [, task] = line.match(/PLACEHOLDER:? ?(.*?)\.?\s*(-->|\*\/)?$/) ?? [];
      if (task === undefined) continue;
      const remedy = `${oneLine(task, 120) || "Fill it in"}, and remove the mark`;
      yield advice(`${file}:${i + 1}`, "has a placeholder", remedy);
    }
  }
}

/** The link in an editorial is the only record of a kata's pattern. */
function* patternLink(id: string): Iterable<Defect> {
  const editorial = textOf(problemPath(id, EDITORIAL));
  const lesson = editorial?.match(/^Pattern: \[.+?\]\((.+?)\)/m)?.[1];
  if (editorial === undefined || (lesson && isFile(problemPath(id, "spoilers", lesson)))) return;
  const what = lesson ? `links to ${lesson}, which is missing` : "names no pattern";
  const example = "Pattern: [two pointers](../../../docs/patterns/two-pointers.md).";
  yield advice(EDITORIAL, what, `Put under its title: "${example}"`);
}
